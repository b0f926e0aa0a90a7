/** Generator 1 draws all of a map's links before any of its rooms. */
import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import { Graph } from "../link/graph.ts";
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
  const graph = new Graph();
  const { floorStart, columns, up } = graph;
  for (let floor = 0; floor < widths.length; floor++) {
    const width = widths[floor];
    const lower = floor === 0 ? 0 : widths[floor - 1];
    if (floor > 0) twoPass.link(lower, width);
    for (let node = 0; node < lower; node++) {
      up.nodes.push(columns.length + left[node]);
      if (right[node] > left[node]) up.nodes.push(columns.length + right[node]);
      up.start.push(up.nodes.length);
    }
    for (let column = 0; column < width; column++) columns.push(column);
    floorStart.push(columns.length);
  }
  graph.closeTop();
  return graph;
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
