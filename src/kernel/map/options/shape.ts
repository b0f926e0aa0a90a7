/** The options that decide a map's nodes and links, checked against each other. */
import { glimpse } from "../../core/glimpse.ts";
import type { Options } from "../../core/options.ts";
import { impossible, invalid, type Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { asInt, asList, type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { Bounds, boundsOf, refuseDisorder } from "./forms.ts";
import { presetFloors, presetHasBoss } from "./presets.ts";

const TWO_PASS_OPTIONS: readonly string[] = ["width", "widths", "branching"];
const WALK_OPTIONS: readonly string[] = ["walks", "columns"];

export class MapShape {
  readonly floors: int;
  readonly method: string;
  readonly width: Bounds;
  /** The number of nodes on each floor, or an empty list if they are to be drawn. */
  readonly widths: int[];
  readonly branching: float;
  readonly walks: int;
  readonly columns: int;
  readonly starts: int | undefined;
  readonly hasBoss: boolean;

  constructor(options: Options) {
    this.widths = [];
    if (options.has("widths")) {
      for (const width of asList(options.value("widths"))) this.widths.push(asInt(width));
    }
    this.floors = statedFloors(options) ?? presetFloors(options);
    this.method = options.text("method");
    this.width = boundsOf(options.value("width"));
    this.branching = options.number("branching");
    this.walks = options.whole("walks");
    this.columns = options.whole("columns");
    this.starts = options.has("starts") ? options.whole("starts") : undefined;
    this.hasBoss = options.has("boss") ? options.flag("boss") : presetHasBoss(options);
  }

  /** The least and the most nodes that `floor` can have. */
  widthOf(floor: int): Bounds {
    const { starts, widths } = this;
    if (floor === 0 && starts !== undefined) return new Bounds(starts, starts);
    if (this.method === "walk") return new Bounds(1, Math.min(this.walks, this.columns));
    return widths.length === 0 ? this.width : new Bounds(widths[floor], widths[floor]);
  }

  /** How many nodes may stand side by side. The picture allows for them all, whatever the seed. */
  slots(): int {
    if (this.method === "walk") return this.columns;
    let widest = this.widths.length === 0 ? Math.max(this.width.most, this.starts ?? 0) : 0;
    for (const width of this.widths) widest = Math.max(widest, width);
    return widest;
  }

  /** Writes the shape as options, with every default filled in. */
  record(recorded: Dictionary<Value>): void {
    setEntry(recorded, "floors", this.floors);
    setEntry(recorded, "method", this.method);
    if (this.method === "walk") {
      setEntry(recorded, "walks", this.walks);
      setEntry(recorded, "columns", this.columns);
    } else {
      if (this.widths.length === 0) setEntry(recorded, "width", this.width.pair());
      else setEntry(recorded, "widths", this.widths);
      setEntry(recorded, "branching", this.branching);
    }
    const { starts } = this;
    if (starts !== undefined) setEntry(recorded, "starts", starts);
    setEntry(recorded, "boss", this.hasBoss);
  }
}

/** The options that only `method` takes. */
export function optionsOfMethod(method: string): readonly string[] {
  return method === "walk" ? WALK_OPTIONS : TWO_PASS_OPTIONS;
}

/** The height that the options themselves give, by `floors` or by `widths`. */
export function statedFloors(options: Options): int | undefined {
  if (options.has("floors")) return options.whole("floors");
  return options.has("widths") ? asList(options.value("widths")).length : undefined;
}

/** Refuses options that disagree, or that ask for floors which cannot be linked. */
export function refuseMisshapen(shape: MapShape, options: Options): Refusal | undefined {
  const { method } = shape;
  const other = method === "walk" ? "two-pass" : "walk";
  for (const name of optionsOfMethod(other)) {
    if (!options.has(name)) continue;
    const own = optionsOfMethod(method).slice();
    return invalid("other-method", { name, other, method, own }, [[name], ["method"]]);
  }
  if (method === "walk") return refuseCrowdedStart(shape);
  if (shape.widths.length > 0) return refuseWidths(shape, options);
  const given = options.value("width");
  return refuseDisorder(given, ["width"]) ?? refuseUnlinkableStart(shape, given);
}

function refuseCrowdedStart(shape: MapShape): Refusal | undefined {
  const { walks, columns } = shape;
  const starts = shape.starts ?? 1;
  const most = Math.min(walks, columns);
  if (starts <= most) return undefined;
  const scarcer = walks < columns ? "walks" : "columns";
  return impossible("too-many-starts", { starts, scarcer, most }, [["starts"], [scarcer]]);
}

function refuseUnlinkableStart(shape: MapShape, given: Value): Refusal | undefined {
  const { starts, width } = shape;
  if (starts === undefined || shape.floors === 1) return undefined;
  const least = (width.least + 1) >> 1;
  const most = 2 * width.most;
  if (starts >= least && starts <= most) return undefined;
  const details: Dictionary<Value> = { starts, width: glimpse(given), least, most };
  return impossible("unlinkable-starts", details, [["starts"], ["width"]]);
}

function refuseWidths(shape: MapShape, options: Options): Refusal | undefined {
  const { widths, floors, starts } = shape;
  if (options.has("width")) return invalid("width-and-widths", {}, [["width"], ["widths"]]);
  if (widths.length !== floors) {
    return invalid("widths-or-floors", { listed: widths.length, floors }, [["widths"], ["floors"]]);
  }
  if (starts !== undefined && starts !== widths[0]) {
    return impossible("starts-or-widths", { starts, first: widths[0] }, [["starts"], ["widths"]]);
  }
  for (let floor = 1; floor < floors; floor++) {
    const lower = widths[floor - 1];
    const upper = widths[floor];
    const least = (lower + 1) >> 1;
    const most = 2 * lower;
    if (upper >= least && upper <= most) continue;
    const details: Dictionary<Value> = { lower, upper, below: floor - 1, floor, least, most };
    return impossible("unlinkable-widths", details, [["widths"]]);
  }
  return undefined;
}
