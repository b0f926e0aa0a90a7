/** A board for a list of words: how the list is read, the board's size, and what it leaves out. */

import { type Command, Option } from "commander";
import { kindsOf } from "../formats/obstacles.ts";
import { planBoard } from "../kernel/board/options/plan.ts";
import { shorten } from "../kernel/core/glimpse.ts";
import { MOST_SIDE } from "../kernel/core/limits.ts";
import { Refusal } from "../kernel/core/refusal.ts";
import type { Board, BoardOptions } from "../library/board/types.ts";
import type { WordListOptions } from "../library/pack/word-list.ts";
import { readDocument, surroundingsOf } from "./input/document.ts";
import { firstFew, phrase } from "./speech.ts";
import { note } from "./terminal.ts";

export type Couples = readonly (readonly string[])[];

/** More would be too small to read on one page. */
const COUPLES_ON_A_PAGE = 60;
const COUPLES_ON_A_BOARD = (MOST_SIDE * MOST_SIDE) / 2;
/** Cards are wide and a page is tall, so a board has about this many rows for each column. */
const ROWS_PER_COLUMN = 1.5;

export function addPartnerFlags(command: Command): void {
  const split = (typed: string): string[] => typed.split(/[,，]/);
  command
    .optionsGroup("Reading a --partners file (CSV, Excel, Anki, Quizlet), in any --encoding:")
    .option("--columns <a,b>", "the two columns to pair, by number or heading", split)
    .option("--separator <text>", "what stands between a word and its meaning")
    .option("--row-separator <text>", "what stands between rows (default: a line's end)")
    .option("--header", "its first row names the columns (default: if it looks so)")
    .option("--no-header", "its first row is a couple")
    .addOption(new Option("--no-partners").hideHelp());
}

export async function findCouples(file: string, flags: WordListOptions): Promise<Couples> {
  const { readPartners } = await import("../formats/read/partners.ts");
  const { columns, separator, rowSeparator, encoding, header } = flags;
  const { onNote } = surroundingsOf(file);
  const options = { columns, separator, rowSeparator, encoding, header, onNote };
  return readDocument(file, (bytes) => readPartners(bytes, options));
}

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
