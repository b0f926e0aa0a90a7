import { Graph, Neighbours } from "../map/graph.ts";
import { ints } from "../prelude/lists.ts";
import { type int, oneIf } from "../prelude/numbers.ts";

// The ways out of a cell, as bits.
const LEFT: int = 1;
const STRAIGHT: int = 2;
const RIGHT: int = 4;
const MOST_STEPS: int = 3;

/**
 * The grid that walks climb, by steps of -1, 0 or 1 columns. Its cells are numbered
 * `floor * columns + column`.
 */
export class WalkGrid {
  private readonly floors: int;
  private readonly columns: int;
  /** For each cell, the ways by which walks have left it. */
  private readonly exits: int[];

  constructor(floors: int, columns: int) {
    this.floors = floors;
    this.columns = columns;
    this.exits = ints(floors * columns, 0);
  }

  /** Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0. */
  leave(cell: int, step: int): void {
    this.exits[cell] = this.exits[cell] | exitBy(step);
  }

  /** Takes back a step that has been noted. */
  forget(cell: int, step: int): void {
    this.exits[cell] -= exitBy(step);
  }

  hasStep(cell: int, step: int): boolean {
    return (this.exits[cell] & exitBy(step)) !== 0;
  }

  /** Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour. */
  wouldCross(cell: int, step: int): boolean {
    return step !== 0 && this.hasStep(cell + step, 0 - step);
  }

  /** The graph whose nodes are the cells that walks have left. */
  toGraph(): Graph {
    const { floors, columns, exits } = this;
    const floorStart = ints(floors + 1, 0);
    const columnOf = ints(exits.length, 0);
    let count = 0;
    for (let floor = 0; floor < floors; floor++) {
      for (let column = 0; column < columns; column++) {
        // What is written for a cell that no walk visited is written over by the next.
        columnOf[count] = column;
        count += oneIf(exits[floor * columns + column] !== 0);
      }
      floorStart[floor + 1] = count;
    }
    columnOf.length = count;
    return new Graph(floorStart, columnOf, this.listLinks(floorStart, columnOf));
  }

  /** Steps never cross, so each leads to the same node as the one before it, or else to the next. */
  private listLinks(floorStart: readonly int[], columnOf: readonly int[]): Neighbours {
    const { floors, columns, exits } = this;
    const start = ints(columnOf.length + 1, 0);
    // Links that never cross are fewer than the nodes of their two floors.
    const nodes = ints(2 * columnOf.length + MOST_STEPS, 0);
    let links = 0;
    let unreached = floorStart[1];
    for (let floor = 0; floor < floors - 1; floor++) {
      const end = floorStart[floor + 1];
      let reachedColumn = -1;
      for (let node = floorStart[floor]; node < end; node++) {
        const column = columnOf[node];
        const ways = exits[floor * columns + column];
        const first = unreached - oneIf(column + leftmostStep(ways) === reachedColumn);
        // Those that the node does not have are written over.
        nodes[links] = first;
        nodes[links + 1] = first + 1;
        nodes[links + 2] = first + 2;
        const count = countWays(ways);
        links += count;
        start[node + 1] = links;
        unreached = first + count;
        reachedColumn = column + rightmostStep(ways);
      }
    }
    for (let node = floorStart[floors - 1] + 1; node < start.length; node++) start[node] = links;
    nodes.length = links;
    return new Neighbours(start, nodes);
  }
}

function exitBy(step: int): int {
  return 1 << (step + 1);
}

// These three have no branch, since the processor could not guess a random walk's.

function leftmostStep(ways: int): int {
  return oneIf(ways === RIGHT) - oneIf((ways & LEFT) !== 0);
}

function rightmostStep(ways: int): int {
  return oneIf((ways & RIGHT) !== 0) - oneIf(ways === LEFT);
}

function countWays(ways: int): int {
  return oneIf((ways & LEFT) !== 0) + oneIf((ways & STRAIGHT) !== 0) + oneIf((ways & RIGHT) !== 0);
}
