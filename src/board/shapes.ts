import { PathloomError } from "../core/error.ts";
import { plural, show } from "../core/wording.ts";
import { EMPTY, WALL } from "./cells.ts";
import type { ShapeName } from "./types.ts";

/** Stands for a tile whose kind is yet to be dealt. */
export const BLANK = 1;

/**
 * Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
 * axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
 * `slack` is half a cell, in the units of the shorter side.
 */
type Outline = (x: number, y: number, slack: number) => boolean;

const OUTLINES: Record<ShapeName, Outline> = {
  rectangle: () => true,
  diamond: (x, y, slack) => x + Math.abs(y) <= 1 + slack / 2,
  ring: (x, y) => x * x + y * y <= 1.05 && x * x + y * y >= 0.24,
  heart: (x, y, slack) => {
    const isInLobe = (x - 0.5) * (x - 0.5) + 0.6 * (y + 0.35) * (y + 0.35) <= 0.27;
    return y < -0.15 ? isInLobe || (y > -0.5 && x < 0.5) : x <= (1 - y) * 0.85 + slack * 0.6;
  },
  cross: (x, y, slack) => Math.min(x, Math.abs(y)) <= Math.max(0.4, slack),
  pyramid: (x, y, slack) => x <= (y + 1 + slack) / 2 + slack / 4,
  frame: (x, y) => Math.max(x, Math.abs(y)) >= 0.5,
};

export const SHAPES = Object.keys(OUTLINES) as readonly ShapeName[];

/** The cells of a built-in shape, which always has an even number of tiles. */
export function scaleShape(name: ShapeName, rows: number, cols: number): number[] {
  const covers = OUTLINES[name];
  const slack = 1 / Math.min(rows, cols);
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const isTile = covers(
        Math.abs(2 * col + 1 - cols) / cols,
        (2 * row + 1 - rows) / rows,
        slack,
      );
      cells.push(isTile ? BLANK : EMPTY);
    }
  }
  if (countTiles(cells) % 2 === 1) {
    // Only a middle column can make the count odd, so changing its centre keeps the symmetry.
    const centre = (rows >> 1) * cols + (cols >> 1);
    cells[centre] = cells[centre] === BLANK ? EMPTY : BLANK;
  }
  return cells;
}

/** The cells of a shape drawn as rows of `o`, `.` and `#`. */
export function readDrawing(drawing: readonly string[]): number[] {
  const cells: number[] = [];
  drawing.forEach((line, row) => {
    const stray = /[^o.#]/u.exec(line);
    if (stray !== null) {
      throw refusal(row, `has ${show(stray[0])}: use "o" for a tile, "." for none, "#" for a wall`);
    }
    if (line.length !== drawing[0].length) {
      const sizes = `${plural(line.length, "cell")} and shape[0] has ${drawing[0].length}`;
      throw refusal(row, `has ${sizes}: pad the shorter row with "."`);
    }
    for (const mark of line.split(""))
      cells.push(mark === "o" ? BLANK : mark === "#" ? WALL : EMPTY);
  });
  return cells;
}

function refusal(row: number, fault: string): PathloomError {
  return new PathloomError("invalid-input", `shape[${row}] ${fault}`, [["shape"]]);
}

export function countTiles(cells: readonly number[]): number {
  let tiles = 0;
  for (const value of cells) if (value > EMPTY) tiles++;
  return tiles;
}
