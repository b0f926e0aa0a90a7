import { givenOr, type Options } from "../../core/options.ts";
import { indexes } from "../../core/order.ts";
import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { resolveSeed } from "../../core/seed.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Value } from "../../prelude/values.ts";
import type { Bounds } from "../bounds.ts";
import { boundsOf } from "./forms.ts";
import { type MapPlan, planExactly, readMapOptions } from "./plan.ts";
import { presetFloors } from "./presets.ts";
import { statedFloors } from "./shape.ts";

const MOST_PLANS_KEPT: int = 32;
const ONLY_SIZE: readonly int[] = [0];

/** Makes every check that needs no map, and draws from the ranges. */
export function planMap(given: Value): MapPlan | Refusal {
  const options = readMapOptions(given);
  if (options instanceof Refusal) return options;
  const planner = new Planner(options);
  return planner.planFor(resolveSeed(options.value("seed")));
}

/** Plans maps of the same options for any seed. A size is a height with a number of starts. */
export class Planner {
  readonly options: Options;
  private readonly heights: Bounds;
  /** Only 0, if the options leave it open. */
  private readonly starts: Bounds;
  /** Those made so far. The list is replaced and never changed, so threads may share it. */
  private plans: readonly MapPlan[] = [];

  constructor(options: Options) {
    this.options = options;
    this.heights = statedFloors(options) ?? boundsOf(presetFloors(options));
    this.starts = boundsOf(givenOr(options.value("starts"), 0));
  }

  /**
   * A size that the rules cannot have gives way to another, so the rest are equally likely, and
   * whether there is a plan does not depend on the seed.
   */
  planFor(seed: string): MapPlan | Refusal {
    const sizes = this.listSizes(seed);
    let plan = this.planOfSize(sizes[0]);
    for (let at = 1; at < sizes.length && plan instanceof Refusal; at++) {
      plan = this.planOfSize(sizes[at]);
    }
    return plan;
  }

  /** Up to `most` plans that the seed would have next, after that of `planFor`. */
  listOtherPlans(seed: string, most: int): MapPlan[] {
    const plans: MapPlan[] = [];
    for (const size of this.listSizes(seed)) {
      if (plans.length > most) break;
      const plan = this.planOfSize(size);
      if (!(plan instanceof Refusal)) plans.push(plan);
    }
    return plans.slice(1);
  }

  /** Every size that the options allow, by its number, in the order of a seed. */
  private listSizes(seed: string): readonly int[] {
    const count = this.heights.count() * this.starts.count();
    if (count === 1) return ONLY_SIZE;
    const sizes = indexes(count);
    const random = new Random(seed, "ranges");
    random.shuffle(sizes);
    return sizes;
  }

  private planOfSize(size: int): MapPlan | Refusal {
    const { plans } = this;
    const floors = this.heights.least + quotient(size, this.starts.count());
    const starts = this.starts.least + (size % this.starts.count());
    for (const known of plans) {
      if (known.shape.floors === floors && (known.shape.starts ?? 0) === starts) return known;
    }
    const plan = planExactly(this.options, floors, starts);
    if (plan instanceof Refusal) return plan;
    if (plans.length < MOST_PLANS_KEPT) this.plans = plans.concat([plan]);
    return plan;
  }
}
