import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { LinkedKinds } from "../rules/linked-kinds.ts";
import { firstOf, NO_PAIR, type Pair, PairStack, secondOf } from "../rules/pair.ts";
import { PairScan } from "../rules/pair-scan.ts";
import type { Position } from "../rules/position.ts";
import { ruleOut, safePair, testsOfUnlinked } from "../rules/safe-moves.ts";
import { Deadlocks } from "./deadlocks.ts";

const MOST_RUNS: int = 4;
const DEAD_ENDS_PER_RUN: int = 4;
/** With no more matches than this, to test them all costs less than to watch for new links. */
const FEW_MATCHES: int = 60;

/** A move that may lose: its place in the line, and what was known before it. */
interface Risk {
  depth: int;
  losers: int;
  mayLink: boolean[];
}

/**
 * Tries to win a shuffle on which moves keep, as it lies. It makes every safe move before it risks
 * one, and at a dead end takes back risks until the position shows no deadlock. Each run begins with
 * the kinds that the last was left with. It is not the solver, which may improve: this decides levels.
 * So does its count of link tests, in which those that it spares count too.
 */
export class CarefulPlay {
  /** The moves so far, which win once `wins` has said so. */
  readonly line: Pair[] = [];
  private readonly position: Position;
  private readonly scan: PairScan;
  private readonly losers: PairStack = new PairStack();
  private readonly risks: Risk[] = [];
  private readonly linked: LinkedKinds;
  private kinds: int[];

  constructor(position: Position, random: Random) {
    this.position = position;
    this.scan = new PairScan(position, "legal");
    this.kinds = indexes(position.roster.count.length);
    random.shuffle(this.kinds);
    this.linked = new LinkedKinds(position, position.links);
    // Until some kind is found to have no link, nothing is watched and every kind is tested.
    if (position.opening.under.length > 0 || position.roster.matches <= 2 * FEW_MATCHES) return;
    for (const kind of this.kinds) this.linked.test(kind);
  }

  wins(): boolean {
    const { position, risks } = this;
    this.playOn();
    if (position.roster.size === 0) return true;
    const deadlocks = new Deadlocks(position, this.losers);
    for (let deadEnds = 1; deadEnds < MOST_RUNS * DEAD_ENDS_PER_RUN; deadEnds++) {
      if (risks.length > 0 && deadEnds % DEAD_ENDS_PER_RUN === 0) this.startAgain();
      else if (!this.retreats(deadlocks)) return false;
      this.playOn();
      if (position.roster.size === 0) return true;
    }
    return false;
  }

  private playOn(): void {
    this.playSafely();
    for (let pair = this.nextRisk(); pair !== NO_PAIR; pair = this.nextRisk()) {
      const mayLink = this.linked.mayLink.slice();
      this.risks.push({ depth: this.line.length, losers: this.losers.size(), mayLink });
      this.play(pair);
      this.playSafely();
    }
  }

  /** As `playSafeMoves`, but it passes over the kinds that have no link, and watches for new ones. */
  private playSafely(): void {
    const { position } = this;
    const { count } = position.roster;
    const { mayLink } = this.linked;
    let spared = 0;
    let kind = 0;
    for (let quiet = 0; quiet < count.length; ) {
      const pair = mayLink[kind] ? safePair(position, kind) : NO_PAIR;
      if (pair !== NO_PAIR) {
        this.play(pair);
        quiet = 0;
        continue;
      }
      if (!mayLink[kind]) spared += testsOfUnlinked(count[kind]);
      kind = kind + 1 === count.length ? 0 : kind + 1;
      quiet++;
    }
    position.linkTests += spared;
  }

  private nextRisk(): Pair {
    const { position, scan, losers } = this;
    const { count } = position.roster;
    const { mayLink } = this.linked;
    for (const kind of this.kinds) {
      if (!mayLink[kind] || count[kind] === 0) {
        // The scan would have tested every two of its tiles.
        position.linkTests += (count[kind] * count[kind] - count[kind]) >> 1;
        continue;
      }
      scan.overKind(kind);
      for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) {
        if (!losers.has(firstOf(pair), secondOf(pair))) return pair;
      }
    }
    return NO_PAIR;
  }

  private play(pair: Pair): void {
    const { position, linked } = this;
    const a = position.cellOf(firstOf(pair));
    const b = position.cellOf(secondOf(pair));
    position.play(pair);
    this.line.push(pair);
    if (position.roster.matches <= FEW_MATCHES) linked.stopWatching();
    if (!linked.isWatching) return;
    linked.noteFreed(a);
    linked.noteFreed(b);
    linked.catchUp([]);
    linked.test(position.roster.kindOf[firstOf(pair)]);
  }

  /** Takes back risks, and rules each out, until the position shows no deadlock or none is left. */
  private retreats(deadlocks: Deadlocks): boolean {
    const { risks, linked } = this;
    deadlocks.beginRetreat(linked.mayLink);
    while (risks.length > 0) {
      const risk = takeLast(risks);
      const undone = this.line.slice(risk.depth);
      this.backTo(risk);
      for (const pair of undone) deadlocks.noteReturn(pair);
      ruleOut(this.position, this.losers, undone[0]);
      if (!deadlocks.isDeadlocked(linked.mayLink)) return true;
    }
    return false;
  }

  private backTo(risk: Risk): void {
    this.position.rewind(risk.depth);
    this.line.length = risk.depth;
    this.losers.shrinkTo(risk.losers);
    this.linked.adopt(risk.mayLink);
  }

  /** Goes back to before the first risk, and puts first the kinds that were left over. */
  private startAgain(): void {
    const left: int[] = [];
    const gone: int[] = [];
    for (const kind of this.kinds) {
      if (this.position.roster.count[kind] > 0) left.push(kind);
      else gone.push(kind);
    }
    left.reverse();
    this.kinds = left.concat(gone);
    this.backTo(this.risks[0]);
    this.risks.length = 0;
  }
}
