/**
 * The game's six walks. Several of their rules look like accidents, and all must be kept: one random
 * draw more or less changes everything after it.
 */
import type { Graph } from "../map/graph.ts";
import { ints } from "../prelude/lists.ts";
import { type int, oneIf } from "../prelude/numbers.ts";
import type { SpireStream } from "../prelude/spire-stream.ts";
import { WalkGrid } from "./grid.ts";

export const SPIRE_COLUMNS: int = 7;
export const SPIRE_FLOORS: int = 15;
const WALKS: int = 6;

export class SpireWalks {
  private readonly stream: SpireStream;
  private readonly grid: WalkGrid = new WalkGrid(SPIRE_FLOORS, SPIRE_COLUMNS);
  /** For each cell, a digit in base 4 for each walk that has reached it: its step, plus 2. */
  private readonly arrivals: int[] = ints(SPIRE_FLOORS * SPIRE_COLUMNS, 0);

  constructor(stream: SpireStream) {
    this.stream = stream;
  }

  link(): Graph {
    const { stream } = this;
    const first = stream.below(SPIRE_COLUMNS);
    this.climb(first);
    for (let walk = 1; walk < WALKS; walk++) {
      let column = stream.below(SPIRE_COLUMNS);
      while (walk === 1 && column === first) column = stream.below(SPIRE_COLUMNS);
      this.climb(column);
    }
    this.pruneFirstFloor();
    return this.grid.toGraph();
  }

  private climb(start: int): void {
    const { stream, grid, arrivals } = this;
    let column = start;
    for (let floor = 0; floor < SPIRE_FLOORS - 1; floor++) {
      const cell = floor * SPIRE_COLUMNS + column;
      const leftward = oneIf(column > 0);
      let step = stream.below(leftward + 1 + oneIf(column < SPIRE_COLUMNS - 1)) - leftward;
      const earlier = arrivals[cell + SPIRE_COLUMNS + step];
      if (floor > 0 && earlier !== 0) step = this.reconsider(floor, column, step, earlier);
      if (grid.wouldCross(cell, step)) step = 0;
      grid.leave(cell, step);
      const reached = cell + SPIRE_COLUMNS + step;
      arrivals[reached] = 4 * arrivals[reached] + step + 2;
      column += step;
    }
    grid.leave((SPIRE_FLOORS - 1) * SPIRE_COLUMNS + column, 0);
  }

  /**
   * A first choice is made again for each `earlier` walk that reached its cell from a near relative.
   * Only their number counts, so they may be taken in any order.
   */
  private reconsider(floor: int, column: int, firstChoice: int, earlier: int): int {
    let step = firstChoice;
    for (let digits = earlier; digits > 0; digits = digits >> 2) {
      const rival = column + firstChoice - ((digits & 3) - 2);
      if (rival === column) continue;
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
    const below = (floor - 1) * SPIRE_COLUMNS;
    let parent = Math.max(0, Math.min(SPIRE_COLUMNS - 1, column + side));
    while (!this.grid.hasStep(below + parent, column - parent)) parent -= side;
    return parent;
  }

  private chooseAgain(standing: int, column: int): int {
    const step = this.stream.below(standing === 0 ? 3 : 2) - (standing === -1 ? 0 : 1);
    if (column + step >= 0 && column + step < SPIRE_COLUMNS) return step;
    return standing === 0 ? 0 - step : 0;
  }

  /** A cell of floor 1 keeps only the leftmost of its links from below. */
  private pruneFirstFloor(): void {
    const { grid } = this;
    let reached = -1;
    for (let column = 0; column < SPIRE_COLUMNS; column++) {
      for (let step = -1; step <= 1; step++) {
        if (!grid.hasStep(column, step)) continue;
        if (column + step === reached) grid.forget(column, step);
        reached = column + step;
      }
    }
  }
}
