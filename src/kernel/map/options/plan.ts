import { check } from "../../core/check.ts";
import { givenOr, Options } from "../../core/options.ts";
import { indexes } from "../../core/order.ts";
import { GENERATOR, refuseRetiredPin } from "../../core/pin.ts";
import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { resolveSeed } from "../../core/seed.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { type MapLayout, readLayout } from "../layout/layout.ts";
import { refuseContradictions } from "../rooms/contradictions.ts";
import type { RuleSet } from "../rooms/rule.ts";
import type { Rulebook } from "../rooms/rulebook.ts";
import { listShares } from "../rooms/rules/placement.ts";
import { type Bounds, boundsOf, refuseDisorder } from "./forms.ts";
import { refuseFixedKeys } from "./merge-fixed.ts";
import { presetFloors, presetRules } from "./presets.ts";
import { readRuleSet } from "./read-rules.ts";
import { readMapShape } from "./read-shape.ts";
import { type MapShape, statedFloors } from "./shape.ts";
import { inKeyOrder } from "./spans.ts";
import { MAP_OPTIONS } from "./table.ts";

/**
 * Options that have passed every check, in the form that the search works from. Nothing may change
 * the shape, the rules or the layout, as later plans and other threads may share them.
 */
export interface MapPlan {
  options: Options;
  seed: string;
  shape: MapShape;
  set: RuleSet;
  layout: MapLayout;
  /** What the map records: every default filled in, every range drawn, and no seed or preset. */
  recorded: Dictionary<Value>;
}

/** Makes every check that needs no map, and draws from the ranges. */
export function planMap(given: Value): MapPlan | Refusal {
  const options = readMapOptions(given);
  if (options instanceof Refusal) return options;
  return planOptions(options, []);
}

/** Checks the form of the options alone. */
export function readMapOptions(given: Value): Options | Refusal {
  const none: Dictionary<Value> = {};
  const checked = check(MAP_OPTIONS, given === undefined ? none : given, "map-options", []);
  if (checked instanceof Refusal) return checked;
  const options = new Options(MAP_OPTIONS, checked.value);
  const refusal =
    refuseRetiredPin(options) ??
    refuseFixedKeys(checked.value, []) ??
    refuseDisorder(options.value("floors"), ["floors"]) ??
    refuseDisorder(options.value("starts"), ["starts"]);
  if (refusal !== undefined) return refusal;
  return options;
}

/**
 * A height or a number of starts that the rules cannot have gives way to another of its range, so
 * the rest are equally likely, and whether there is a plan does not depend on the seed.
 *
 * @param known Plans for the same options with other seeds, whose work need not be done again.
 */
export function planOptions(options: Options, known: readonly MapPlan[]): MapPlan | Refusal {
  const sizes = new Sizes(options, resolveSeed(options.value("seed")));
  let plan = sizes.planNext(known);
  while (plan instanceof Refusal && sizes.hasNext()) plan = sizes.planNext(known);
  return plan;
}

/** Up to `most` plans for the other heights and starts that the options allow. */
export function listOtherPlans(plan: MapPlan, most: int): MapPlan[] {
  const sizes = new Sizes(plan.options, plan.seed);
  const plans: MapPlan[] = [];
  while (plans.length <= most && sizes.hasNext()) {
    const other = sizes.planNext([]);
    if (!(other instanceof Refusal)) plans.push(other);
  }
  return plans.slice(1);
}

/** Every height with every number of starts that the options allow, in the order of a seed. */
class Sizes {
  private readonly options: Options;
  private readonly seed: string;
  private readonly heights: Bounds;
  private readonly starts: Bounds;
  private readonly order: int[];
  private taken: int = 0;

  constructor(options: Options, seed: string) {
    const heights = statedFloors(options) ?? boundsOf(presetFloors(options));
    const starts = boundsOf(givenOr(options.value("starts"), 0));
    this.options = options;
    this.seed = seed;
    this.heights = heights;
    this.starts = starts;
    this.order = indexes((heights.most - heights.least + 1) * (starts.most - starts.least + 1));
    if (this.order.length > 1) {
      const random = new Random(seed, "ranges");
      random.shuffle(this.order);
    }
  }

  hasNext(): boolean {
    return this.taken < this.order.length;
  }

  planNext(known: readonly MapPlan[]): MapPlan | Refusal {
    const { options, seed, heights, starts } = this;
    const choices = starts.most - starts.least + 1;
    const at = this.order[this.taken];
    this.taken++;
    const floors = heights.least + quotient(at, choices);
    const drawn = starts.least + (at % choices);
    const same = findPlan(known, floors, drawn);
    if (same === undefined) return planExactly(options, floors, drawn, seed);
    return planOf(options, seed, same.shape, same.set, same.layout);
  }
}

/** @param starts 0 if the options leave it open. */
function planExactly(options: Options, floors: int, starts: int, seed: string): MapPlan | Refusal {
  const shape = readMapShape(options, floors, starts);
  if (shape instanceof Refusal) return shape;
  const set = readRuleSet(options, options, presetRules(options, floors), floors);
  if (set instanceof Refusal) return set;
  const refusal = refuseData(shape, set.book) ?? refuseContradictions(shape, set);
  if (refusal !== undefined) return refusal;
  listShares(set.book);
  const layout = readLayout(options, floors, shape.hasBoss);
  if (layout instanceof Refusal) return layout;
  return planOf(options, seed, shape, set, layout);
}

function refuseData(shape: MapShape, book: Rulebook): Refusal | undefined {
  if (!book.isFurnished) return undefined;
  for (const room of book.rooms) {
    const refusal = room.refuseData(shape.floors * shape.slots());
    if (refusal !== undefined) return refusal;
  }
  const { boss } = book;
  return boss === undefined ? undefined : boss.refuseData(1);
}

/** @param starts 0 if the options leave it open. */
export function findPlan(plans: readonly MapPlan[], floors: int, starts: int): MapPlan | undefined {
  for (const plan of plans) {
    if (plan.shape.floors === floors && (plan.shape.starts ?? 0) === starts) return plan;
  }
  return undefined;
}

function planOf(
  options: Options,
  seed: string,
  shape: MapShape,
  set: RuleSet,
  layout: MapLayout,
): MapPlan {
  const recorded: Dictionary<Value> = {};
  setEntry(recorded, "generator", GENERATOR);
  shape.record(recorded);
  set.book.record(recorded);
  if (options.has("pools")) setEntry(recorded, "pools", inKeyOrder(options.value("pools")));
  setEntry(recorded, "layout", layout.record());
  return { options, seed, shape, set, layout, recorded };
}
