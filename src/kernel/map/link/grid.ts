import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { Graph } from "./graph.ts";

/** Further than any step, so that a cell which no walk has left has `left` above `right`. */
const NO_STEP: int = 2;

/**
 * The grid that walks climb, at most one column to either side a step. Its cells are numbered
 * `floor * columns + column`.
 *
 * Steps never cross, so a cell between two that one cell leads to can be reached from that cell
 * alone. Its leftmost and rightmost steps therefore say all there is to know of its links.
 */
export class WalkGrid {
  private readonly floors: int;
  private readonly columns: int;
  /** For each cell, the leftmost and rightmost steps that leave it: -1, 0 or 1. */
  readonly left: int[];
  readonly right: int[];

  constructor(floors: int, columns: int) {
    this.floors = floors;
    this.columns = columns;
    this.left = ints(floors * columns, NO_STEP);
    this.right = ints(floors * columns, -NO_STEP);
  }

  /** Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0. */
  leave(cell: int, step: int): void {
    if (step < this.left[cell]) this.left[cell] = step;
    if (step > this.right[cell]) this.right[cell] = step;
  }

  /** Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour. */
  wouldCross(cell: int, step: int): boolean {
    if (step < 0) return this.right[cell - 1] === 1;
    return step > 0 && this.left[cell + 1] === -1;
  }

  /** The graph whose nodes are the visited cells. */
  toGraph(): Graph {
    const { floors, columns, left, right } = this;
    const graph = new Graph();
    // For each cell, its node, or the next cell's if it has none.
    const nodeAt = ints(left.length, 0);
    for (let floor = 0; floor < floors; floor++) {
      for (let column = 0; column < columns; column++) {
        const cell = floor * columns + column;
        nodeAt[cell] = graph.columns.length;
        if (left[cell] <= right[cell]) graph.columns.push(column);
      }
      graph.floorStart.push(graph.columns.length);
    }
    const { start, nodes } = graph.up;
    for (let cell = 0; cell < left.length - columns; cell++) {
      if (left[cell] > right[cell]) continue;
      const last = nodeAt[cell + columns + right[cell]];
      for (let node = nodeAt[cell + columns + left[cell]]; node <= last; node++) nodes.push(node);
      start.push(nodes.length);
    }
    graph.closeTop();
    return graph;
  }
}
