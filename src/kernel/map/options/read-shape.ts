/** Reads a map's shape, and refuses options that disagree or floors that cannot be linked. */
import type { Options } from "../../core/options.ts";
import { impossible, invalid, Refusal } from "../../core/refusal.ts";
import type { int } from "../../prelude/numbers.ts";
import { Bounds } from "../bounds.ts";
import { clash } from "../rooms/rule.ts";
import { boundsOf, refuseDisorder } from "./forms.ts";
import { MapShape, optionsOfMethod } from "./shape.ts";
import { readSpans } from "./spans.ts";

export function readMapShape(options: Options, floors: int, starts: int): MapShape | Refusal {
  const shape = new MapShape(options, floors);
  const refusal =
    refuseOtherMethod(shape.method, options) ??
    stateWidths(shape, options) ??
    stateStarts(shape, starts) ??
    stateWidthAt(shape, options) ??
    listLinkable(shape);
  if (refusal !== undefined) return refusal;
  shape.countSlots();
  return shape;
}

function refuseOtherMethod(method: string, options: Options): Refusal | undefined {
  const other = method === "walk" ? "two-pass" : "walk";
  for (const name of optionsOfMethod(other)) {
    if (!options.has(name)) continue;
    const own = optionsOfMethod(method).slice();
    return invalid("other-method", { name, other, method, own }, [[name], ["method"]]);
  }
  return undefined;
}

function stateWidths(shape: MapShape, options: Options): Refusal | undefined {
  const { widths, floors } = shape;
  if (widths.length === 0) return refuseDisorder(options.value("width"), ["width"]);
  for (const name of ["width", "widthAt"]) {
    if (options.has(name)) return invalid("width-and-widths", { name }, [[name], ["widths"]]);
  }
  if (widths.length !== floors) {
    return invalid("widths-or-floors", { listed: widths.length, floors }, [["widths"], ["floors"]]);
  }
  for (let floor = 0; floor < floors; floor++) shape.state(floor, boundsOf(widths[floor]));
  return undefined;
}

function stateStarts(shape: MapShape, starts: int): Refusal | undefined {
  if (starts === 0) return undefined;
  if (shape.widths.length > 0 && starts !== shape.widths[0]) {
    const first = shape.widths[0];
    return impossible("starts-or-widths", { starts, first }, [["starts"], ["widths"]]);
  }
  shape.starts = starts;
  shape.state(0, boundsOf(starts));
  return refuseCrowded(shape, shape.widthOf(0), ["starts"], "too-many-starts");
}

function stateWidthAt(shape: MapShape, options: Options): Refusal | undefined {
  if (!options.has("widthAt")) return undefined;
  const entries = readSpans(options.value("widthAt"), ["widthAt"], shape.floors);
  if (entries instanceof Refusal) return entries;
  for (const entry of entries) {
    const { span, value, field } = entry;
    const given = boundsOf(value);
    const refusal =
      refuseDisorder(value, field) ?? refuseCrowded(shape, given, field, "floor-off-grid");
    if (refusal !== undefined) return refusal;
    for (let floor = span.least; floor <= span.most; floor++) {
      const width = withinGrid(
        shape,
        shape.isStated[floor] ? given.and(shape.widthOf(floor)) : given,
      );
      if (width.least > width.most) {
        return clash("two-widths", { floor }, [field, shape.widthField(floor)]);
      }
      shape.state(floor, width);
    }
  }
  return undefined;
}

/** Walks can make no more nodes on a floor than there are walks, or columns. */
function withinGrid(shape: MapShape, width: Bounds): Bounds {
  if (!shape.isGrid) return width;
  return width.and(new Bounds(1, Math.min(shape.walks, shape.columns)));
}

function refuseCrowded(
  shape: MapShape,
  width: Bounds,
  field: string[],
  reason: string,
): Refusal | undefined {
  const { most } = withinGrid(shape, width);
  if (width.least <= most) return undefined;
  const scarcer = shape.walks < shape.columns ? "walks" : "columns";
  return impossible(reason, { field, nodes: width.least, scarcer, most }, [field, [scarcer]]);
}

/** Works out the shape's `linkable`, from the top down. */
function listLinkable(shape: MapShape): Refusal | undefined {
  if (shape.isGrid) return undefined;
  const { linkable, floors } = shape;
  // The nearest floor above the one in hand that has a width of its own.
  let cause = floors - 1;
  for (let floor = floors - 1; floor >= 0; floor--) {
    const allowed = shape.widthOf(floor);
    let widths = new Bounds(Math.max(2, allowed.least), allowed.most);
    const isFree = floor === floors - 1 || shape.widthOf(floor + 1).least === 1;
    if (!isFree) widths = widths.and(linkableTo(linkable[linkable.length - 1]));
    if (widths.least > widths.most && allowed.least > 1) {
      const fields = [
        shape.widthField(floor),
        shape.widthField(floor + 1),
        shape.widthField(cause),
      ];
      return clash("unlinkable-floors", { lower: floor, upper: floor + 1 }, fields);
    }
    linkable.push(widths);
    if (shape.isStated[floor]) cause = floor;
  }
  linkable.reverse();
  return undefined;
}

function linkableTo(width: Bounds): Bounds {
  return new Bounds((width.least + 1) >> 1, 2 * width.most);
}
