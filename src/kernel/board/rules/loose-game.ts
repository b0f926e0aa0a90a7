import { indexes } from "../../core/order.ts";
import { flags } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { Links } from "./links.ts";
import type { PairStack } from "./pair.ts";
import type { Position } from "./position.ts";

const WORK_PER_FREED_CELL: int = 8;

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
  /** The work done so far, in link tests or their equal. */
  work: float = 0;
  private readonly position: Position;
  /** Pairs that are known to be in no solution. */
  private readonly ruledOut: PairStack;
  private readonly links: Links;
  private readonly isFreed: boolean[];
  private freed: int = 0;

  constructor(position: Position, ruledOut: PairStack) {
    this.position = position;
    this.ruledOut = ruledOut;
    this.links = new Links(position.opening);
    this.isFreed = flags(position.roster.kindOf.length, false);
  }

  /** Whether some tile could never go, even under the loose rule. */
  isDeadlocked(): boolean {
    const { position } = this;
    const { count, size } = position.roster;
    position.copyLinksTo(this.links);
    this.isFreed.fill(false);
    this.freed = 0;
    // The kinds that may still have a tile to free. Each round keeps those that do.
    const kinds = indexes(count.length);
    let left = kinds.length;
    let freedBefore = -1;
    while (freedBefore < this.freed && this.freed < size) {
      freedBefore = this.freed;
      let kept = 0;
      for (let at = 0; at < left; at++) {
        kinds[kept] = kinds[at];
        if (this.tryKind(kinds[at])) kept++;
      }
      left = kept;
    }
    this.work += WORK_PER_FREED_CELL * this.freed;
    return this.freed < size;
  }

  /**
   * Tries each pair of a kind that is not yet freed, and says whether a tile of it is left. A
   * `PairScan` would stop at every pair here, which makes a plain board a tenth slower to deal.
   */
  private tryKind(kind: int): boolean {
    const { isFreed } = this;
    const { byKind, start, count } = this.position.roster;
    const end = start[kind] + count[kind];
    let isLeft = false;
    for (let a = start[kind]; a < end; a++) {
      for (let b = a + 1; b < end; b++) {
        if (!isFreed[byKind[a]] || !isFreed[byKind[b]]) this.tryPair(byKind[a], byKind[b]);
      }
      if (!isFreed[byKind[a]]) isLeft = true;
    }
    return isLeft;
  }

  private tryPair(a: int, b: int): void {
    const { links } = this;
    const one = this.position.cellOf(a);
    const other = this.position.cellOf(b);
    if (!links.isBlockedAt(one)) links.survey(one);
    if (!links.isBlockedAt(other)) links.survey(other);
    this.work += 1;
    if (!links.linked(one, other) || this.ruledOut.has(a, b)) return;
    if (!this.position.areCounterparts(a, b)) return;
    this.free(a);
    this.free(b);
  }

  private free(tile: int): void {
    if (this.isFreed[tile]) return;
    this.isFreed[tile] = true;
    this.freed++;
    this.links.set(this.position.cellOf(tile), false);
  }
}
