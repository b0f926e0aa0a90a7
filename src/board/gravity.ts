import { EMPTY, type Side, STEPS } from "./cells.ts";
import type { Field } from "./field.ts";
import type { Gravity } from "./types.ts";

/** One packing of the whole board. */
interface Packing {
  /** Which way the board is halved, if it is. */
  halves?: "rows" | "cols";
  /** Where the tiles of each half go, or of the whole. Both lie on one axis. */
  toward: readonly Side[];
}

const SPLIT_VERTICAL: Packing = { halves: "rows", toward: ["up", "down"] };
const SPLIT_HORIZONTAL: Packing = { halves: "cols", toward: ["left", "right"] };
const MERGE_VERTICAL: Packing = { halves: "rows", toward: ["down", "up"] };
const MERGE_HORIZONTAL: Packing = { halves: "cols", toward: ["right", "left"] };

/** The packings that follow every move, in order. */
const PACKINGS: Record<Gravity, readonly Packing[]> = {
  none: [],
  down: [{ toward: ["down"] }],
  up: [{ toward: ["up"] }],
  left: [{ toward: ["left"] }],
  right: [{ toward: ["right"] }],
  "split-vertical": [SPLIT_VERTICAL],
  "split-horizontal": [SPLIT_HORIZONTAL],
  "merge-vertical": [MERGE_VERTICAL],
  "merge-horizontal": [MERGE_HORIZONTAL],
  "shear-horizontal": [{ halves: "rows", toward: ["left", "right"] }],
  "shear-vertical": [{ halves: "cols", toward: ["down", "up"] }],
  split: [SPLIT_VERTICAL, SPLIT_HORIZONTAL],
  merge: [MERGE_VERTICAL, MERGE_HORIZONTAL],
};

export const GRAVITIES = Object.keys(PACKINGS) as readonly Gravity[];

/** Cells in a line that pack together. */
export interface Stretch {
  /** The cell at the end where the tiles gather. */
  readonly foot: number;
  /** Leads from one cell to the next, away from the foot. */
  readonly rise: number;
  readonly length: number;
}

/** A packing applied to one board: the stretches that its walls, holes and halves leave. */
export interface Pass {
  readonly stretches: readonly Stretch[];
  /** The index of the stretch at each cell that can hold a tile. */
  readonly stretchAt: readonly number[];
}

export function passesOf(field: Field): Pass[] {
  return PACKINGS[field.gravity].map((packing) => cutIntoStretches(field, packing));
}

function cutIntoStretches({ rows, cols, cells }: Field, { halves, toward }: Packing): Pass {
  // Nothing where no tile can be, off the board included.
  const sideAt = (row: number, col: number): Side | undefined => {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return undefined;
    if (cells[row * cols + col] < EMPTY) return undefined;
    const isSecond = halves === "rows" ? row >= rows >> 1 : halves === "cols" && col >= cols >> 1;
    return toward[isSecond ? 1 : 0];
  };
  const stretches: Stretch[] = [];
  const stretchAt = new Array<number>(cells.length).fill(-1);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const side = sideAt(row, col);
      if (side === undefined) continue;
      const step = STEPS[side];
      if (sideAt(row + step.row, col + step.col) === side) continue;
      const foot = row * cols + col;
      const rise = -step.row * cols - step.col;
      let length = 0;
      while (sideAt(row - length * step.row, col - length * step.col) === side) {
        stretchAt[foot + length++ * rise] = stretches.length;
      }
      stretches.push({ foot, rise, length });
    }
  }
  return { stretches, stretchAt };
}
