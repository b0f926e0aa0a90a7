import { EMPTY } from "./cells.ts";
import { LINE_LENGTH, type Spot, spotAt, spotCount } from "./spots.ts";
import type { Field, Gravity } from "./types.ts";

type Side = "up" | "down" | "left" | "right";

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

const STEPS: Record<Side, number> = { up: -LINE_LENGTH, down: LINE_LENGTH, left: -1, right: 1 };

/** Cells in a line that pack together. */
export interface Stretch {
  /** The end at which the tiles gather. */
  readonly foot: Spot;
  /** Leads from one spot to the next, away from the foot. */
  readonly rise: number;
  readonly length: number;
}

/** A packing applied to one board: the stretches that its walls, holes and halves leave. */
export interface Pass {
  readonly stretches: readonly Stretch[];
  /** The index of the stretch at each spot that can hold a tile. */
  readonly stretchAt: Int16Array;
}

export function passesOf(field: Field): Pass[] {
  return PACKINGS[field.gravity].map((packing) => cutIntoStretches(field, packing));
}

function cutIntoStretches({ rows, cols, cells }: Field, { halves, toward }: Packing): Pass {
  // The step that a tile takes from each spot, and 0 where no tile can be.
  const fall = new Int16Array(spotCount(rows));
  const spots: Spot[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (cells[row * cols + col] < EMPTY) continue;
      const isSecond = halves === "rows" ? row >= rows >> 1 : halves === "cols" && col >= cols >> 1;
      fall[spotAt(row, col)] = STEPS[toward[isSecond ? 1 : 0]];
      spots.push(spotAt(row, col));
    }
  }
  const stretches: Stretch[] = [];
  const stretchAt = new Int16Array(fall.length);
  for (const foot of spots) {
    const step = fall[foot];
    if (fall[foot + step] === step) continue;
    let length = 0;
    for (let spot = foot; fall[spot] === step; spot -= step, length++) {
      stretchAt[spot] = stretches.length;
    }
    stretches.push({ foot, rise: -step, length });
  }
  return { stretches, stretchAt };
}
