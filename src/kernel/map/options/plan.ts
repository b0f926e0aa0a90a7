import { check } from "../../core/check.ts";
import { Options } from "../../core/options.ts";
import { indexes } from "../../core/order.ts";
import { GENERATOR, refuseRetiredPin } from "../../core/pin.ts";
import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { resolveSeed } from "../../core/seed.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { copyOfLayout, type MapLayout, readLayout } from "../layout/options.ts";
import { refuseContradictions } from "../rooms/contradictions.ts";
import type { Rulebook } from "../rooms/rulebook.ts";
import { boundsOf, refuseDisorder } from "./forms.ts";
import { refuseFixedKeys } from "./merge-fixed.ts";
import { readRulebook } from "./merge-rooms.ts";
import { presetFloors, presetRules } from "./presets.ts";
import { readMapShape } from "./read-shape.ts";
import { type MapShape, statedFloors } from "./shape.ts";
import { inKeyOrder } from "./spans.ts";
import { MAP_OPTIONS } from "./table.ts";

/**
 * Options that have passed every check, in the form that the search works from. Nothing may change
 * the shape, the book or the layout, as later plans and other threads may share them.
 */
export interface MapPlan {
  options: Options;
  seed: string;
  shape: MapShape;
  book: Rulebook;
  layout: MapLayout;
  /** What the map records: every default filled in, every range drawn, and no seed or preset. */
  recorded: Dictionary<Value>;
}

/** Makes every check that needs no map, and draws from the ranges. */
export function planMap(given: Value): MapPlan | Refusal {
  const options = readMapOptions(given);
  if (options instanceof Refusal) return options;
  return planOptions(options);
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
 */
export function planOptions(options: Options): MapPlan | Refusal {
  const seed = resolveSeed(options.value("seed"));
  const heights = statedFloors(options) ?? boundsOf(presetFloors(options));
  const starts = boundsOf(options.value("starts") ?? 0);
  const choices = starts.most - starts.least + 1;
  const count = (heights.most - heights.least + 1) * choices;
  const order = indexes(count);
  if (count > 1) {
    const random = new Random(seed, "ranges");
    random.shuffle(order);
  }
  for (let turn = 1; ; turn++) {
    const at = order[turn - 1];
    const floors = heights.least + quotient(at, choices);
    const plan = planExactly(options, floors, starts.least + (at % choices), seed);
    if (turn === count || !(plan instanceof Refusal)) return plan;
  }
}

/** @param starts 0 if the options leave it open. */
function planExactly(options: Options, floors: int, starts: int, seed: string): MapPlan | Refusal {
  const shape = readMapShape(options, floors, starts);
  if (shape instanceof Refusal) return shape;
  const book = readRulebook(options, presetRules(options, floors), floors);
  if (book instanceof Refusal) return book;
  const contradiction = refuseContradictions(shape, book);
  if (contradiction !== undefined) return contradiction;
  return planOf(options, seed, shape, book, readLayout(options));
}

/** The plan for options with the same scalars as those of `earlier`, and so no range to draw from. */
export function planAgain(earlier: MapPlan, options: Options): MapPlan {
  const { shape, book, layout } = earlier;
  return planOf(options, resolveSeed(options.value("seed")), shape, book, layout);
}

function planOf(
  options: Options,
  seed: string,
  shape: MapShape,
  book: Rulebook,
  layout: MapLayout,
): MapPlan {
  const recorded: Dictionary<Value> = {};
  setEntry(recorded, "generator", GENERATOR);
  shape.record(recorded);
  book.record(recorded);
  if (options.has("pools")) setEntry(recorded, "pools", inKeyOrder(options.value("pools")));
  setEntry(recorded, "layout", copyOfLayout(layout));
  return { options, seed, shape, book, layout, recorded };
}
