/** A game's own JSON, which calls a board's size and cells by other names than Pathloom does. */
import { type Fields, without } from "../fields.ts";
import { rowsOf } from "../grid/marks.ts";
import { invalid, type NoteOptions, note } from "../voice.ts";

const ROWS = ["rows", "height", "row", "rowcount", "h"];
const COLS = ["cols", "width", "columns", "col", "colcount", "w"];
const CELLS = ["cells", "data", "tiles", "grid", "board", "map", "layout", "matrix"];

function fieldAmong(
  names: readonly string[],
  fields: Fields,
  fits: (value: unknown) => boolean,
): string | undefined {
  const keys = Object.keys(fields).filter((key) => fits(fields[key]));
  return names.flatMap((name) => keys.filter((key) => key.toLowerCase() === name))[0];
}

function isSide(value: unknown): boolean {
  return typeof value !== "object" && /^[1-9]\d{0,8}$/.test(String(value));
}

/** The name of the field that holds a list of cells or of rows. */
export function gridFieldOf(fields: Fields): string | undefined {
  return fieldAmong(CELLS, fields, Array.isArray);
}

/**
 * The rows of such a board, and its other fields. Nothing is found in a level of Pathloom's own,
 * however faulty, so that its check can name the fault.
 */
export function foreignBoard(
  fields: Fields,
  options: NoteOptions,
): { rows: unknown[]; others: Fields } | undefined {
  if ("format" in fields || "nodes" in fields) return undefined;
  const grid = gridFieldOf(fields);
  const list = grid === undefined ? [] : (fields[grid] as unknown[]);
  const isFlat = !Array.isArray(list[0]);
  if (isFlat && ["rows", "cols", "cells"].every((name) => name in fields)) return undefined;
  const sides = [fieldAmong(ROWS, fields, isSide), fieldAmong(COLS, fields, isSide)];
  const [height, width] = sides.map((name) => (name === undefined ? name : Number(fields[name])));
  const areCells = isFlat && height !== undefined && list.length === height * (width ?? -1);
  const areRows = !isFlat || typeof list[0] === "string";
  if (!areCells && !(areRows && list.length === (height ?? list.length))) {
    throw invalid("unknown-level-fields");
  }
  const used = [...sides, grid].filter((name) => name !== undefined);
  note(options, "other-field-names", { fields: used });
  return { rows: areCells ? rowsOf(list, width as number) : list, others: without(fields, used) };
}
