/** Turns the cells of a file, as they are spelt, into a board's `cells` and `names`. */
import { EMPTY, HOLE } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import type { BoardInput } from "../../library/board/types.ts";
import type { ReadOptions } from "../read/options.ts";
import { invalid } from "../voice.ts";
import { noteDoubts } from "./doubts.ts";
import { ACCOUNTED, markValue, nameIn, nameKey } from "./marks.ts";
import { checkRectangle, type Rows } from "./rows.ts";

/** What a mark stands for, a tile's number, or a name. */
type Value = number | string;

/** A grid of numbers keeps them as its kinds. Names are numbered in the order that they appear. */
export function boardOfRows(rows: Rows, options: ReadOptions, isCaptioned = false): BoardInput {
  checkRectangle(rows);
  const values = rows.flatMap(({ place, cells }) =>
    cells.map((cell) => {
      const value = markValue(cell, options);
      if (value === undefined || value >= HOLE) return value ?? cell;
      throw invalid("negative-cell", { place, got: shorten(cell) });
    }),
  );
  const size = { rows: rows.length, cols: rows[0].cells.length };
  const board = { ...size, ...(numbered(values) ?? named(values)) };
  noteDoubts(rows, board, options, isCaptioned);
  return board;
}

/** Among numbers, `(1)` is how accountants write -1. Where `0` is a tile, each kind is raised by one. */
function numbered(values: readonly Value[]): { cells: number[] } | undefined {
  const names = values.filter((value) => typeof value === "string");
  const hasKinds = names.length === 0 || values.some((it) => typeof it === "number" && it > 0);
  if (hasKinds && names.every((name) => ACCOUNTED.test(name))) {
    return { cells: values.map((it) => (typeof it === "number" ? it : -Number(/\d/.exec(it)))) };
  }
  if (names.some((name) => name !== "0")) return undefined;
  return { cells: values.map((value) => (value === "0" || +value > 0 ? +value + 1 : +value)) };
}

function named(values: readonly Value[]): { cells: number[]; names: string[] } {
  const names: string[] = [];
  const [byText, byLook] = [new Map<string, number>(), new Map<string, number>()];
  const cells = values.map((value) => {
    if (typeof value === "number" && value <= EMPTY) return value;
    const [cell, name] = [`${value}`, nameIn(`${value}`)];
    // A marked name is never taken for one that only looks like it.
    const look = cell === name ? nameKey(name) : cell;
    const kind = byText.get(name) ?? byLook.get(look) ?? names.push(name);
    byText.set(name, kind);
    byLook.set(look, kind);
    return kind;
  });
  return { cells, names };
}
