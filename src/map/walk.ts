/** Linking by random walks that climb a grid and never cross. */
import type { Random } from "../core/random.ts";
import { zeros } from "../core/zeros.ts";
import type { Graph } from "./graph.ts";
import { exitBit, gridGraph, SUMMIT, wouldCross } from "./grid.ts";
import type { WalkShape } from "./shape.ts";

export function linkByWalks(shape: WalkShape, random: Random): Graph {
  const { floors, columns } = shape;
  const exits = zeros(floors * columns);
  for (let column of drawStarts(shape, random)) {
    for (let floor = 0; floor < floors - 1; floor++) {
      const cell = floor * columns + column;
      // Straight on crosses nothing, so there is always a step to take.
      const leftmost = column > 0 && !wouldCross(exits, cell, -1) ? -1 : 0;
      const rightmost = column < columns - 1 && !wouldCross(exits, cell, 1) ? 1 : 0;
      const step = random.between(leftmost, rightmost);
      exits[cell] |= exitBit(step);
      column += step;
    }
    exits[(floors - 1) * columns + column] = SUMMIT;
  }
  return gridGraph(exits, columns);
}

/** Each walk's first column. Unless `starts` says otherwise, the player gets a choice of two or more. */
function drawStarts({ walks, columns, starts }: WalkShape, random: Random): number[] {
  const order = zeros(columns).map((_, column) => column);
  random.shuffle(order);
  const distinct = starts ?? Math.min(2, columns);
  return zeros(walks).map(
    (_, walk) => order[walk < distinct ? walk : random.below(starts ?? columns)],
  );
}
