import { scaleOfAttempt } from "../../core/restarts.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { LooseGame } from "../rules/loose-game.ts";
import { firstOf, NO_PAIR, type Pair, PairStack, secondOf } from "../rules/pair.ts";
import { PairScan } from "../rules/pair-scan.ts";
import type { Position } from "../rules/position.ts";
import { playSafeMoves, ruleOut } from "../rules/safe-moves.ts";
import type { Verdict } from "../types.ts";
import { DeadPositions } from "./dead-positions.ts";
import { MoveOrder } from "./move-order.ts";
import { WORK_PER_STEP, workOn } from "./steps.ts";

/** With more matches than this, a deadlock is too rare and too slow to look for. */
const DEADLOCK_MATCHES: int = 4096;
/** The shortest run gives up after this many dead ends. */
const DEAD_ENDS_PER_RUN: int = 16;
/** Where moves keep, a run seldom meets a position twice, and most boards take no more runs than this. */
const FORGETFUL_RUNS: int = 4;

export interface Outcome {
  verdict: Verdict;
  /** The tiles of the solution, if the verdict is `solvable`. */
  pairs: Pair[];
  steps: float;
}

/** Decides a position within `budget` steps, and leaves it as it was. */
export function search(position: Position, budget: float): Outcome {
  const mark = position.mark();
  const searching = new Search(position, new DeadPositions(position));
  const verdict = searching.advance(budget);
  position.rewind(mark);
  return { verdict, pairs: searching.line, steps: Math.min(searching.steps(), budget) };
}

/** A position on the current line of play, and how far its moves have been tried. */
class Branch {
  readonly mark: int;
  /** The lengths of the line and of the ruled-out pairs at this position. */
  readonly depth: int;
  readonly ruledOut: int;
  readonly wasKnownDead: boolean;
  /** Whether a move has lost here, so that a deadlock is worth looking for before the next. */
  isSuspect: boolean = false;
  /** How many kinds have been begun on, in the run's order. The scan is among the last one's tiles. */
  kindsBegun: int = 0;
  readonly scan: PairScan;

  constructor(mark: int, depth: int, ruledOut: int, wasKnownDead: boolean, scan: PairScan) {
    this.mark = mark;
    this.depth = depth;
    this.ruledOut = ruledOut;
    this.wasKnownDead = wasKnownDead;
    this.scan = scan;
  }
}

/**
 * Depth-first search, in runs of growing length. Its stack is its own, so it can stop at any step and
 * go on later.
 *
 * An early mistake shows only deep in the game, so one long search can drown below it. Each run
 * therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
 * run has proved dead is kept for the later ones, and a run that finishes is a proof.
 */
export class Search {
  /** The moves from the first position to the one in hand: in the end, a solution. */
  readonly line: Pair[] = [];
  /** The line that has come nearest to winning. Its first move is not known to lose. */
  longest: Pair[] = [];
  private readonly position: Position;
  private readonly origin: int;
  private readonly order: MoveOrder;
  private readonly dead: DeadPositions;
  private readonly stack: Branch[] = [];
  /** Where moves keep: pairs that no solution from here on plays. */
  private readonly ruledOut: PairStack = new PairStack();
  private readonly loose: LooseGame;
  private runs: int = 0;
  private deadEnds: int = 0;
  private budget: float = 0;
  private movesTried: float = 0;
  // Others may use the position and the dead ones between two calls, and their work is not counted.
  private ownWork: float = 0;
  private othersWork: float = 0;

  constructor(position: Position, dead: DeadPositions) {
    this.position = position;
    this.origin = position.mark();
    this.order = new MoveOrder(position.roster);
    this.dead = dead;
    this.loose = new LooseGame(position, this.ruledOut);
  }

  /** Searches for `budget` more steps. The position must be at the end of `line`, and is left so. */
  advance(budget: float): Verdict {
    this.budget += budget;
    this.othersWork = this.allWork() - this.ownWork;
    if (this.runs === 0) this.startRun();
    const verdict = this.explore();
    this.ownWork = this.allWork() - this.othersWork;
    this.noteLine();
    return verdict;
  }

  steps(): float {
    return this.movesTried + Math.floor((this.allWork() - this.othersWork) / WORK_PER_STEP);
  }

  private explore(): Verdict {
    const { position, stack } = this;
    while (position.roster.size > 0) {
      if (this.steps() >= this.budget) return "undecided";
      const branch = stack[stack.length - 1];
      const pair = branch.wasKnownDead ? NO_PAIR : this.nextPair(branch);
      if (pair !== NO_PAIR && !(branch.isSuspect && this.loose.isDeadlocked())) {
        this.movesTried += 1;
        position.play(pair);
        this.line.push(pair);
        stack.push(this.enter());
        continue;
      }
      this.abandon(branch);
      if (stack.length === 0) return "unsolvable";
      this.retreatTo(stack[stack.length - 1]);
      if (this.deadEnds === DEAD_ENDS_PER_RUN * scaleOfAttempt(this.runs)) this.startRun();
    }
    return "solvable";
  }

  private startRun(): void {
    if (this.runs > 0) this.order.reorder();
    this.runs++;
    this.deadEnds = 0;
    this.position.rewind(this.origin);
    this.line.length = 0;
    this.ruledOut.shrinkTo(0);
    this.stack.length = 0;
    this.stack.push(this.enter());
  }

  /** Gives up the branch in hand, all of whose moves lose. */
  private abandon(branch: Branch): void {
    if (!branch.wasKnownDead) {
      if (this.deadEnds === 0) this.order.blameLeftovers(this.position.roster);
      this.deadEnds++;
      if (!this.position.movesKeep || this.runs > FORGETFUL_RUNS) this.dead.addCurrent();
      this.noteLine();
    }
    this.stack.pop();
    this.ruledOut.shrinkTo(branch.ruledOut);
    const { line, longest } = this;
    if (this.stack.length === 1 && longest.length > 0 && longest[0] === line[0]) longest.length = 0;
  }

  private noteLine(): void {
    if (this.line.length > this.longest.length) this.longest = this.line.slice();
  }

  private enter(): Branch {
    const { position, line } = this;
    if (position.movesKeep) playSafeMoves(position, line);
    const scan = new PairScan(position, "legal");
    return new Branch(
      position.mark(),
      line.length,
      this.ruledOut.size(),
      this.dead.hasCurrent(),
      scan,
    );
  }

  private nextPair(branch: Branch): Pair {
    const { kinds, tilesOf } = this.order;
    const { count } = this.position.roster;
    const { scan } = branch;
    while (true) {
      for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) {
        if (!this.ruledOut.has(firstOf(pair), secondOf(pair))) return pair;
      }
      let rank = branch.kindsBegun;
      while (rank < kinds.length && count[kinds[rank]] === 0) rank++;
      if (rank === kinds.length) return NO_PAIR;
      branch.kindsBegun = rank + 1;
      const tiles = tilesOf[kinds[rank]];
      scan.over(tiles, 0, tiles.length);
    }
  }

  /** Goes back to a branch whose last move has been proved to lose. */
  private retreatTo(branch: Branch): void {
    const { position, line } = this;
    const loser = line[branch.depth];
    position.rewind(branch.mark);
    line.length = branch.depth;
    if (!position.movesKeep) return;
    ruleOut(position, this.ruledOut, loser);
    branch.isSuspect = position.roster.matches <= DEADLOCK_MATCHES;
  }

  private allWork(): float {
    return workOn(this.position) + this.dead.work() + this.loose.work;
  }
}
