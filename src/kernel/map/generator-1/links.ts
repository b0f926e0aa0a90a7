/** Generator 1 draws all of a map's links before any of its rooms. */

import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { Graph, intsBeforeBoss, Neighbours } from "../link/graph.ts";
import { WalkGrid } from "../link/grid.ts";
import { TwoPass } from "../link/two-pass.ts";
import type { MapShape } from "../options/shape.ts";

export function drawAllLinks(shape: MapShape, random: Random): Graph {
  return shape.method === "walk" ? linkByWalks(shape, random) : linkInTwoPasses(shape, random);
}

function linkInTwoPasses(shape: MapShape, random: Random): Graph {
  const widths = shape.widths.length > 0 ? shape.widths : drawWidths(shape, random);
  const twoPass = new TwoPass(shape.slots(), shape.branching, random);
  const { left, right } = twoPass;
  const floorStart = intsBeforeBoss(widths.length + 1);
  let count = 0;
  for (let floor = 0; floor < widths.length; floor++) {
    count += widths[floor];
    floorStart[floor + 1] = count;
  }
  const columns = intsBeforeBoss(count);
  const start = intsBeforeBoss(count + 1);
  const nodes = ints(2 * count, 0);
  let links = 0;
  for (let floor = 0; floor < widths.length; floor++) {
    const first = floorStart[floor];
    const width = widths[floor];
    const above = first + width;
    const isTop = above === count;
    if (!isTop) twoPass.link(width, widths[floor + 1]);
    for (let rank = 0; rank < width; rank++) {
      if (!isTop) {
        // A node with one link has the same target twice, and the second is written over.
        const leftmost = left[rank];
        const rightmost = right[rank];
        nodes[links] = above + leftmost;
        nodes[links + 1] = above + rightmost;
        links += 1 + rightmost - leftmost;
      }
      columns[first + rank] = rank;
      start[first + rank + 1] = links;
    }
  }
  nodes.length = links;
  return new Graph(floorStart, columns, new Neighbours(start, nodes));
}

/** No floor is more than twice as wide as its neighbour. */
function drawWidths(shape: MapShape, random: Random): int[] {
  const { least, most } = shape.width;
  let width = shape.starts ?? random.between(least, most);
  const widths = [width];
  while (widths.length < shape.floors) {
    width = random.between(Math.max(least, (width + 1) >> 1), Math.min(most, 2 * width));
    widths.push(width);
  }
  return widths;
}

/** Random walks climb the grid one after another, and never cross. */
function linkByWalks(shape: MapShape, random: Random): Graph {
  const { floors, columns } = shape;
  const grid = new WalkGrid(floors, columns);
  for (const first of drawFirstColumns(shape, random)) {
    let column = first;
    for (let floor = 0; floor < floors - 1; floor++) {
      const cell = floor * columns + column;
      // Straight on crosses nothing, so there is always a step to take.
      const leftmost = column > 0 && !grid.wouldCross(cell, -1) ? -1 : 0;
      const rightmost = column < columns - 1 && !grid.wouldCross(cell, 1) ? 1 : 0;
      const step = random.between(leftmost, rightmost);
      grid.leave(cell, step);
      column += step;
    }
    grid.leave((floors - 1) * columns + column, 0);
  }
  return grid.toGraph();
}

/** Unless `starts` says otherwise, the player gets a choice of two or more. */
function drawFirstColumns(shape: MapShape, random: Random): int[] {
  const { walks, columns, starts } = shape;
  const order = indexes(columns);
  random.shuffle(order);
  const distinct = starts ?? Math.min(2, columns);
  const firsts: int[] = [];
  for (let walk = 0; walk < walks; walk++) {
    const place = walk < distinct ? walk : random.below(starts ?? columns);
    firsts.push(order[place]);
  }
  return firsts;
}
