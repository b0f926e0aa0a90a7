/**
 * The game's six walks. Several of their rules look like accidents, and all must be kept: one random
 * draw more or less changes everything after it.
 */
import type { Graph } from "../map/link/graph.ts";
import { WalkGrid } from "../map/link/grid.ts";
import { ints } from "../prelude/lists.ts";
import type { int } from "../prelude/numbers.ts";
import type { SpireStream } from "../prelude/spire-stream.ts";

export const SPIRE_COLUMNS: int = 7;
const FLOORS: int = 15;
const WALKS: int = 6;

export class SpireWalks {
  private readonly stream: SpireStream;
  private readonly grid: WalkGrid = new WalkGrid(FLOORS, SPIRE_COLUMNS);
  /** Walk by walk, the column on each floor. Read across, it is each cell's record of arrivals. */
  private readonly trails: int[] = ints(WALKS * FLOORS, 0);

  constructor(stream: SpireStream) {
    this.stream = stream;
  }

  link(): Graph {
    for (let walk = 0; walk < WALKS; walk++) this.climb(walk);
    this.pruneFirstFloor();
    return this.grid.toGraph();
  }

  private climb(walk: int): void {
    const { stream, grid, trails } = this;
    let column = stream.below(SPIRE_COLUMNS);
    while (walk === 1 && column === trails[0]) column = stream.below(SPIRE_COLUMNS);
    trails[walk * FLOORS] = column;
    for (let floor = 0; floor < FLOORS - 1; floor++) {
      const cell = floor * SPIRE_COLUMNS + column;
      let step = this.chooseStep(walk, floor, column);
      if (grid.wouldCross(cell, step)) step = 0;
      grid.leave(cell, step);
      column += step;
      trails[walk * FLOORS + floor + 1] = column;
    }
    grid.leave((FLOORS - 1) * SPIRE_COLUMNS + column, 0);
  }

  /** A first choice, made again for each earlier walk that reached the same cell from a near relative. */
  private chooseStep(walk: int, floor: int, column: int): int {
    const { trails } = this;
    const leftmost = column === 0 ? 0 : -1;
    const rightmost = column === SPIRE_COLUMNS - 1 ? 0 : 1;
    let step = leftmost + this.stream.below(rightmost - leftmost + 1);
    const firstChoice = column + step;
    if (floor === 0 || this.grid.visits[(floor + 1) * SPIRE_COLUMNS + firstChoice] === 0)
      return step;
    for (let at = floor; at < walk * FLOORS; at += FLOORS) {
      const rival = trails[at];
      if (trails[at + 1] !== firstChoice || rival === column) continue;
      // The game compares the rival's column with the floor here, not with the other column.
      const left = rival < floor ? rival : column;
      const right = rival < floor ? column : rival;
      if (this.outerParent(floor, left, 1) !== this.outerParent(floor, right, -1)) continue;
      step = this.chooseAgain(step, column);
    }
    return step;
  }

  /** The column of a visited cell's rightmost parent if `side` is 1, or its leftmost if -1. */
  private outerParent(floor: int, column: int, side: int): int {
    const { left, right } = this.grid;
    const below = (floor - 1) * SPIRE_COLUMNS;
    let parent = Math.max(0, Math.min(SPIRE_COLUMNS - 1, column + side));
    while (column - parent < left[below + parent] || column - parent > right[below + parent]) {
      parent -= side;
    }
    return parent;
  }

  private chooseAgain(standing: int, column: int): int {
    const step = this.stream.below(standing === 0 ? 3 : 2) - (standing === -1 ? 0 : 1);
    if (column + step >= 0 && column + step < SPIRE_COLUMNS) return step;
    return standing === 0 ? -step : 0;
  }

  /** A cell of floor 1 keeps only the leftmost of its links from below. */
  private pruneFirstFloor(): void {
    const { left, right, visits } = this.grid;
    let reached = -1;
    for (let column = 0; column < SPIRE_COLUMNS; column++) {
      if (visits[column] === 0) continue;
      if (column + left[column] === reached) left[column]++;
      if (left[column] > right[column]) visits[column] = 0;
      reached = column + right[column];
    }
  }
}
