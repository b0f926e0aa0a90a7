import { readBoard } from "../../kernel/board/index.ts";
import type { Board as KernelBoard } from "../../kernel/board/types.ts";
import type { FieldPath } from "../error.ts";
import type { Board } from "./types.ts";
import { voice } from "./voice.ts";

/** A checked copy of a stored or hand-made board, with its header and rules filled in. */
export function parseBoard(input: unknown, within: FieldPath = []): Board {
  return publicBoard(voice.answer(readBoard(input, within)));
}

/** The kernel lists a board's absent fields too, to fix their order. Callers are not shown them. */
export function publicBoard(board: KernelBoard): Board {
  const fields: Partial<Record<keyof KernelBoard, unknown>> = {};
  for (const name of Object.keys(board) as (keyof KernelBoard)[]) {
    if (board[name] !== undefined) fields[name] = board[name];
  }
  return fields as Board;
}
