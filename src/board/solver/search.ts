import { createRandom, type Random } from "../../core/random.ts";
import { GONE, type Position } from "../position.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../roster.ts";
import type { Verdict } from "../types.ts";
import { DeadPositions } from "./dead-positions.ts";
import { isDeadlocked } from "./deadlock.ts";
import { playSafeMoves } from "./safe-moves.ts";

const WORK_PER_STEP = 256;
/** With more matches than this, a deadlock is too rare and too slow to look for. */
const DEADLOCK_MATCHES = 4096;
/** The shortest run gives up after this many dead ends. */
const DEAD_ENDS_PER_RUN = 16;

export interface Outcome {
  verdict: Verdict;
  /** The tiles of the solution, if the verdict is `"solvable"`. */
  pairs: Pair[];
  steps: number;
}

/** A position on the current line of play, and how far its moves have been tried. */
interface Branch {
  /** The lengths of the journal, the line and the list of ruled-out pairs at this position. */
  readonly mark: number;
  readonly depth: number;
  readonly ruledOut: number;
  /** The pair tried last: a rank in the order of kinds, and two places among that kind's tiles. */
  rank: number;
  first: number;
  second: number;
}

/** Decides a position within `budget` steps, and leaves it as it was. */
export function search(position: Position, budget: number): Outcome {
  return new Search(position, budget).decide();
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
  private readonly budget: number;
  private readonly workBefore: number;
  private readonly hasGravity: boolean;
  private readonly random: Random = createRandom("", "solve");
  private readonly dead: DeadPositions;
  /** The tiles of each kind that were in play at the start; the kinds in the order to try them. */
  private readonly kinds: { tiles: number[]; kind: number; blame: number }[];
  private readonly line: Pair[] = [];
  /** Without gravity: pairs that no solution from here on plays, with the order of their proofs. */
  private readonly isRuledOut = new Set<Pair>();
  private readonly ruledOut: Pair[] = [];
  private movesTried = 0;

  constructor(position: Position, budget: number) {
    const { byKind, start, count } = position.roster;
    this.position = position;
    this.budget = budget;
    this.workBefore = position.work;
    this.hasGravity = position.passes.length > 0;
    this.dead = new DeadPositions(position);
    this.kinds = count.map((size, kind) => ({
      tiles: byKind.slice(start[kind], start[kind] + size).sort((a, b) => a - b),
      kind,
      blame: 0,
    }));
  }

  decide(): Outcome {
    const mark = this.position.journal.length;
    for (let run = 1; ; run++) {
      // run & -run is 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one.
      const verdict = this.run(DEAD_ENDS_PER_RUN * (run & -run));
      this.position.rewind(mark);
      if (verdict !== "undecided" || this.steps() >= this.budget) {
        return { verdict, pairs: this.line, steps: Math.min(this.steps(), this.budget) };
      }
      this.line.length = 0;
      this.forgetRuledOut(0);
      this.reorder();
    }
  }

  private run(maxDeadEnds: number): Verdict {
    const { position, line } = this;
    const stack = [this.enter()];
    let deadEnds = 0;
    while (position.roster.size > 0) {
      const branch = stack[stack.length - 1];
      const pair = this.nextPair(branch);
      if (this.steps() >= this.budget || deadEnds === maxDeadEnds) return "undecided";
      if (pair !== NO_PAIR) {
        this.movesTried++;
        position.play(pair);
        line.push(pair);
        stack.push(this.enter());
        continue;
      }
      if (branch.rank === this.kinds.length) {
        if (deadEnds++ === 0) this.blameLeftovers();
        this.dead.addCurrent();
      }
      stack.pop();
      if (stack.length === 0) return "unsolvable";
      this.forgetRuledOut(branch.ruledOut);
      this.retreatTo(stack[stack.length - 1]);
    }
    return "solvable";
  }

  private enter(): Branch {
    const { position, line } = this;
    if (!this.hasGravity) playSafeMoves(position, line);
    return {
      mark: position.journal.length,
      depth: line.length,
      ruledOut: this.ruledOut.length,
      // A position known to be dead starts past its last move.
      rank: this.dead.hasCurrent() ? this.kinds.length + 1 : 0,
      first: 0,
      second: 0,
    };
  }

  /** Finds the branch's moves one at a time, because a large board can have millions. */
  private nextPair(branch: Branch): Pair {
    const { position, kinds, isRuledOut } = this;
    const { cellOf, roster } = position;
    let { rank, first, second } = branch;
    for (; rank < kinds.length; rank++, first = 0, second = 0) {
      const { tiles, kind } = kinds[rank];
      if (roster.count[kind] === 0) continue;
      for (; first < tiles.length - 1; second = ++first) {
        if (cellOf[tiles[first]] === GONE) continue;
        while (++second < tiles.length) {
          if (cellOf[tiles[second]] === GONE || !position.linked(tiles[first], tiles[second]))
            continue;
          const pair = pairOf(tiles[first], tiles[second]);
          if (isRuledOut.size > 0 && isRuledOut.has(pair)) continue;
          branch.rank = rank;
          branch.first = first;
          branch.second = second;
          return pair;
        }
      }
    }
    branch.rank = rank;
    return NO_PAIR;
  }

  /** Goes back to a branch whose last move has been proved to lose. */
  private retreatTo(branch: Branch): void {
    const { mark, depth, rank } = branch;
    const { position, line } = this;
    const loser = line[depth];
    position.rewind(mark);
    line.length = depth;
    if (this.hasGravity) return;
    // A solution that played this pair later could have played it now, as links never break.
    this.ruleOut(loser);
    const { tiles } = this.kinds[rank];
    const rest = tiles.filter(
      (tile) =>
        position.cellOf[tile] !== GONE && tile !== firstOf(loser) && tile !== secondOf(loser),
    );
    if (rest.length === 2) this.ruleOut(pairOf(rest[0], rest[1]));
    if (position.roster.matches > DEADLOCK_MATCHES) return;
    if (isDeadlocked(position, this.isRuledOut)) branch.rank = this.kinds.length;
  }

  private ruleOut(pair: Pair): void {
    if (this.isRuledOut.has(pair)) return;
    for (const either of [pair, pairOf(secondOf(pair), firstOf(pair))]) {
      this.isRuledOut.add(either);
      this.ruledOut.push(either);
    }
  }

  private forgetRuledOut(kept: number): void {
    while (this.ruledOut.length > kept) this.isRuledOut.delete(this.ruledOut.pop() as Pair);
  }

  /** Old blame fades, and some noise keeps the runs from repeating each other. */
  private blameLeftovers(): void {
    const { count } = this.position.roster;
    for (const entry of this.kinds) {
      const isLeft = count[entry.kind] > 0;
      entry.blame = entry.blame / 2 + (isLeft ? 1 : 0) + this.random.fraction();
    }
  }

  private reorder(): void {
    for (const { tiles } of this.kinds) this.random.shuffle(tiles);
    this.kinds.sort((a, b) => b.blame - a.blame || a.kind - b.kind);
  }

  private steps(): number {
    return this.movesTried + Math.floor((this.position.work - this.workBefore) / WORK_PER_STEP);
  }
}
