import { indexes } from "../../core/order.ts";
import { IntMap } from "../../prelude/int-map.ts";
import { flags, ints, takeLast } from "../../prelude/lists.ts";
import { type int, oneIf } from "../../prelude/numbers.ts";
import { NO_CELL } from "../rules/grid.ts";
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
  private readonly isMember: boolean[];
  private readonly mate: int[];
  private members: int = 0;
  /** The changes since the last `commit`. */
  private readonly undos: Undo[] = [];
  // The tree of one search. Only the cells in `seen` differ from their first values.
  private readonly label: int[];
  private readonly cameFrom: int[];
  private readonly base: int[];
  private readonly seen: int[] = [];
  private readonly queue: int[] = [];

  constructor(sightlines: Sightlines, cells: int) {
    this.sightlines = sightlines;
    this.isMember = flags(cells, false);
    this.mate = ints(cells, NO_CELL);
    this.label = ints(cells, UNSEEN);
    this.cameFrom = ints(cells, NO_CELL);
    this.base = indexes(cells);
  }

  has(cell: int): boolean {
    return this.isMember[cell];
  }

  /** `NO_CELL` if it has none. */
  mateOf(cell: int): int {
    return this.mate[cell];
  }

  isSingle(cell: int): boolean {
    return this.isMember[cell] && this.mate[cell] === NO_CELL;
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
  }

  /** Takes back every change since the last `commit`. */
  revert(): void {
    while (this.undos.length > 0) {
      const { cell, mate, isMember } = takeLast(this.undos);
      this.assign(cell, mate, isMember);
    }
  }

  /**
   * Gives a single cell a mate, re-pairing others as needed. If that fails with no limit on visits,
   * no matching pairs every cell.
   *
   * @param singles Every cell that is single, among others.
   */
  augment(root: int, singles: readonly int[], mostVisits: int): void {
    const { queue, seen } = this;
    const goals: int[] = [];
    for (const cell of singles) {
      if (cell !== root && this.isSingle(cell)) goals.push(cell);
    }
    this.mark(root, OUTER);
    this.search(goals, Math.min(mostVisits, this.members));
    for (const cell of seen) {
      this.label[cell] = UNSEEN;
      this.base[cell] = cell;
    }
    seen.length = 0;
    queue.length = 0;
  }

  /** Visits the queue until a cell has a goal in sight, and grows the tree from each that has none. */
  private search(goals: readonly int[], mostVisits: int): void {
    const { queue, sightlines, isMember } = this;
    let willSucceed = false;
    for (let at = 0; at < queue.length && at < mostVisits; at++) {
      const outer = queue[at];
      const goal = sightlines.firstInSight(outer, goals);
      this.visits++;
      if (goal !== NO_CELL) {
        this.flipPath(outer, goal);
        return;
      }
      for (let other = 0; other < isMember.length; other++) {
        if (!isMember[other] || other === outer || !sightlines.joins(outer, other)) continue;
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

  private seesAny(cells: readonly int[], goals: readonly int[]): boolean {
    for (const cell of cells) {
      if (this.sightlines.firstInSight(cell, goals) !== NO_CELL) return true;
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
    const passed = new IntMap();
    // Climbing from both ends in turn costs no more than the blossom that it finds.
    const climbers = [a, b];
    let turn = 1;
    while (true) {
      turn = 1 - turn;
      if (climbers[turn] === NO_CELL) continue;
      const base = this.baseOf(climbers[turn]);
      if (passed.has(base)) return base;
      passed.set(base, 1);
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
    this.undos.push({ cell, mate: this.mate[cell], isMember: this.isMember[cell] });
    this.assign(cell, mate, isMember);
  }

  private assign(cell: int, mate: int, isMember: boolean): void {
    this.members += oneIf(isMember) - oneIf(this.isMember[cell]);
    this.mate[cell] = mate;
    this.isMember[cell] = isMember;
  }
}
