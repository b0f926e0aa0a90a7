import { EMPTY } from "../cells.ts";
import type { Field } from "../field.ts";
import { GONE, NO_TILE, type Position } from "../position.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../roster.ts";
import { Matching, SINGLE } from "./matching.ts";
import type { Sightlines } from "./sightlines.ts";

/** How far to look for a new mate before judging a move too risky. */
const VISITS_PER_MOVE = 24;
const WORK_PER_VISIT = 32;

/**
 * Steers a deal among walls. Walls can leave the last tiles out of each other's sight, so the
 * guard keeps a mate in sight for every occupied cell, and turns down moves that would strand one.
 */
export class WallGuard {
  /** The occupied cells that have no mate. */
  stranded: number[];
  private readonly matching: Matching;

  constructor({ cells, cols }: Field, sightlines: Sightlines) {
    const matching = new Matching(sightlines, cells.length);
    const occupied = cells.map((_, cell) => cell).filter((cell) => cells[cell] > EMPTY);
    for (const cell of occupied) matching.add(cell);
    // No tile can come between neighbours, so they make the best mates.
    for (const cell of occupied) {
      const beside = (cell + 1) % cols === 0 ? [cell + cols] : [cell + 1, cell + cols];
      const mate = beside.find((other) => matching.isSingle(other));
      if (mate !== undefined && matching.isSingle(cell)) matching.pair(cell, mate);
    }
    this.matching = matching;
    this.stranded = this.mend(occupied, Infinity);
    matching.commit();
  }

  /** A tile and its mate, if a path joins them now. */
  linkedMates(position: Position, tile: number): Pair {
    const mate = this.matching.mate[position.cellOf[tile]];
    const isLinked = mate !== SINGLE && position.linked(tile, position.tileAt[mate]);
    return isLinked ? pairOf(tile, position.tileAt[mate]) : NO_PAIR;
  }

  /**
   * Whether playing a pair strands no more cells. If so, or if `isForced`, the guard moves on to
   * the position after it, and the caller must play it next.
   */
  admits(position: Position, pair: Pair, isForced: boolean): boolean {
    const { matching } = this;
    const mark = position.journal.length;
    const visits = matching.visits;
    const unsure = this.stranded.slice();
    const follow = (cell: number): void => {
      if (cell === GONE || matching.members.has(cell) === (position.tileAt[cell] !== NO_TILE))
        return;
      if (matching.members.has(cell)) {
        unsure.push(matching.remove(cell));
      } else {
        matching.add(cell);
        unsure.push(cell);
      }
    };
    position.play(pair);
    for (const entry of position.journal.slice(mark)) {
      follow(secondOf(entry));
      follow(position.cellOf[firstOf(entry)]);
    }
    position.rewind(mark);
    const stranded = this.mend(unsure, isForced ? Infinity : VISITS_PER_MOVE);
    position.work += WORK_PER_VISIT * (matching.visits - visits);
    if (stranded.length > this.stranded.length && !isForced) {
      matching.revert();
      return false;
    }
    matching.commit();
    this.stranded = stranded;
    return true;
  }

  /** Finds mates for those of `cells` that are single, and returns the ones that stay so. */
  private mend(cells: readonly number[], maxVisits: number): number[] {
    const { matching } = this;
    const isSingle = (cell: number): boolean => cell !== SINGLE && matching.isSingle(cell);
    for (const cell of cells) if (isSingle(cell)) matching.augment(cell, maxVisits);
    return Array.from(new Set(cells.filter(isSingle)));
  }
}
