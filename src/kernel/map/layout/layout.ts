/** The option `layout`, worked out for each floor. */
import type { Options } from "../../core/options.ts";
import { invalid, Refusal } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import {
  asInt,
  asObject,
  type Dictionary,
  fieldOf,
  getEntry,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import { Bounds } from "../bounds.ts";
import { inKeyOrder, sortedNames } from "../options/key-order.ts";
import { readSpan, type Spanned } from "../options/spans.ts";
import { BOSS } from "../records.ts";
import { layoutOptions } from "./options.ts";

/** Pixels kept clear around each disc, so that touching never counts as clear. */
const DISC_MARGIN: int = 1;

/** Its lists have an item for each floor, the boss's too. Spacings leave room for the discs. */
export class MapLayout {
  readonly orientation: string;
  readonly nodeRadius: int;
  /** How near to a node's centre nothing else may come. */
  readonly clearance: int;
  /** The distance from the floor below. One item more is for the edge above the last floor. */
  readonly floorSpacings: int[];
  readonly nodeSpacings: int[];
  /** The most that a node is nudged: its jitter, or less where discs could otherwise meet. */
  readonly mostAcross: int[];
  readonly mostAlong: int[];
  /** The largest `nodeSpacing` below the boss. */
  readonly widestSpacing: int;
  private readonly floorSpacing: int;
  private readonly nodeSpacing: int;
  private readonly jitterAcross: int;
  private readonly jitterAlong: int;
  private readonly at: Value;

  constructor(options: Options, spans: readonly Spanned[], floors: int, hasBoss: boolean) {
    const count = hasBoss ? floors + 1 : floors;
    this.orientation = options.text("orientation");
    this.nodeRadius = options.whole("nodeRadius");
    this.floorSpacing = options.whole("floorSpacing");
    this.nodeSpacing = options.whole("nodeSpacing");
    this.jitterAcross = options.whole("jitterAcross");
    this.jitterAlong = options.whole("jitterAlong");
    this.at = options.given("at");
    const clearance = this.nodeRadius + DISC_MARGIN;
    const gaps = ints(count + 1, Math.max(this.floorSpacing, 2 * clearance));
    const spacings = ints(count, Math.max(this.nodeSpacing, 2 * clearance));
    const across = ints(count, this.jitterAcross);
    const along = ints(count, this.jitterAlong);
    // In rows the boss stands still, unless it is given a jitter of its own.
    if (hasBoss && !isRinged(this.orientation)) {
      across[floors] = 0;
      along[floors] = 0;
    }
    for (const entry of spans) {
      restate(gaps, entry, "floorSpacing", 2 * clearance);
      restate(spacings, entry, "nodeSpacing", 2 * clearance);
      restate(across, entry, "jitterAcross", 0);
      restate(along, entry, "jitterAlong", 0);
    }
    let widest = 0;
    for (let floor = 0; floor < count; floor++) {
      if (floor < floors) widest = Math.max(widest, spacings[floor]);
      const aside = Math.min(spacings[floor], widest);
      const ahead = Math.min(gaps[floor], gaps[floor + 1]);
      across[floor] = Math.min(across[floor], (aside >> 1) - clearance);
      along[floor] = Math.min(along[floor], (ahead >> 1) - clearance);
    }
    this.clearance = clearance;
    this.floorSpacings = gaps;
    this.nodeSpacings = spacings;
    this.mostAcross = across;
    this.mostAlong = along;
    this.widestSpacing = widest;
  }

  /** The option as a map records it, with every default filled in. */
  record(): Dictionary<Value> {
    const { orientation, floorSpacing, nodeSpacing, jitterAcross, jitterAlong, nodeRadius } = this;
    const recorded: Dictionary<Value> = {
      orientation,
      floorSpacing,
      nodeSpacing,
      jitterAcross,
      jitterAlong,
      nodeRadius,
    };
    if (this.at !== undefined) setEntry(recorded, "at", inKeyOrder(this.at));
    return recorded;
  }
}

/** Whether floors are rings, with the boss or the start in the middle. */
export function isRinged(orientation: string): boolean {
  return orientation === "inward" || orientation === "outward";
}

export function readLayout(given: Options, floors: int, hasBoss: boolean): MapLayout | Refusal {
  const options = layoutOptions(given);
  const spans: Spanned[] = [];
  const keys: string[] = options.has("at") ? sortedNames(options.value("at")) : [];
  for (const key of keys) {
    const field = ["layout", "at", key];
    if (key === BOSS && !hasBoss) return invalid("no-boss-floor", { field }, [field, ["boss"]]);
    const span = key === BOSS ? new Bounds(floors, floors) : readSpan(field, floors);
    if (span instanceof Refusal) return span;
    const entry: Spanned = { span, value: getEntry(asObject(options.value("at")), key), field };
    for (const other of spans) {
      const refusal = refuseDisagreement(other, entry);
      if (refusal !== undefined) return refusal;
    }
    spans.push(entry);
  }
  return new MapLayout(options, spans, floors, hasBoss);
}

function restate(byFloor: int[], entry: Spanned, name: string, least: int): void {
  const stated = fieldOf(entry.value, name);
  if (stated === undefined) return;
  for (let floor = entry.span.least; floor <= entry.span.most; floor++) {
    byFloor[floor] = Math.max(asInt(stated), least);
  }
}

/** Spans may overlap, unless they give one floor two values for one thing. */
function refuseDisagreement(one: Spanned, other: Spanned): Refusal | undefined {
  const shared = one.span.and(other.span);
  if (shared.least > shared.most) return undefined;
  for (const name of sortedNames(one.value)) {
    const rival = fieldOf(other.value, name);
    if (rival === undefined || asInt(rival) === asInt(fieldOf(one.value, name))) continue;
    const fields = [one.field, other.field];
    const details: Dictionary<Value> = {
      other: one.field,
      field: other.field,
      name,
      floor: shared.least,
    };
    return invalid("layouts-overlap", details, fields);
  }
  return undefined;
}
