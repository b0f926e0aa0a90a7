import { defaulted, optionsOf, type Schema, UNBOUNDED, whole } from "../../core/schema.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { countAllTiles, type Grid } from "../rules/grid.ts";
import type { Pair } from "../rules/pair.ts";
import { Cursor, sharedLength } from "../solver/cursor.ts";
import { DeadPositions } from "../solver/dead-positions.ts";
import { Inquiry } from "../solver/inquiry.ts";
import { simpleFlaw } from "../solver/simple-flaws.ts";
import type { Verdict } from "../types.ts";
import { followPlan } from "./plan.ts";

/** Enough to win nearly every position that can be won. A caller with a frame to keep gives less. */
export const HINT_BUDGET: int = 20_000;
export const ADVICE_OPTIONS: Schema = optionsOf([
  defaulted("budget", whole(0, UNBOUNDED), HINT_BUDGET, "how many steps the search may take"),
]);

/** Enough to ask about every move of a position in turn. */
const MOST_INQUIRIES: int = 64;

export interface Advice {
  verdict: Verdict;
  /** From the opening: a line that wins, or the most promising one, or none if the position is lost. */
  line: Pair[];
}

/**
 * Answers questions about the positions of one table, each named by the line that leads to it. It
 * keeps its latest inquiries open, and what one proves lost is known to all.
 */
export class Advisor {
  private readonly opening: Grid;
  private readonly tiles: int;
  // Made at the first question that the plan does not answer.
  private cursor: Cursor | undefined = undefined;
  private dead: DeadPositions | undefined = undefined;
  /** The last one asked is last. */
  private inquiries: Inquiry[] = [];

  constructor(opening: Grid) {
    this.opening = opening;
    this.tiles = countAllTiles(opening);
  }

  /** Spends up to `budget` steps on a position, unless `plan` passes through it or can be adapted. */
  advise(root: readonly Pair[], plan: Pair[], budget: float): Advice {
    if (2 * plan.length === this.tiles && passesThrough(plan, root)) {
      return { verdict: "solvable", line: plan };
    }
    const inquiry = this.recall(root) ?? this.open(root.slice(), plan);
    this.inquiries.push(inquiry);
    if (this.inquiries.length > MOST_INQUIRIES) this.inquiries = this.inquiries.slice(1);
    inquiry.advance(budget);
    const advice: Advice = { verdict: inquiry.verdict, line: [] };
    if (inquiry.verdict !== "unsolvable") advice.line = inquiry.line;
    return advice;
  }

  /** Takes the inquiry into this position out of the list, if it is there. */
  private recall(root: readonly Pair[]): Inquiry | undefined {
    const { inquiries } = this;
    for (let at = 0; at < inquiries.length; at++) {
      const inquiry = inquiries[at];
      if (inquiry.root.length !== root.length || !passesThrough(inquiry.root, root)) continue;
      this.inquiries = inquiries.slice(0, at).concat(inquiries.slice(at + 1));
      return inquiry;
    }
    return undefined;
  }

  private open(root: readonly Pair[], plan: readonly Pair[]): Inquiry {
    const cursor = this.cursor ?? new Cursor(this.opening);
    const dead = this.dead ?? new DeadPositions(cursor.position);
    this.cursor = cursor;
    this.dead = dead;
    cursor.goTo(root, root.length);
    followPlan(cursor, plan);
    let lead = cursor.line.slice();
    for (const earlier of this.inquiries) {
      if (earlier.line.length > lead.length && passesThrough(earlier.line, root))
        lead = earlier.line;
    }
    const inquiry = new Inquiry(cursor, dead, root, lead);
    if (2 * lead.length === this.tiles) inquiry.verdict = "solvable";
    else if (simpleFlaw(cursor.position, []) !== undefined) inquiry.verdict = "unsolvable";
    return inquiry;
  }
}

function passesThrough(line: readonly Pair[], root: readonly Pair[]): boolean {
  return sharedLength(line, root) === root.length;
}
