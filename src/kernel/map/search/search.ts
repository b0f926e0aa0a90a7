/**
 * The search for a map: a climb, and then variants for the rooms that it found.
 *
 * Nearly every request ends there. But rules that most seeds meet must not fail for a few, so where
 * that fails, the search goes on in rounds: with fresh streams, with the variants as one more rule,
 * and with the other heights and starts that the options allow.
 */
import { Random } from "../../core/random.ts";
import { gaveUp, type Problem, Refusal } from "../../core/refusal.ts";
import type { int } from "../../prelude/numbers.ts";
import { listOtherPlans, type MapPlan } from "../options/plan.ts";
import type { Filling } from "../rooms/filling.ts";
import type { Rule } from "../rooms/rule.ts";
import { Climb } from "./climb.ts";
import { chooseVariants } from "./colouring.ts";
import { listImpliedRules } from "./implied.ts";
import { Trials } from "./trials.ts";

/** The work allowed to a climb for each of a map's first floors, and the more for each place in it. */
const WORK_PER_FLOOR: int = 150_000;
const FIRST_FLOORS: int = 10;
const WORK_PER_PLACE: int = 1000;
/** The work after which no further round begins. */
const MOST_WORK: int = 20_000_000;
const MOST_OTHER_PLANS: int = 7;

/** A map that has passed the exact check of every rule, with its boss. */
export class Find {
  readonly plan: MapPlan;
  readonly filling: Filling;
  /** Each node's variant or ""; or no list, if no room has variants. */
  readonly variants: string[];

  constructor(plan: MapPlan, filling: Filling, variants: string[]) {
    this.plan = plan;
    this.filling = filling;
    this.variants = variants;
  }
}

export function findMap(plan: MapPlan): Find | Refusal {
  const first = new Search(plan);
  const quick = first.tryRound();
  if (quick !== undefined) return quick;
  const searches = [first];
  for (const other of listOtherPlans(plan, MOST_OTHER_PLANS)) searches.push(new Search(other));
  let work = 0;
  for (let turn = 1; work < MOST_WORK; turn++) {
    const search = searches[turn % searches.length];
    const found = search.tryRound();
    if (found !== undefined) return found;
    work += search.budget;
  }
  return first.explain();
}

/**
 * The rounds for one plan. They depend on it alone, so the options that a map records, in which
 * every range is drawn, lead to the same map.
 */
class Search {
  readonly budget: int;
  private readonly plan: MapPlan;
  private round: int = 0;
  /** Why the first round's rooms had no variants, if it came so far. */
  private refusal: Refusal | undefined = undefined;

  constructor(plan: MapPlan) {
    const { shape } = plan;
    this.plan = plan;
    this.budget =
      WORK_PER_FLOOR * Math.min(shape.floors, FIRST_FLOORS) +
      WORK_PER_PLACE * shape.floors * shape.slots();
  }

  tryRound(): Find | undefined {
    const { plan, round } = this;
    const { seed, shape, book } = plan;
    this.round++;
    const rules = round === 0 ? book.rules : listImpliedRules(book).concat(book.rules);
    const random = new Random(seed, round === 0 ? "climb" : `climb/${round}`);
    const climb = new Climb(plan, rules, shape.branching, random);
    if (!climb.reachTop(this.budget)) return undefined;
    const filling = climb.toFilling();
    if (!keepsRules(book.rules, filling)) return undefined;
    if (shape.hasBoss) filling.addBoss(shape.method === "walk" ? shape.columns >> 1 : 0);
    const variants = chooseVariants(filling, seed);
    if (!(variants instanceof Refusal)) return new Find(plan, filling, variants);
    if (round === 0) this.refusal = variants;
    return undefined;
  }

  explain(): Refusal {
    const { refusal } = this;
    if (refusal !== undefined) return refusal;
    const trials = new Trials(this.plan, this.budget);
    const fields = trials.findBinding();
    return gaveUp("no-map-found", { fields }, fields);
  }
}

function keepsRules(rules: readonly Rule[], filling: Filling): boolean {
  const problems: Problem[] = [];
  for (const rule of rules) rule.check(filling, problems);
  return problems.length === 0;
}
