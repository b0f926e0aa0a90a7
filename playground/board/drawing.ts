/** A painted shape: rows of `o`, `.` and `#`, as the option `shape` takes them. */
import type { Board } from "../../src/index.ts";
import type { Fields } from "../state/fields.ts";

export type Drawing = readonly string[];

const LONGEST_SIDE = 100;

/** The drawing in a board's options, if they hold a sound one. */
export function drawingIn({ shape }: Fields): Drawing | undefined {
  if (!Array.isArray(shape) || shape.length === 0 || shape.length > LONGEST_SIDE) return undefined;
  const isRow = (row: unknown): boolean =>
    typeof row === "string" && /^[o.#]{1,100}$/.test(row) && row.length === shape[0].length;
  return shape.every(isRow) ? shape : undefined;
}

export function outlineOf({ rows, cols, cells }: Board): Drawing {
  const marks = cells.map((value) => (value > 0 ? "o" : value === -1 ? "#" : ".")).join("");
  return Array.from({ length: rows }, (_, row) => marks.slice(row * cols, (row + 1) * cols));
}

/** A drawing sets the size, so the options must not. */
export function withDrawing(options: Fields, drawing: Drawing): Fields {
  const { rows: _rows, cols: _cols, ...others } = options;
  return { ...others, shape: drawing };
}

export function rectangle(rows: number, cols: number, mark: string = "o"): Drawing {
  return Array.from({ length: rows }, () => mark.repeat(cols));
}

export function painted(drawing: Drawing, cell: number, mark: string): Drawing {
  const cols = drawing[0].length;
  const row = Math.floor(cell / cols);
  if (drawing[row][cell % cols] === mark) return drawing;
  return drawing.with(
    row,
    drawing[row].slice(0, cell % cols) + mark + drawing[row].slice((cell % cols) + 1),
  );
}

export function isSide(side: unknown): side is number {
  return Number.isInteger(side) && Number(side) >= 1 && Number(side) <= LONGEST_SIDE;
}

export function resized(drawing: Drawing, rows: number, cols: number): Drawing {
  return Array.from({ length: rows }, (_, row) =>
    (drawing[row] ?? "").slice(0, cols).padEnd(cols, "."),
  );
}
