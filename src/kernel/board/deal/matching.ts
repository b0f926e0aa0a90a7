import { indexes } from "../../core/order.ts";
import { ints, sortInts, takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { NO_CELL } from "../rules/grid.ts";
import { Members } from "./members.ts";
import type { Sightlines } from "./sightlines.ts";

// A cell's part in the tree of one search.
const UNSEEN: int = 0;
const OUTER: int = 1;
const INNER: int = 2;

/** How a cell stood before a change. */
interface Undo {
  cell: int;
  mate: int;
  isMember: boolean;
}

/**
 * Pairs up as many of a set of cells as sightlines allow, and mends the pairs as cells come and go
 * (Jack Edmonds's blossom algorithm).
 */
export class Matching {
  /** Counts the cells that searches have started from or passed through. */
  visits: int = 0;
  private readonly sightlines: Sightlines;
  private readonly members: Members;
  private readonly mate: int[];
  /** The changes since the last `commit`. */
  private readonly undos: Undo[] = [];
  // The tree of one search. Only the cells in `seen` differ from their first values.
  private readonly label: int[];
  private readonly cameFrom: int[];
  private readonly base: int[];
  private readonly seen: int[] = [];
  private readonly queue: int[] = [];
  /** For each base, the last climb towards the root that passed it. */
  private readonly passedBy: int[];
  private climbs: int = 0;

  constructor(sightlines: Sightlines, cells: int) {
    this.sightlines = sightlines;
    this.members = new Members(cells);
    this.mate = ints(cells, NO_CELL);
    this.label = ints(cells, UNSEEN);
    this.cameFrom = ints(cells, NO_CELL);
    this.base = indexes(cells);
    this.passedBy = ints(cells, 0);
  }

  has(cell: int): boolean {
    return this.members.has(cell);
  }

  /** `NO_CELL` if it has none. */
  mateOf(cell: int): int {
    return this.mate[cell];
  }

  isSingle(cell: int): boolean {
    return this.members.has(cell) && this.mate[cell] === NO_CELL;
  }

  add(cell: int): void {
    this.change(cell, NO_CELL, true);
  }

  /** Takes a cell out, which leaves its mate single. */
  remove(cell: int): void {
    const mate = this.mate[cell];
    this.change(cell, NO_CELL, false);
    if (mate !== NO_CELL) this.change(mate, NO_CELL, true);
  }

  pair(a: int, b: int): void {
    this.change(a, b, true);
    this.change(b, a, true);
  }

  commit(): void {
    this.undos.length = 0;
    this.members.tidy();
  }

  /** Takes back every change since the last `commit`. */
  revert(): void {
    while (this.undos.length > 0) {
      const { cell, mate, isMember } = takeLast(this.undos);
      this.assign(cell, mate, isMember);
    }
  }

  /**
   * Gives each single cell in turn a mate, re-pairing others as needed. If that fails with no limit
   * on visits, no matching pairs every cell.
   *
   * @param singles Every cell that is single.
   */
  augment(singles: readonly int[], mostVisits: int): void {
    const goals = singles.slice();
    sortInts(goals);
    goals.reverse();
    for (const root of singles) {
      if (!this.isSingle(root)) continue;
      // The lowest goals are taken first, and every later search would pass over them.
      while (!this.isSingle(goals[goals.length - 1])) goals.pop();
      this.mark(root, OUTER);
      this.search(goals, Math.min(mostVisits, this.members.count));
      this.forgetTree();
    }
  }

  private forgetTree(): void {
    const { queue, seen } = this;
    for (const cell of seen) {
      this.label[cell] = UNSEEN;
      this.base[cell] = cell;
    }
    seen.length = 0;
    queue.length = 0;
  }

  /** Visits the queue until a cell has a goal in sight, and grows the tree from each that has none. */
  private search(goals: readonly int[], mostVisits: int): void {
    const { queue, sightlines, members } = this;
    let willSucceed = false;
    for (let at = 0; at < queue.length && at < mostVisits; at++) {
      const outer = queue[at];
      const goal = this.goalInSight(outer, goals);
      this.visits++;
      if (goal !== NO_CELL) {
        this.flipPath(outer, goal);
        return;
      }
      for (const other of members.listed) {
        if (!members.has(other) || other === outer || !sightlines.joins(outer, other)) continue;
        this.grow(outer, other);
        // Growing is the dear part. Once all that will be visited are queued, the outcome is known.
        if (!willSucceed && queue.length >= mostVisits) {
          willSucceed = this.seesAny(queue.slice(at + 1, mostVisits), goals);
          if (!willSucceed) {
            this.visits += mostVisits - at - 1;
            return;
          }
        }
      }
    }
  }

  /** The lowest single cell in sight, other than the root, among some in falling order; or `NO_CELL`. */
  private goalInSight(cell: int, goals: readonly int[]): int {
    const root = this.queue[0];
    for (let at = goals.length - 1; at >= 0; at--) {
      const goal = goals[at];
      if (goal !== root && this.isSingle(goal) && this.sightlines.joins(cell, goal)) return goal;
    }
    return NO_CELL;
  }

  private seesAny(cells: readonly int[], goals: readonly int[]): boolean {
    for (const cell of cells) {
      if (this.goalInSight(cell, goals) !== NO_CELL) return true;
    }
    return false;
  }

  private flipPath(outer: int, single: int): void {
    this.cameFrom[single] = outer;
    let cell = single;
    while (cell !== NO_CELL) {
      const next = this.mate[this.cameFrom[cell]];
      this.pair(cell, this.cameFrom[cell]);
      cell = next;
    }
  }

  private grow(outer: int, other: int): void {
    if (this.label[other] === UNSEEN) {
      this.cameFrom[other] = outer;
      this.mark(other, INNER);
      this.mark(this.mate[other], OUTER);
    } else if (this.label[other] === OUTER && this.baseOf(outer) !== this.baseOf(other)) {
      const base = this.commonBase(outer, other);
      this.shrink(outer, other, base);
      this.shrink(other, outer, base);
    }
  }

  private commonBase(a: int, b: int): int {
    const { passedBy } = this;
    this.climbs++;
    // Climbing from both ends in turn costs no more than the blossom that it finds.
    const climbers = [a, b];
    let turn = 1;
    while (true) {
      turn = 1 - turn;
      if (climbers[turn] === NO_CELL) continue;
      const base = this.baseOf(climbers[turn]);
      if (passedBy[base] === this.climbs) return base;
      passedBy[base] = this.climbs;
      climbers[turn] = this.mate[base] === NO_CELL ? NO_CELL : this.cameFrom[this.mate[base]];
    }
  }

  /** Folds one side of an odd cycle into its base, so that the path may run round it either way. */
  private shrink(start: int, across: int, base: int): void {
    let cell = start;
    let from = across;
    while (this.baseOf(cell) !== base) {
      this.cameFrom[cell] = from;
      from = this.mate[cell];
      if (this.label[from] === INNER) this.mark(from, OUTER);
      if (this.base[cell] === cell) this.base[cell] = base;
      if (this.base[from] === from) this.base[from] = base;
      cell = this.cameFrom[from];
    }
  }

  private baseOf(start: int): int {
    const { base } = this;
    let cell = start;
    while (base[cell] !== cell) {
      base[cell] = base[base[cell]];
      cell = base[cell];
    }
    return cell;
  }

  private mark(cell: int, label: int): void {
    this.label[cell] = label;
    this.seen.push(cell);
    if (label === OUTER) this.queue.push(cell);
  }

  private change(cell: int, mate: int, isMember: boolean): void {
    this.undos.push({ cell, mate: this.mate[cell], isMember: this.members.has(cell) });
    this.assign(cell, mate, isMember);
  }

  private assign(cell: int, mate: int, isMember: boolean): void {
    this.mate[cell] = mate;
    this.members.set(cell, isMember);
  }
}
