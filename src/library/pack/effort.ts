import { effortOfBoard } from "../../kernel/pack/effort.ts";
import type { Board } from "../board/types.ts";
import { voice } from "./voice.ts";

export function effortOf(board: Board): number {
  return voice.answer(effortOfBoard(board));
}
