import { indexes } from "../../../core/order.ts";
import { Random } from "../../../core/random.ts";
import { scaleOfAttempt } from "../../../core/restarts.ts";
import type { int } from "../../../prelude/numbers.ts";
import { LooseGame } from "../../rules/loose-game.ts";
import { firstOf, NO_PAIR, type Pair, PairStack, secondOf } from "../../rules/pair.ts";
import { PairScan } from "../../rules/pair-scan.ts";
import type { Position } from "../../rules/position.ts";
import { playSafeMoves } from "../../rules/safe-moves.ts";
import type { Verdict } from "../../types.ts";
import { searchSteps, workOfPlay } from "../work.ts";
import { LostBlanks } from "./lost-blanks.ts";

const BUDGET: int = 100_000;
/** With more pairs of tiles than this, a deadlock is too rare and too slow to look for. */
const DEADLOCK_MATCHES: int = 4096;
/** The shortest run gives up after this many dead ends. */
const DEAD_ENDS_PER_RUN: int = 16;

/** A position on the current line of play, and how far its moves have been tried. */
interface Fork {
  mark: int;
  /** The lengths of the line and of the ruled-out pairs at this position. */
  depth: int;
  ruledOut: int;
  wasKnownLost: boolean;
  hasMoves: boolean;
  /** Its moves, as far as they have been tried. */
  scan: PairScan;
}

/**
 * Searches for an order in which to clear a blank board, whose tiles are all alike. The order that it
 * finds decides a level, so it is not the solver, which may improve. That one explains the method.
 */
export class ClearingSearch {
  /** The clearing, once the verdict is `solvable`. */
  readonly line: Pair[] = [];
  private readonly position: Position;
  private readonly random: Random = new Random("", "solve");
  private readonly lost: LostBlanks;
  private readonly ruledOut: PairStack = new PairStack();
  private readonly loose: LooseGame;
  private readonly order: int[];
  private movesTried: int = 0;

  constructor(position: Position) {
    this.position = position;
    this.lost = new LostBlanks(position);
    this.loose = new LooseGame(position, this.ruledOut);
    this.order = indexes(position.roster.size);
  }

  decide(): Verdict {
    let runs = 0;
    while (true) {
      runs++;
      const verdict = this.run(DEAD_ENDS_PER_RUN * scaleOfAttempt(runs));
      this.position.rewind(0);
      if (verdict !== "undecided" || this.isSpent()) return verdict;
      this.line.length = 0;
      this.ruledOut.shrinkTo(0);
      this.random.shuffle(this.order);
    }
  }

  private run(mostDeadEnds: int): Verdict {
    const stack = [this.enter()];
    let deadEnds = 0;
    while (this.position.roster.size > 0) {
      const fork = stack[stack.length - 1];
      const pair = fork.hasMoves ? this.nextPair(fork) : NO_PAIR;
      if (this.isSpent() || deadEnds === mostDeadEnds) return "undecided";
      if (pair !== NO_PAIR) {
        this.movesTried++;
        this.position.play(pair);
        this.line.push(pair);
        stack.push(this.enter());
        continue;
      }
      if (!fork.wasKnownLost) {
        // The later shuffles, and so the levels, depend on this draw.
        if (deadEnds === 0) this.random.fraction();
        deadEnds++;
        this.lost.addCurrent();
      }
      stack.pop();
      if (stack.length === 0) return "unsolvable";
      this.ruledOut.shrinkTo(fork.ruledOut);
      this.retreatTo(stack[stack.length - 1]);
    }
    return "solvable";
  }

  private enter(): Fork {
    if (this.position.movesKeep) playSafeMoves(this.position, this.line);
    const scan = new PairScan(this.position, "legal");
    scan.over(this.order, 0, this.order.length);
    const wasKnownLost = this.lost.hasCurrent();
    return {
      mark: this.position.mark(),
      depth: this.line.length,
      ruledOut: this.ruledOut.size(),
      wasKnownLost,
      hasMoves: !wasKnownLost,
      scan,
    };
  }

  private nextPair(fork: Fork): Pair {
    const { scan } = fork;
    for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) {
      if (!this.ruledOut.has(firstOf(pair), secondOf(pair))) return pair;
    }
    return NO_PAIR;
  }

  private retreatTo(fork: Fork): void {
    const { position, line, ruledOut } = this;
    const { roster } = position;
    const a = firstOf(line[fork.depth]);
    const b = secondOf(line[fork.depth]);
    position.rewind(fork.mark);
    line.length = fork.depth;
    if (!position.movesKeep) return;
    ruledOut.add(a, b);
    if (roster.matches <= DEADLOCK_MATCHES && this.loose.isDeadlocked()) fork.hasMoves = false;
  }

  private isSpent(): boolean {
    const work = workOfPlay(this.position) + this.loose.work + this.lost.work;
    return searchSteps(this.movesTried, work) >= BUDGET;
  }
}
