/**
 * The search for a map: a climb, and then variants for the rooms that it found.
 *
 * Nearly every request ends there. But rules that most seeds meet must not fail for a few, so where
 * that fails, the search goes on in rounds: with fresh streams, with the rules that follow from those
 * stated, with fewer links, and with the other heights and starts that the options allow.
 */
import { Random } from "../../core/random.ts";
import { gaveUp, type Problem, Refusal } from "../../core/refusal.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { Scene } from "../layout/scene.ts";
import type { MapPlan } from "../options/plan.ts";
import type { Planner } from "../options/planner.ts";
import { Filling } from "../rooms/filling.ts";
import type { Rule } from "../rooms/rule.ts";
import { Climb } from "./climb.ts";
import { chooseVariants } from "./colouring.ts";
import { listImpliedRules } from "./implied.ts";
import { toScene } from "./summit.ts";
import { Trials } from "./trials.ts";

/** The work allowed to a climb for each of a map's first floors, and the more for each place in it. */
const WORK_PER_FLOOR: int = 150_000;
const FIRST_FLOORS: int = 10;
const WORK_PER_PLACE: int = 1000;
/** The work after which no further round begins, for so many rules and rooms; for more, less. */
const FURTHER_WORK: int = 20_000_000;
const USUAL_LOAD: int = 24;
const MOST_TURNS: int = 14;
const FEWEST_ROUNDS: int = 4;
/** What each round in turn keeps of `branching`. Every link ties two rooms together. */
const BRANCHING_SHARES: readonly float[] = [1, 0.75, 0.5, 0.25, 0];
const MOST_OTHER_PLANS: int = 7;

/** A map that keeps every rule, with its boss. */
export class Find {
  readonly plan: MapPlan;
  readonly scene: Scene;
  /** Each node's variant or ""; or no list, if no room has variants. */
  readonly variants: string[];

  constructor(plan: MapPlan, scene: Scene, variants: string[]) {
    this.plan = plan;
    this.scene = scene;
    this.variants = variants;
  }
}

export function findMap(planner: Planner, seed: string): Find | Refusal {
  const plan = planner.planFor(seed);
  if (plan instanceof Refusal) return plan;
  const first = new Search(plan, seed);
  const quick = first.tryRound();
  if (quick !== undefined) return quick;
  const searches = [first];
  for (const other of planner.listOtherPlans(seed, MOST_OTHER_PLANS)) {
    searches.push(new Search(other, seed));
  }
  let work = 0;
  for (let turn = 0; turn < MOST_TURNS && work < first.allowance; turn++) {
    const search = searches[turn % searches.length];
    const found = search.tryRound();
    if (found !== undefined) return found;
    work += search.spent;
  }
  return first.explain();
}

/**
 * The rounds for one plan. They depend on it and the seed alone, so the options that a map records, in which
 * every range is drawn, lead to the same map.
 */
class Search {
  /** The work allowed to all further rounds, and that which the last round took. */
  readonly allowance: int;
  spent: int = 0;
  private readonly budget: int;
  private readonly plan: MapPlan;
  private readonly seed: string;
  private round: int = 0;
  /** Why the first round's rooms had no variants, if it came so far. */
  private refusal: Refusal | undefined = undefined;

  constructor(plan: MapPlan, seed: string) {
    const { shape, set } = plan;
    const load = Math.max(USUAL_LOAD, set.rules.length + set.book.rooms.length);
    this.plan = plan;
    this.seed = seed;
    this.allowance = quotient(FURTHER_WORK * USUAL_LOAD, load);
    this.budget =
      WORK_PER_FLOOR * Math.min(shape.floors, FIRST_FLOORS) +
      WORK_PER_PLACE * shape.floors * shape.slots;
  }

  tryRound(): Find | undefined {
    const { plan, seed, round } = this;
    const { book } = plan.set;
    this.round++;
    const climb = this.climbFor(round);
    this.spent =
      round === 0 ? this.budget : Math.min(this.budget, quotient(this.allowance, FEWEST_ROUNDS));
    if (!climb.reachTop(this.spent)) return undefined;
    const scene = toScene(climb.ascent);
    if (climb.guided.length === 0 && !book.isFurnished) return new Find(plan, scene, []);
    const filling = new Filling(book, scene.nodes);
    if (!keepsRules(climb.guided, filling)) return undefined;
    const variants = chooseVariants(filling, seed);
    if (!(variants instanceof Refusal)) return new Find(plan, scene, variants);
    if (round === 0) this.refusal = variants;
    return undefined;
  }

  explain(): Refusal {
    const { refusal } = this;
    if (refusal !== undefined) return refusal;
    const trials = new Trials(this.plan, this.seed, this.budget);
    const fields = trials.findBinding();
    return gaveUp("no-map-found", { fields }, fields);
  }

  /** No one manner suits all rules, so the rounds take turns with them. */
  private climbFor(round: int): Climb {
    const { plan, seed } = this;
    const { shape, set } = plan;
    if (round === 0) return new Climb(plan, set.rules, shape.branching, new Random(seed, "climb"));
    const rules = set.rules.concat(listImpliedRules(set.book));
    const branching = shape.branching * BRANCHING_SHARES[round % BRANCHING_SHARES.length];
    const climb = new Climb(plan, rules, branching, new Random(seed, `climb/${round}`));
    if (round % 2 === 0) climb.beBrisk();
    return climb;
  }
}

function keepsRules(rules: readonly Rule[], filling: Filling): boolean {
  const problems: Problem[] = [];
  for (const rule of rules) rule.check(filling, problems);
  return problems.length === 0;
}
