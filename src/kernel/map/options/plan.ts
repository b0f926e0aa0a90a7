import { check } from "../../core/check.ts";
import { Options } from "../../core/options.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { type MapLayout, readLayout } from "../layout/options.ts";
import { refuseContradictions } from "../rooms/contradictions.ts";
import type { Rulebook } from "../rooms/rulebook.ts";
import { refuseFixedKeys } from "./merge-fixed.ts";
import { readRulebook } from "./merge-rooms.ts";
import { MapShape, refuseMisshapen } from "./shape.ts";
import { MAP_OPTIONS } from "./table.ts";

/** Options that have passed every check, in the form that a generator works from. */
export interface MapPlan {
  seed: Value;
  shape: MapShape;
  book: Rulebook;
  layout: MapLayout;
  /** What the map records: every default filled in, and no seed or preset. */
  recorded: Dictionary<Value>;
}

/** Makes every check that needs no map: the form of the options, and their arithmetic. */
export function planMap(given: Value): MapPlan | Refusal {
  const options = readMapOptions(given);
  if (options instanceof Refusal) return options;
  const shape = new MapShape(options);
  const misshapen = refuseMisshapen(shape, options);
  if (misshapen !== undefined) return misshapen;
  const book = readRulebook(options, shape.floors);
  if (book instanceof Refusal) return book;
  const contradiction = refuseContradictions(shape, book);
  if (contradiction !== undefined) return contradiction;

  const layout = readLayout(options);
  const recorded: Dictionary<Value> = {};
  shape.record(recorded);
  book.record(recorded);
  setEntry(recorded, "layout", layout);
  return { seed: options.value("seed"), shape, book, layout, recorded };
}

/** Checks the form of the options alone. */
export function readMapOptions(given: Value): Options | Refusal {
  const none: Dictionary<Value> = {};
  const checked = check(MAP_OPTIONS, given === undefined ? none : given, "map-options", []);
  if (checked instanceof Refusal) return checked;
  const badKey = refuseFixedKeys(checked.value, []);
  if (badKey !== undefined) return badKey;
  return new Options(MAP_OPTIONS, checked.value);
}
