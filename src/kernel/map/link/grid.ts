import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { Graph, Neighbours } from "./graph.ts";

/** Further than any step, so that a cell which no walk has left has `left` above `right`. */
const NO_STEP: int = 2;
const MOST_STEPS: int = 3;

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
  /** For each cell, 1 if a walk has visited it, and otherwise 0. */
  readonly visits: int[];

  constructor(floors: int, columns: int) {
    this.floors = floors;
    this.columns = columns;
    this.left = ints(floors * columns, NO_STEP);
    this.right = ints(floors * columns, -NO_STEP);
    this.visits = ints(floors * columns, 0);
  }

  /** Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0. */
  leave(cell: int, step: int): void {
    this.left[cell] = Math.min(this.left[cell], step);
    this.right[cell] = Math.max(this.right[cell], step);
    this.visits[cell] = 1;
  }

  /** Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour. */
  wouldCross(cell: int, step: int): boolean {
    if (step < 0) return this.right[cell - 1] === 1;
    return step > 0 && this.left[cell + 1] === -1;
  }

  /** The graph whose nodes are the visited cells. */
  toGraph(): Graph {
    const { floors, columns, left, right, visits } = this;
    const floorStart = ints(floors + 1, 0);
    const columnOf = ints(left.length, 0);
    const cellOf = ints(left.length, 0);
    // For each cell, its node, or the next cell's if it has none.
    const nodeAt = ints(left.length, 0);
    let count = 0;
    for (let floor = 0; floor < floors; floor++) {
      for (let column = 0; column < columns; column++) {
        const cell = floor * columns + column;
        nodeAt[cell] = count;
        // What is written for a cell that no walk visited is written over by the next.
        columnOf[count] = column;
        cellOf[count] = cell;
        count += visits[cell];
      }
      floorStart[floor + 1] = count;
    }
    columnOf.length = count;

    const start = ints(count + 1, 0);
    const nodes = ints(MOST_STEPS * count, 0);
    let links = 0;
    for (let node = 0; node < count; node++) {
      if (node < floorStart[floors - 1]) {
        const cell = cellOf[node];
        const first = nodeAt[cell + columns + left[cell]];
        for (let step = 0; step < MOST_STEPS; step++) nodes[links + step] = first + step;
        links += nodeAt[cell + columns + right[cell]] - first + 1;
      }
      start[node + 1] = links;
    }
    nodes.length = links;
    return new Graph(floorStart, columnOf, new Neighbours(start, nodes));
  }
}
