import { check } from "../../core/check.ts";
import { chooseGenerator } from "../../core/generator.ts";
import { Options } from "../../core/options.ts";
import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { resolveSeed } from "../../core/seed.ts";
import type { int } from "../../prelude/numbers.ts";
import { asList, type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { type MapLayout, readLayout } from "../layout/options.ts";
import { refuseContradictions } from "../rooms/contradictions.ts";
import type { Rulebook } from "../rooms/rulebook.ts";
import { type Bounds, boundsOf, refuseDisorder } from "./forms.ts";
import { refuseFixedKeys } from "./merge-fixed.ts";
import { readRulebook } from "./merge-rooms.ts";
import { findMapNovelty } from "./novelty.ts";
import { presetFloors } from "./presets.ts";
import { readMapShape } from "./read-shape.ts";
import { type MapShape, statedFloors } from "./shape.ts";
import { inKeyOrder } from "./spans.ts";
import { MAP_OPTIONS } from "./table.ts";

/** Options that have passed every check, in the form that a generator works from. */
export interface MapPlan {
  seed: string;
  shape: MapShape;
  book: Rulebook;
  layout: MapLayout;
  /** What the map records: every default filled in, every range drawn, and no seed or preset. */
  recorded: Dictionary<Value>;
}

/**
 * Makes every check that needs no map: the form of the options, and their arithmetic. Of a range of
 * heights it checks each, and returns the plan for the last.
 */
export function planMap(given: Value): MapPlan | Refusal {
  const options = readMapOptions(given);
  if (options instanceof Refusal) return options;
  const { least, most } = heightsOf(options);
  for (let floors = least; floors < most; floors++) {
    const plan = planHeight(options, floors, "");
    if (plan instanceof Refusal) return plan;
  }
  return planHeight(options, most, "");
}

/** The plan of the one map that the options' seed gives. */
export function planSeededMap(given: Value): MapPlan | Refusal {
  const options = readMapOptions(given);
  if (options instanceof Refusal) return options;
  const seed = resolveSeed(options.value("seed"));
  const { least, most } = heightsOf(options);
  if (least === most) return planHeight(options, least, seed);
  const random = new Random(seed, "floors");
  return planHeight(options, random.between(least, most), seed);
}

/** Checks the form of the options alone. */
export function readMapOptions(given: Value): Options | Refusal {
  const none: Dictionary<Value> = {};
  const checked = check(MAP_OPTIONS, given === undefined ? none : given, "map-options", []);
  if (checked instanceof Refusal) return checked;
  const options = new Options(MAP_OPTIONS, checked.value);
  const refusal =
    refuseFixedKeys(checked.value, []) ?? refuseDisorder(options.value("floors"), ["floors"]);
  if (refusal !== undefined) return refusal;
  return options;
}

function heightsOf(options: Options): Bounds {
  const heights = statedFloors(options) ?? boundsOf(presetFloors(options));
  if (!options.has("widths")) return heights;
  const listed = asList(options.value("widths")).length;
  return heights.holds(listed) ? boundsOf(listed) : heights;
}

function planHeight(options: Options, floors: int, seed: string): MapPlan | Refusal {
  const generator = chooseGenerator(options, findMapNovelty(options));
  if (generator instanceof Refusal) return generator;
  const shape = readMapShape(options, floors, generator, seed);
  if (shape instanceof Refusal) return shape;
  const book = readRulebook(options, floors, generator);
  if (book instanceof Refusal) return book;
  const contradiction = refuseContradictions(shape, book);
  if (contradiction !== undefined) return contradiction;

  const layout = readLayout(options);
  const recorded: Dictionary<Value> = {};
  if (generator === 2) setEntry(recorded, "generator", generator);
  shape.record(recorded);
  book.record(recorded);
  if (options.has("pools")) setEntry(recorded, "pools", inKeyOrder(options.value("pools")));
  setEntry(recorded, "layout", layout);
  return { seed, shape, book, layout, recorded };
}
