import type { float, int } from "../../prelude/numbers.ts";
import { LooseGame } from "../rules/loose-game.ts";
import { NO_PAIR, type Pair, PairStack, pairOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { playSafeMoves, ruleOut } from "../rules/safe-moves.ts";
import type { Verdict } from "../types.ts";
import { DeadPositions } from "./dead-positions.ts";
import { MoveOrder } from "./move-order.ts";

/** A step is one move tried, or this many link tests or their equal. */
const WORK_PER_STEP: int = 256;
const WORK_PER_TILE_MOVED: int = 4;
/** With more matches than this, a deadlock is too rare and too slow to look for. */
const DEADLOCK_MATCHES: int = 4096;
/** The shortest run gives up after this many dead ends. */
const DEAD_ENDS_PER_RUN: int = 16;

export interface Outcome {
  verdict: Verdict;
  /** The tiles of the solution, if the verdict is `solvable`. */
  pairs: Pair[];
  steps: float;
}

/** Decides a position within `budget` steps, and leaves it as it was. */
export function search(position: Position, budget: float): Outcome {
  const searching = new Search(position, budget);
  return searching.decide();
}

/** A position on the current line of play, and how far its moves have been tried. */
class Branch {
  readonly mark: int;
  /** The lengths of the line and of the ruled-out pairs at this position. */
  readonly depth: int;
  readonly ruledOut: int;
  readonly wasKnownDead: boolean;
  hasMoves: boolean;
  // The pair tried last: a rank in the order of kinds, and two places among that kind's tiles.
  rank: int = 0;
  first: int = 0;
  second: int = 0;

  constructor(mark: int, depth: int, ruledOut: int, wasKnownDead: boolean) {
    this.mark = mark;
    this.depth = depth;
    this.ruledOut = ruledOut;
    this.wasKnownDead = wasKnownDead;
    this.hasMoves = !wasKnownDead;
  }
}

/**
 * Depth-first search, on a stack of its own, in runs of growing length.
 *
 * An early mistake shows only deep in the game, so one long search can drown below it. Each run
 * therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
 * run has proved dead stays so, and a run that finishes is a proof.
 */
class Search {
  private readonly position: Position;
  private readonly budget: float;
  private readonly workBefore: float;
  private readonly order: MoveOrder;
  private readonly dead: DeadPositions;
  private readonly line: Pair[] = [];
  /** Where moves keep: pairs that no solution from here on plays. */
  private readonly ruledOut: PairStack = new PairStack();
  private readonly loose: LooseGame;
  private movesTried: float = 0;

  constructor(position: Position, budget: float) {
    this.position = position;
    this.budget = budget;
    this.workBefore = workOn(position);
    this.order = new MoveOrder(position.roster);
    this.dead = new DeadPositions(position);
    this.loose = new LooseGame(position, this.ruledOut);
  }

  decide(): Outcome {
    const mark = this.position.mark();
    let runs = 0;
    while (true) {
      runs++;
      const verdict = this.run(DEAD_ENDS_PER_RUN * lengthOfRun(runs));
      this.position.rewind(mark);
      if (verdict !== "undecided" || this.steps() >= this.budget) {
        return { verdict, pairs: this.line, steps: Math.min(this.steps(), this.budget) };
      }
      this.line.length = 0;
      this.ruledOut.shrinkTo(0);
      this.order.reorder();
    }
  }

  private run(mostDeadEnds: int): Verdict {
    const { position } = this;
    const stack = [this.enter()];
    let deadEnds = 0;
    while (position.roster.size > 0) {
      const branch = stack[stack.length - 1];
      const pair = branch.hasMoves ? this.nextPair(branch) : NO_PAIR;
      if (this.steps() >= this.budget || deadEnds === mostDeadEnds) return "undecided";
      if (pair !== NO_PAIR) {
        this.movesTried += 1;
        position.play(pair);
        this.line.push(pair);
        stack.push(this.enter());
        continue;
      }
      if (!branch.wasKnownDead) {
        if (deadEnds === 0) this.order.blameLeftovers(position.roster);
        deadEnds++;
        this.dead.addCurrent();
      }
      stack.pop();
      if (stack.length === 0) return "unsolvable";
      this.ruledOut.shrinkTo(branch.ruledOut);
      this.retreatTo(stack[stack.length - 1]);
    }
    return "solvable";
  }

  private enter(): Branch {
    const { position, line } = this;
    if (position.movesKeep) playSafeMoves(position, line);
    return new Branch(position.mark(), line.length, this.ruledOut.size(), this.dead.hasCurrent());
  }

  /** Finds the branch's moves one at a time, because a large board can have millions. */
  private nextPair(branch: Branch): Pair {
    const { kinds, tilesOf } = this.order;
    const { count } = this.position.roster;
    while (branch.rank < kinds.length) {
      const kind = kinds[branch.rank];
      const pair = count[kind] === 0 ? NO_PAIR : this.nextPairAmong(tilesOf[kind], branch);
      if (pair !== NO_PAIR) return pair;
      branch.rank++;
      branch.first = 0;
      branch.second = 0;
    }
    return NO_PAIR;
  }

  private nextPairAmong(tiles: readonly int[], branch: Branch): Pair {
    const { position } = this;
    for (let first = branch.first; first < tiles.length - 1; first++) {
      const a = tiles[first];
      if (!position.isInPlay(a)) continue;
      const tried = first === branch.first ? branch.second : first;
      for (let second = tried + 1; second < tiles.length; second++) {
        const b = tiles[second];
        if (!position.isInPlay(b) || !position.isLegal(a, b) || this.ruledOut.has(a, b)) continue;
        branch.first = first;
        branch.second = second;
        return pairOf(a, b);
      }
    }
    return NO_PAIR;
  }

  /** Goes back to a branch whose last move has been proved to lose. */
  private retreatTo(branch: Branch): void {
    const { position, line } = this;
    const loser = line[branch.depth];
    position.rewind(branch.mark);
    line.length = branch.depth;
    if (!position.movesKeep) return;
    ruleOut(position, this.ruledOut, loser);
    if (position.roster.matches > DEADLOCK_MATCHES) return;
    if (this.loose.isDeadlocked()) branch.hasMoves = false;
  }

  private steps(): float {
    const work = workOn(this.position) - this.workBefore + this.dead.work + this.loose.work;
    return this.movesTried + Math.floor(work / WORK_PER_STEP);
  }
}

function workOn(position: Position): float {
  return position.linkTests + WORK_PER_TILE_MOVED * position.tilesMoved;
}

/** 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one. */
function lengthOfRun(run: int): int {
  let length = 1;
  while (run % (2 * length) === 0) length *= 2;
  return length;
}
