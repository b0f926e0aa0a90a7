/** Adds pairs to a game, so that a position that could be won still can. */
import { MOST_SIDE } from "../../core/limits.ts";
import { readOptions } from "../../core/options.ts";
import type { Random } from "../../core/random.ts";
import { gaveUp, impossible, invalid, Refusal, say } from "../../core/refusal.ts";
import {
  defaulted,
  listOf,
  optional,
  optionsOf,
  type Schema,
  sized,
  UNBOUNDED,
  whole,
  worded,
} from "../../core/schema.ts";
import { type float, type int, MOST_INT } from "../../prelude/numbers.ts";
import { asChecked, type Value } from "../../prelude/values.ts";
import { EMPTY, type Grid } from "../rules/grid.ts";
import { counterpartOf } from "../rules/match.ts";
import { Numbering } from "../rules/numbering.ts";
import { movesOf } from "../rules/referee.ts";
import type { Board, Verdict } from "../types.ts";
import { Advisor, HINT_BUDGET } from "./advisor.ts";
import { ANY_DISTANCE, APART, Sowing } from "./sowing.ts";
import type { Table } from "./table.ts";
import type { Timeline } from "./timeline.ts";
import type { SavedStep, Tile } from "./types.ts";
import { Vacancies } from "./vacancies.ts";

export const SPAWN_OPTIONS: Schema = optionsOf([
  defaulted("pairs", whole(1, UNBOUNDED), 1, "how many pairs to add"),
  optional(
    "kinds",
    worded(sized(listOf(whole(1, MOST_INT)), 1, MOST_SIDE * MOST_SIDE), "a-list-of-some"),
    "the kinds to draw from; those that the board began with unless given",
  ),
]);

/** The steps that the solver has for each sowing, round by round. */
const BUDGETS: readonly int[] = [200, 1000, 5000];
/** For one more round, where the position is known to be winnable. */
const LAST_BUDGET: int = 80_000;
/** A round ends after so many sowings, or so many that spent their budget. */
const MOST_SOWINGS: int = 32;
const MOST_UNDECIDED: int = 6;
/** Or sooner, once those have had so many tiles between them. */
const MOST_UNDECIDED_TILES: int = 2400;
/** Once a sowing is known to do, one that is better spread is sought only this many times more. */
const SPREAD_TRIES: int = 6;

/** The step that adds the pairs which a caller asks for. */
export function spawnStep(
  timeline: Timeline,
  start: Board,
  given: Value,
  random: Random,
): SavedStep | Refusal {
  const options = readOptions(SPAWN_OPTIONS, given, "spawn-options");
  if (options instanceof Refusal) return options;
  const grid = timeline.table.position.grid();
  const offered = options.has("kinds")
    ? asChecked<int[]>(options.value("kinds"))
    : start.cells.concat(start.under ?? []);
  const kinds = kindsAmong(grid, offered);
  if (kinds.length === 0) return invalid("no-kinds", {}, [["kinds"]]);
  const pairs = options.number("pairs");
  let empty = 0;
  for (const value of grid.cells) {
    if (value === EMPTY) empty++;
  }
  if (2 * pairs > empty) {
    return impossible("no-room", { pairs, cause: say("too-few-empty", { empty }) }, [["pairs"]]);
  }
  const spawner = new Spawner(timeline, kinds, options.whole("pairs"), random);
  const step = spawner.find();
  if (step !== undefined) return step;
  // Where a hint finds no win there is none to show, and a longer search would mostly stall a lost game.
  if (timeline.consult(HINT_BUDGET).verdict !== "solvable") return spawner.anyStep();
  const last = spawner.findWithin(LAST_BUDGET);
  if (last !== undefined) return last;
  return gaveUp("no-room", { pairs, cause: say("no-winnable-place", {}) }, [["pairs"]]);
}

/** Each kind that can be matched, once. */
function kindsAmong(grid: Grid, values: readonly int[]): int[] {
  const kinds = new Numbering(values.length);
  for (const value of values) {
    if (value > EMPTY && counterpartOf(grid, value) !== EMPTY) kinds.numberOf(value);
  }
  return kinds.values;
}

/**
 * Tries sowings until one is known to do. Most often the first is made of moves played backwards,
 * which needs no search. Any other must be solved. It never looks at what hints have found, so that
 * a replay or a restored game gets the same tiles.
 */
class Spawner {
  private readonly timeline: Timeline;
  private readonly table: Table;
  private readonly grid: Grid;
  private readonly kinds: int[];
  private readonly pairs: int;
  private readonly random: Random;
  private readonly vacancies: Vacancies;
  /** Whether to take the new pairs again would leave the other tiles and the gravity as they are. */
  private readonly isReversible: boolean;
  private sowings: int = 0;

  constructor(timeline: Timeline, kinds: int[], pairs: int, random: Random) {
    const grid = timeline.table.position.grid();
    const vacancies = new Vacancies(grid);
    this.timeline = timeline;
    this.table = timeline.table;
    this.grid = grid;
    this.kinds = kinds;
    this.pairs = pairs;
    this.random = random;
    this.vacancies = vacancies;
    this.isReversible = pairs % grid.gravities.length === 0 && vacancies.isCalm(grid.cells);
  }

  /** A step that keeps a win if there is one to keep, unless none is found. */
  find(): SavedStep | undefined {
    const { table } = this;
    const advisor = new Advisor(table.position.opening);
    for (const budget of BUDGETS) {
      const step = this.findWithin(budget) ?? this.retrace();
      if (step !== undefined) return step;
      const { verdict } = advisor.advise(table.line, table.plan, budget);
      if (verdict === "unsolvable") return this.anyStep();
    }
    return undefined;
  }

  anyStep(): SavedStep {
    return this.stepOf(this.sow(0));
  }

  /** One round. */
  findWithin(budget: float): SavedStep | undefined {
    const tiles = this.table.position.roster.size + 2 * this.pairs;
    let best: SavedStep | undefined;
    let left = MOST_SOWINGS;
    let patience = Math.min(MOST_UNDECIDED, Math.ceil(MOST_UNDECIDED_TILES / tiles));
    while (left > 0 && patience > 0) {
      left--;
      const sowing = this.sow(this.sowings);
      this.sowings++;
      const isSpread = 2 * sowing.closePairs < this.pairs;
      if (best !== undefined && !isSpread) continue;
      const step = this.stepOf(sowing);
      const isSure = this.isReversible && sowing.linkedPairs === this.pairs;
      const verdict: Verdict = isSure ? "solvable" : this.solve(step, budget);
      if (verdict === "undecided") patience--;
      if (verdict !== "solvable") continue;
      if (isSpread) return step;
      best = step;
      left = SPREAD_TRIES;
    }
    return best;
  }

  /** Chance seldom fills a board to the brim. Where nothing slides, the game's own moves do, played backwards. */
  private retrace(): SavedStep | undefined {
    if (!this.table.position.movesKeep) return undefined;
    const { steps } = this.timeline;
    const sowing = new Sowing(this.grid, this.vacancies, this.random);
    for (let at = this.timeline.taken() - 1; at >= 0; at--) {
      if (steps[at].action === "play") sowing.sowAt(steps[at].cells[0], steps[at].cells[1]);
      if (sowing.linkedPairs === this.pairs) return this.stepOf(sowing);
    }
    return undefined;
  }

  /** Every other try links its pairs. One in four of them all lets pairs lie side by side, which may be the only way. */
  private sow(tries: int): Sowing {
    const sowing = new Sowing(this.grid, this.vacancies, this.random);
    let left = this.pairs;
    while (left > 0 && tries % 2 === 0 && sowing.sowLinked()) left--;
    for (; left > 0; left--) sowing.sowAnywhere(tries % 4 === 3 ? ANY_DISTANCE : APART);
    return sowing;
  }

  /** Gives the pairs their kinds, as evenly as can be, and lists first the one that was laid last. */
  private stepOf(sowing: Sowing): SavedStep {
    const { kinds } = this;
    const { sown } = sowing;
    const added: Tile[] = [];
    this.random.shuffle(kinds);
    for (let pair = 0; pair < this.pairs; pair++) {
      const kind = kinds[pair % kinds.length];
      const id = this.timeline.nextId + 2 * pair;
      const at = sown.length - 2 - 2 * pair;
      added.push({ id, kind, cell: sown[at] });
      added.push({ id: id + 1, kind: counterpartOf(this.grid, kind), cell: sown[at + 1] });
    }
    return { action: "spawn", cells: [], added };
  }

  /** Decides the position that a step leads to, and gives the step the solution if there is one. */
  private solve(step: SavedStep, budget: float): Verdict {
    const { position, plan } = this.table.after(step);
    const { verdict, line } = new Advisor(position.opening).advise([], plan, budget);
    if (verdict === "solvable") step.solution = movesOf(position, line);
    return verdict;
  }
}
