import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { type Grid, listTileCells, NO_CELL } from "../rules/grid.ts";
import { NO_PAIR, type Pair, pairOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import { Matching } from "./matching.ts";
import type { Sightlines } from "./sightlines.ts";

/** How far to look for a new mate before judging a move too risky. */
const VISITS_PER_MOVE: int = 24;

/**
 * Steers a deal among walls. Walls can leave the last tiles out of each other's sight, so the
 * guard keeps a mate in sight for every occupied cell, and turns down moves that would strand one.
 */
export class WallGuard {
  /** The occupied cells that have no mate. */
  stranded: int[] = [];
  private readonly matching: Matching;
  private setUpVisits: int = 0;

  constructor(grid: Grid, sightlines: Sightlines) {
    const { cells, cols } = grid;
    const matching = new Matching(sightlines, cells.length);
    this.matching = matching;
    const occupied = listTileCells(grid);
    for (const cell of occupied) matching.add(cell);
    // No tile can come between neighbours, so they make the best mates.
    for (const cell of occupied) {
      if (!matching.isSingle(cell)) continue;
      const below = cell + cols;
      if ((cell + 1) % cols !== 0 && matching.isSingle(cell + 1)) matching.pair(cell, cell + 1);
      else if (below < cells.length && matching.isSingle(below)) matching.pair(cell, below);
    }
    this.stranded = this.mend(occupied, MOST_INT);
    this.setUpVisits = matching.visits;
    matching.commit();
  }

  /** How many cells the judging of moves has visited. */
  visits(): int {
    return this.matching.visits - this.setUpVisits;
  }

  /** A tile and its mate, if a path joins them now. */
  linkedMates(position: Position, tile: int): Pair {
    const mate = this.matching.mateOf(position.cellOf(tile));
    if (mate === NO_CELL) return NO_PAIR;
    const other = position.tileAt(mate);
    return position.linked(tile, other) ? pairOf(tile, other) : NO_PAIR;
  }

  /**
   * Whether playing a pair strands no more cells. If so, the guard moves on to the position after
   * it, and the caller must play it next.
   */
  admits(position: Position, pair: Pair): boolean {
    const stranded = this.mend(this.follow(position, pair), VISITS_PER_MOVE);
    if (stranded.length > this.stranded.length) {
      this.matching.revert();
      return false;
    }
    this.matching.commit();
    this.stranded = stranded;
    return true;
  }

  /** Moves on to the position after a pair that the caller will play, whatever it strands. */
  allow(position: Position, pair: Pair): void {
    this.stranded = this.mend(this.follow(position, pair), MOST_INT);
    this.matching.commit();
  }

  /** Makes the members those cells that a move leaves occupied. Returns any that may be single. */
  private follow(position: Position, pair: Pair): int[] {
    const { matching } = this;
    const unsure = this.stranded.slice();
    const mark = position.mark();
    position.play(pair);
    for (const cell of position.cellsTouchedSince(mark)) {
      const isOccupied = position.tileAt(cell) !== NO_TILE;
      if (matching.has(cell) === isOccupied) continue;
      if (isOccupied) {
        matching.add(cell);
        unsure.push(cell);
      } else {
        if (matching.mateOf(cell) !== NO_CELL) unsure.push(matching.mateOf(cell));
        matching.remove(cell);
      }
    }
    position.rewind(mark);
    return unsure;
  }

  /** Finds mates for those of `cells` that are single, and returns the ones that stay so. */
  private mend(cells: readonly int[], mostVisits: int): int[] {
    const singles = this.singlesAmong(cells);
    this.matching.augment(singles, mostVisits);
    return this.singlesAmong(singles);
  }

  private singlesAmong(cells: readonly int[]): int[] {
    const singles: int[] = [];
    for (const cell of cells) {
      if (this.matching.isSingle(cell)) singles.push(cell);
    }
    return singles;
  }
}
