import { flags, ints, takeLast } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { LinkedKinds } from "./linked-kinds.ts";
import { Links } from "./links.ts";
import type { PairStack } from "./pair.ts";
import type { Position } from "./position.ts";

const WORK_PER_FREED_CELL: int = 8;
const UNTRIED: int = -1;

/**
 * The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
 * whether or not that twin is still there. No obstacle holds a tile, and a cell is free as soon as
 * any of its tiles has left.
 *
 * Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
 * never breaks a link, so one greedy pass decides the loose game, and losing it is a proof. Its
 * answers decide levels, so a stronger test for the solver belongs elsewhere.
 */
export class LooseGame {
  /** The work done so far, in link tests or their equal. On a board of one kind, levels rest on it. */
  work: float = 0;
  /** How many tiles this game has freed. */
  freed: int = 0;
  /** The kinds that have had tiles freed, in order, and again each time. */
  line: int[] = [];
  private readonly position: Position;
  /** Pairs that are known to be in no solution. */
  private readonly ruledOut: PairStack;
  private readonly links: Links;
  private readonly linked: LinkedKinds;
  private readonly isFreed: boolean[];
  /** The kinds that may have a tile to free. */
  private readonly open: int[] = [];
  /** A clock, which moves on with each cell that is freed and each new game. */
  private cellsFreed: int = 0;
  /** For each kind, `cellsFreed` when it was last tried. Until that grows, it has nothing more to free. */
  private readonly triedAt: int[];

  constructor(position: Position, ruledOut: PairStack) {
    this.position = position;
    this.ruledOut = ruledOut;
    this.links = new Links(position.opening);
    this.linked = new LinkedKinds(position, this.links);
    this.isFreed = flags(position.roster.kindOf.length, false);
    this.triedAt = ints(position.roster.count.length, UNTRIED);
  }

  /** Whether some tile could never go, even under the loose rule. */
  isDeadlocked(): boolean {
    const { count, size } = this.position.roster;
    this.begin(flags(count.length, true));
    return !this.frees(size);
  }

  /**
   * Starts a game from the position as it stands.
   *
   * @param mayLink False only for a kind that has no link in the position.
   */
  begin(mayLink: readonly boolean[]): void {
    const { position, open } = this;
    this.links.copyFrom(position.links);
    this.linked.adopt(mayLink.slice());
    this.isFreed.fill(false);
    this.freed = 0;
    this.cellsFreed++;
    this.line = [];
    open.length = 0;
    for (let kind = 0; kind < mayLink.length; kind++) {
      if (mayLink[kind]) open.push(kind);
    }
  }

  /** Plays on, and says whether so many tiles are freed in all before play sticks. */
  frees(tiles: int): boolean {
    const { open, linked } = this;
    let at = 0;
    let quiet = 0;
    while (this.freed < tiles && quiet < open.length) {
      if (at === open.length) at = 0;
      const before = this.freed;
      if (this.triedAt[open[at]] === this.cellsFreed || this.tryKind(open[at])) {
        at++;
        quiet++;
      } else {
        const last = takeLast(open);
        if (at < open.length) open[at] = last;
        quiet = 0;
      }
      if (this.freed === before) continue;
      quiet = 0;
      linked.catchUp(open);
    }
    return this.freed >= tiles;
  }

  /** Tries some kinds in turn. From here on no kind is spared: to watch costs more, once many tiles go. */
  follow(line: readonly int[]): void {
    const { mayLink } = this.linked;
    for (let kind = 0; kind < mayLink.length; kind++) {
      if (!mayLink[kind]) this.open.push(kind);
    }
    this.linked.stopWatching();
    for (const kind of line) this.tryKind(kind);
  }

  /** Frees a tile for nothing, even one that has come back into play since the game began. */
  grant(tile: int): void {
    const kind = this.position.roster.kindOf[tile];
    this.linked.mayLink[kind] = true;
    this.triedAt[kind] = UNTRIED;
    if (this.open.indexOf(kind) < 0) this.open.push(kind);
    this.free(tile);
    this.linked.catchUp(this.open);
  }

  /**
   * Tries each pair of a kind that is not yet freed, and says whether a tile of it is left. A
   * `PairScan` would stop at every pair here, which makes a plain board a tenth slower to deal.
   */
  private tryKind(kind: int): boolean {
    const { isFreed, links, freed } = this;
    const { cellOfTile } = this.position;
    const { byKind, start, count } = this.position.roster;
    const end = start[kind] + count[kind];
    let isLeft = false;
    let tests = 0;
    this.triedAt[kind] = this.cellsFreed;
    for (let first = start[kind]; first < end; first++) {
      const a = byKind[first];
      for (let second = first + 1; second < end; second++) {
        const b = byKind[second];
        if (isFreed[a] && isFreed[b]) continue;
        tests++;
        if (links.linked(cellOfTile[a], cellOfTile[b])) this.freePair(a, b, kind);
      }
      if (!isFreed[a]) isLeft = true;
    }
    this.work += tests + WORK_PER_FREED_CELL * (this.freed - freed);
    if (this.freed > freed) this.line.push(kind);
    return isLeft;
  }

  private freePair(a: int, b: int, kind: int): void {
    // A pair may be ruled out now, and not after the position has gone further back.
    if (this.ruledOut.has(a, b)) this.triedAt[kind] = UNTRIED;
    else if (this.position.areCounterparts(a, b)) {
      this.free(a);
      this.free(b);
    }
  }

  private free(tile: int): void {
    if (this.isFreed[tile]) return;
    const cell = this.position.cellOf(tile);
    this.isFreed[tile] = true;
    this.freed++;
    if (!this.links.isBlockedAt(cell)) return;
    this.cellsFreed++;
    this.links.set(cell, false);
    this.linked.noteFreed(cell);
  }
}
