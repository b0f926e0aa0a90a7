/** A board for a list of words: its size, and what it leaves out. */

import { kindsOf } from "../formats/obstacles.ts";
import { planBoard } from "../kernel/board/options/plan.ts";
import { shorten } from "../kernel/core/glimpse.ts";
import { MOST_SIDE } from "../kernel/core/limits.ts";
import { Refusal } from "../kernel/core/refusal.ts";
import type { Board, BoardOptions } from "../library/board/types.ts";
import { firstFew, phrase } from "./speech.ts";
import { note } from "./terminal.ts";

export type Couples = readonly (readonly string[])[];

/** More would be too small to read on one page. */
const COUPLES_ON_A_PAGE = 60;
const COUPLES_ON_A_BOARD = (MOST_SIDE * MOST_SIDE) / 2;
/** Cards are wide and a page is tall, so a board has about this many rows for each column. */
const ROWS_PER_COLUMN = 1.5;

/** Room for each couple once, with the obstacles. Nothing, if the options give a size. */
export function sizeFor(couples: Couples, options: BoardOptions): BoardOptions {
  const { rows, cols, shape, gravityMap, ice, stacks = 0 } = options;
  const { kinds, useKinds, counts, walls = 0, gaps = 0 } = options;
  const isDrawn = typeof ice === "object" || typeof stacks === "object";
  if (isDrawn || (rows ?? cols ?? shape ?? gravityMap) !== undefined) return {};
  const pairs = Array.isArray(counts)
    ? counts.reduce((sum, count) => sum + count / 2, 0)
    : (useKinds?.length ?? kinds ?? Math.min(couples.length, COUPLES_ON_A_PAGE));
  // Each stack needs a tile on top, so many stacks make a short list repeat.
  const cells = 2 * Math.max(pairs, stacks) - stacks + walls + gaps;
  // The library refuses such values by name.
  if (!Number.isInteger(cells) || cells < 1 || cells > MOST_SIDE * MOST_SIDE) return {};
  const ideal = Math.max(
    2,
    Math.round(Math.sqrt(cells / ROWS_PER_COLUMN)),
    Math.ceil(cells / MOST_SIDE),
  );
  const fits = (width: number): boolean =>
    width > 1 && cells / width <= MOST_SIDE && width <= MOST_SIDE;
  const exact = [ideal, ideal + 1, ideal - 1].find((width) => fits(width) && cells % width === 0);
  if (exact !== undefined) return { rows: cells / exact, cols: exact };
  const short = cells % ideal;
  const first = "o"
    .repeat(short)
    .padStart((ideal + short) >> 1, ".")
    .padEnd(ideal, ".");
  return {
    shape: [first, ...new Array<string>(Math.floor(cells / ideal)).fill("o".repeat(ideal))],
  };
}

export function noteLeftOut(couples: Couples, board: Board): void {
  const used = new Set(kindsOf(board));
  const missing = couples.filter((_, at) => !used.has(2 * at + 1));
  if (missing.length === 0) return;
  const words = firstFew(missing.map(([word]) => shorten(word)));
  const [count, all] = [missing.length, couples.length];
  const reason = all > COUPLES_ON_A_BOARD ? "couples-drawn-from-many" : "couples-left-out";
  note(phrase(reason, { count, all, words, most: all - count }));
}

/** Each board of a batch draws its own words, so none is named. */
export function noteLeftOutOfBatch(couples: Couples, options: BoardOptions): void {
  const plan = planBoard(options);
  if (plan instanceof Refusal) return;
  const most = plan.kinds.count;
  if (most < couples.length || (options.fill ?? "even") !== "even") {
    const isLong = couples.length > COUPLES_ON_A_BOARD;
    note(
      phrase(isLong ? "couples-drawn-from-many" : "couples-drawn", { most, all: couples.length }),
    );
  }
}
