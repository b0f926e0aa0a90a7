import type { Solved } from "../../kernel/board/solver/solve.ts";
import type * as kernel from "../../kernel/board/types.ts";
import type { BoardOptions } from "./options.ts";

export type {
  Fill,
  Gravity,
  Move,
  Point,
  Rating,
  Settle,
  ShapeName,
  Verdict,
} from "../../kernel/board/types.ts";
export type * from "./options.ts";

/** A board as it is stored. */
export interface Board extends Omit<kernel.Board, "options"> {
  /** With `seed`, these make the board again. */
  options?: BoardOptions;
}

/** A board fresh from `generateBoard`, which records how to make it again. */
export interface GeneratedBoard extends Board {
  generator: string;
  seed: string;
  options: BoardOptions;
}

type Unchanged<Field> = Field extends (infer Item)[] ? readonly Item[] : Field;
type InputFields = { [Name in keyof kernel.Board]: Unchanged<kernel.Board[Name]> };
type Rule =
  "gravity" | "gravitySequence" | "gravityMap" | "settle" | "border" | "match" | "under" | "frozen";

/**
 * The least that functions need of a board, so that hand-made ones are welcome. Unless it says
 * otherwise, it has no gravity, and paths may use the border.
 */
export interface BoardInput
  extends Pick<InputFields, "rows" | "cols" | "cells">,
    Partial<Pick<InputFields, Rule | "names" | "solution">> {}

export interface SolveResult extends Omit<Solved, "flaw"> {
  /** Why the board is unsolvable, when the reason is simple. */
  reason?: string;
}
