import { invalid, Refusal } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { textOf, unitsOf } from "../../prelude/text.ts";
import { asChecked, asText, isText, type Value } from "../../prelude/values.ts";
import { BLANK, countTiles, EMPTY, replaceTiles, WALL } from "../rules/grid.ts";
import type { ShapeName } from "../types.ts";

export const SHAPES: readonly ShapeName[] = [
  "rectangle",
  "diamond",
  "ring",
  "heart",
  "cross",
  "pyramid",
  "frame",
];

/** The marks of a drawing, and the cell that each stands for. */
const MARKS = "o.#";
const MARKED_CELLS: readonly int[] = [BLANK, EMPTY, WALL];

/** The cells of a built-in shape, whose tiles are always even in number; with no name, all cells. */
export function scaleShape(name: string, rows: int, cols: int): int[] {
  const cells = ints(rows * cols, BLANK);
  if (name === "") return cells;
  const slack = 1 / Math.min(rows, cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const x = Math.abs(2 * col + 1 - cols) / cols;
      if (!covers(name, x, (2 * row + 1 - rows) / rows, slack)) cells[row * cols + col] = EMPTY;
    }
  }
  if (countTiles(cells) % 2 === 1) {
    // Only a middle column can make the count odd, so changing its centre keeps the symmetry.
    const centre = (rows >> 1) * cols + (cols >> 1);
    cells[centre] = cells[centre] === BLANK ? EMPTY : BLANK;
  }
  return cells;
}

/**
 * Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
 * axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
 * `slack` is half a cell, in the units of the shorter side.
 */
function covers(name: string, x: float, y: float, slack: float): boolean {
  if (name === "rectangle") return true;
  if (name === "diamond") return x + Math.abs(y) <= 1 + slack / 2;
  if (name === "ring") return x * x + y * y <= 1.05 && x * x + y * y >= 0.24;
  if (name === "cross") return Math.min(x, Math.abs(y)) <= Math.max(0.4, slack);
  if (name === "pyramid") return x <= (y + 1 + slack) / 2 + slack / 4;
  if (name === "frame") return Math.max(x, Math.abs(y)) >= 0.5;
  return isInHeart(x, y, slack);
}

function isInHeart(x: float, y: float, slack: float): boolean {
  if (y >= -0.15) return x <= (1 - y) * 0.85 + slack * 0.6;
  const isInLobe = (x - 0.5) * (x - 0.5) + 0.6 * (y + 0.35) * (y + 0.35) <= 0.27;
  return isInLobe || (y > -0.5 && x < 0.5);
}

/** The cells of a shape drawn as rows of `o`, `.` and `#`, or of numbers as `cells` has them. */
export function readDrawing(drawing: readonly Value[]): int[] | Refusal {
  const cells: int[] = [];
  let wanted = 0;
  for (let row = 0; row < drawing.length; row++) {
    const drawn = drawing[row];
    const line = readRow(drawn, row, "shape");
    if (line instanceof Refusal) return line;
    if (row === 0) wanted = line.length;
    if (line.length !== wanted) {
      const padding = isText(drawn) ? '"."' : "0";
      return invalid("ragged-shape", { row, first: 0, cells: line.length, wanted, padding }, [
        ["shape"],
      ]);
    }
    for (const cell of line) cells.push(cell);
  }
  return cells;
}

/** One row of the drawing that the option `name` holds. */
export function readRow(drawn: Value, row: int, name: string): int[] | Refusal {
  if (!isText(drawn)) return replaceTiles(asChecked<int[]>(drawn), BLANK);
  const marks = unitsOf(MARKS);
  const units = unitsOf(asText(drawn));
  const cells: int[] = [];
  for (let col = 0; col < units.length; col++) {
    const mark = marks.indexOf(units[col]);
    if (mark >= 0) {
      cells.push(MARKED_CELLS[mark]);
      continue;
    }
    const stray = characterAt(units, col);
    if (name === "shape") return invalid("stray-mark", { row, mark: stray }, [[name]]);
    return invalid("stray-obstacle", { field: [name], row, mark: stray }, [[name]]);
  }
  return cells;
}

export function characterAt(units: readonly int[], at: int): string {
  const hasTwoUnits = units[at] >= 0xd800 && units[at] < 0xdc00 && at + 1 < units.length;
  return textOf(units.slice(at, hasTwoUnits ? at + 2 : at + 1));
}
