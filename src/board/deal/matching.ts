import { CellSet, type Sightlines } from "./sightlines.ts";

export const SINGLE = -1;

const UNSEEN = 0;
const OUTER = 1;
const INNER = 2;

/**
 * Pairs up as many of a set of cells as sightlines allow, and mends the pairs as cells come and go
 * (Jack Edmonds's blossom algorithm).
 */
export class Matching {
  readonly members: CellSet;
  readonly mate: number[];
  /** Counts the cells that searches have started from or passed through. */
  visits = 0;
  private readonly sightlines: Sightlines;
  private readonly singles: CellSet;
  /** Each changed cell, its mate and whether it was a member, since the last `commit`. */
  private readonly changes: [number, number, boolean][] = [];
  // The tree of one search. Only the cells in `seen` differ from their first values.
  private readonly label: number[];
  private readonly cameFrom: number[];
  private readonly base: number[];
  private readonly seen: number[] = [];
  private readonly queue: number[] = [];

  constructor(sightlines: Sightlines, cells: number) {
    this.sightlines = sightlines;
    this.members = new CellSet(cells);
    this.singles = new CellSet(cells);
    this.mate = new Array<number>(cells).fill(SINGLE);
    this.label = new Array<number>(cells).fill(UNSEEN);
    this.cameFrom = new Array<number>(cells).fill(SINGLE);
    this.base = this.mate.map((_, cell) => cell);
  }

  isSingle(cell: number): boolean {
    return this.singles.has(cell);
  }

  add(cell: number): void {
    this.change(cell, SINGLE, true);
  }

  /** Returns the mate that the cell leaves single, or `SINGLE`. */
  remove(cell: number): number {
    const mate = this.mate[cell];
    this.change(cell, SINGLE, false);
    if (mate !== SINGLE) this.change(mate, SINGLE, true);
    return mate;
  }

  pair(a: number, b: number): void {
    this.change(a, b, true);
    this.change(b, a, true);
  }

  commit(): void {
    this.changes.length = 0;
  }

  /** Takes back every change since the last `commit`. */
  revert(): void {
    for (let last = this.changes.pop(); last !== undefined; last = this.changes.pop()) {
      this.write(last[0], last[1], last[2]);
    }
  }

  /**
   * Gives a single cell a mate, re-pairing others as needed. If that fails with no limit on visits,
   * no matching pairs every cell.
   */
  augment(root: number, maxVisits: number): boolean {
    const { queue, sightlines } = this;
    this.singles.delete(root);
    this.mark(root, OUTER);
    let isDone = false;
    for (let at = 0; at < queue.length && at < maxVisits && !isDone; at++) {
      const cell = queue[at];
      this.visits++;
      isDone =
        sightlines.some(cell, this.singles, (single) => this.flipPath(cell, single)) ||
        sightlines.some(cell, this.members, (other) => this.grow(cell, other));
    }
    if (!isDone) this.singles.add(root);
    for (const cell of this.seen) {
      this.label[cell] = UNSEEN;
      this.base[cell] = cell;
    }
    this.seen.length = 0;
    queue.length = 0;
    return isDone;
  }

  private flipPath(outer: number, single: number): true {
    this.cameFrom[single] = outer;
    for (let cell = single; cell !== SINGLE; ) {
      const next = this.mate[this.cameFrom[cell]];
      this.pair(cell, this.cameFrom[cell]);
      cell = next;
    }
    return true;
  }

  private grow(outer: number, other: number): false {
    if (this.label[other] === UNSEEN) {
      this.cameFrom[other] = outer;
      this.mark(other, INNER);
      this.mark(this.mate[other], OUTER);
    } else if (this.label[other] === OUTER && this.baseOf(outer) !== this.baseOf(other)) {
      const base = this.commonBase(outer, other);
      this.shrink(outer, other, base);
      this.shrink(other, outer, base);
    }
    return false;
  }

  private commonBase(a: number, b: number): number {
    const passed = new Set<number>();
    // Climbing from both ends in turn costs no more than the blossom that it finds.
    for (let [cell, waiting] = [a, b]; ; [cell, waiting] = [waiting, cell]) {
      if (cell === SINGLE) continue;
      const base = this.baseOf(cell);
      if (passed.has(base)) return base;
      passed.add(base);
      cell = this.mate[base] === SINGLE ? SINGLE : this.cameFrom[this.mate[base]];
    }
  }

  /** Folds one side of an odd cycle into its base, so that the path may run round it either way. */
  private shrink(start: number, across: number, base: number): void {
    for (let cell = start, from = across; this.baseOf(cell) !== base; cell = this.cameFrom[from]) {
      this.cameFrom[cell] = from;
      from = this.mate[cell];
      if (this.label[from] === INNER) this.mark(from, OUTER);
      if (this.base[cell] === cell) this.base[cell] = base;
      if (this.base[from] === from) this.base[from] = base;
    }
  }

  private baseOf(start: number): number {
    const { base } = this;
    let cell = start;
    for (; base[cell] !== cell; cell = base[cell]) base[cell] = base[base[cell]];
    return cell;
  }

  private mark(cell: number, label: number): void {
    this.label[cell] = label;
    this.seen.push(cell);
    if (label === OUTER) this.queue.push(cell);
  }

  private change(cell: number, mate: number, isMember: boolean): void {
    this.changes.push([cell, this.mate[cell], this.members.has(cell)]);
    this.write(cell, mate, isMember);
  }

  private write(cell: number, mate: number, isMember: boolean): void {
    this.mate[cell] = mate;
    if (isMember) this.members.add(cell);
    else this.members.delete(cell);
    if (isMember && mate === SINGLE) this.singles.add(cell);
    else this.singles.delete(cell);
  }
}
