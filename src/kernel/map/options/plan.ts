import { type Options, readOptions } from "../../core/options.ts";
import { refuseRetiredPin } from "../../core/pin.ts";
import { Refusal } from "../../core/refusal.ts";
import type { int } from "../../prelude/numbers.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { type MapLayout, readLayout } from "../layout/layout.ts";
import { refuseContradictions } from "../rooms/contradictions.ts";
import { Offer } from "../rooms/odds.ts";
import type { RuleSet } from "../rooms/rule.ts";
import type { Rulebook } from "../rooms/rulebook.ts";
import { refuseDisorder } from "./forms.ts";
import { inKeyOrder } from "./key-order.ts";
import { refuseFixedKeys } from "./merge-fixed.ts";
import { presetRules } from "./presets.ts";
import { readRuleSet } from "./read-rules.ts";
import { readMapShape } from "./read-shape.ts";
import type { MapShape } from "./shape.ts";
import { Stencil } from "./stencil.ts";
import { MAP_OPTIONS } from "./table.ts";

/**
 * Options that have passed every check, with their ranges drawn, in the form that the search works
 * from. Nothing may change a plan, as later maps and other threads may share it.
 */
export class MapPlan {
  readonly shape: MapShape;
  readonly set: RuleSet;
  readonly layout: MapLayout;
  /** One for each floor. */
  readonly offers: Offer[] = [];
  private readonly stencil: Stencil;

  constructor(options: Options, shape: MapShape, set: RuleSet, layout: MapLayout) {
    const recorded: Dictionary<Value> = {};
    shape.record(recorded);
    set.book.record(recorded);
    if (options.has("pools")) setEntry(recorded, "pools", inKeyOrder(options.value("pools")));
    this.shape = shape;
    this.set = set;
    this.layout = layout;
    for (let floor = 0; floor < shape.floors; floor++) this.offers.push(new Offer(set.book, floor));
    this.stencil = new Stencil("", recorded);
  }

  /** A map's own `options`: every default filled in, every range drawn, and no seed or preset. */
  record(): Dictionary<Value> {
    const recorded = this.shape.recordMethod();
    this.stencil.copyInto(recorded);
    setEntry(recorded, "layout", this.layout.record());
    return recorded;
  }
}

/** Checks the form of the options alone. */
export function readMapOptions(given: Value): Options | Refusal {
  const options = readOptions(MAP_OPTIONS, given, "map-options");
  if (options instanceof Refusal) return options;
  const refusal =
    refuseRetiredPin(options) ??
    refuseFixedKeys(options.given("fixed"), []) ??
    refuseDisorder(options.given("floors"), ["floors"]) ??
    refuseDisorder(options.given("starts"), ["starts"]);
  if (refusal !== undefined) return refusal;
  return options;
}

/** @param starts 0 if the options leave it open. */
export function planExactly(options: Options, floors: int, starts: int): MapPlan | Refusal {
  const shape = readMapShape(options, floors, starts);
  if (shape instanceof Refusal) return shape;
  const set = readRuleSet(options, options, presetRules(options, floors), floors);
  if (set instanceof Refusal) return set;
  const refusal = refuseData(shape, set.book) ?? refuseContradictions(shape, set);
  if (refusal !== undefined) return refusal;
  const layout = readLayout(options, floors, shape.hasBoss);
  if (layout instanceof Refusal) return layout;
  return new MapPlan(options, shape, set, layout);
}

function refuseData(shape: MapShape, book: Rulebook): Refusal | undefined {
  if (!book.isFurnished) return undefined;
  for (const room of book.rooms) {
    const refusal = room.refuseData(shape.floors * shape.slots);
    if (refusal !== undefined) return refusal;
  }
  const { boss } = book;
  return boss === undefined ? undefined : boss.refuseData(1);
}
