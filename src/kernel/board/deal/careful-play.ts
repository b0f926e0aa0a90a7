import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { LooseGame } from "../rules/loose-game.ts";
import { firstOf, NO_PAIR, type Pair, PairStack, secondOf } from "../rules/pair.ts";
import { PairScan } from "../rules/pair-scan.ts";
import type { Position } from "../rules/position.ts";
import { playSafeMoves, ruleOut } from "../rules/safe-moves.ts";

const MOST_RUNS: int = 4;
const DEAD_ENDS_PER_RUN: int = 4;

/** A move that may lose: its place in the line, and how many pairs were known to lose before it. */
interface Risk {
  depth: int;
  losers: int;
}

/**
 * Tries to win a shuffle on which moves keep, as it lies. It makes every safe move before it risks
 * one, and at a dead end takes back risks until the position shows no deadlock. Each run begins with
 * the kinds that the last was left with. It is not the solver, which may improve: this decides levels.
 */
export class CarefulPlay {
  /** The moves so far, which win once `wins` has said so. */
  readonly line: Pair[] = [];
  private readonly position: Position;
  private readonly scan: PairScan;
  private readonly losers: PairStack = new PairStack();
  private readonly risks: Risk[] = [];
  private kinds: int[];

  constructor(position: Position, random: Random) {
    this.position = position;
    this.scan = new PairScan(position, "legal");
    this.kinds = indexes(position.roster.count.length);
    random.shuffle(this.kinds);
  }

  wins(): boolean {
    const { position, risks } = this;
    const loose = new LooseGame(position, this.losers);
    for (let deadEnds = 0; deadEnds < MOST_RUNS * DEAD_ENDS_PER_RUN; deadEnds++) {
      this.playOn();
      if (position.roster.size === 0) return true;
      if (risks.length > 0 && deadEnds % DEAD_ENDS_PER_RUN === DEAD_ENDS_PER_RUN - 1) {
        this.putLeftoversFirst();
        this.backTo(risks[0]);
        risks.length = 0;
        continue;
      }
      do {
        if (risks.length === 0) return false;
        const risk = takeLast(risks);
        const loser = this.line[risk.depth];
        this.backTo(risk);
        ruleOut(position, this.losers, loser);
      } while (loose.isDeadlocked());
    }
    return false;
  }

  private playOn(): void {
    const { position, line } = this;
    playSafeMoves(position, line);
    for (let pair = this.nextRisk(); pair !== NO_PAIR; pair = this.nextRisk()) {
      this.risks.push({ depth: line.length, losers: this.losers.size() });
      position.play(pair);
      line.push(pair);
      playSafeMoves(position, line);
    }
  }

  private nextRisk(): Pair {
    const { scan, losers } = this;
    const { count } = this.position.roster;
    for (const kind of this.kinds) {
      if (count[kind] === 0) continue;
      scan.overKind(kind);
      for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) {
        if (!losers.has(firstOf(pair), secondOf(pair))) return pair;
      }
    }
    return NO_PAIR;
  }

  private backTo(risk: Risk): void {
    this.position.rewind(risk.depth);
    this.line.length = risk.depth;
    this.losers.shrinkTo(risk.losers);
  }

  private putLeftoversFirst(): void {
    const left: int[] = [];
    const gone: int[] = [];
    for (const kind of this.kinds) {
      if (this.position.roster.count[kind] > 0) left.push(kind);
      else gone.push(kind);
    }
    left.reverse();
    this.kinds = left.concat(gone);
  }
}
