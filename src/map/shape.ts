/** The options that decide a map's nodes and links, checked against each other. */
import { type FieldPath, PathloomError } from "../core/error.ts";
import { showField } from "../core/schema.ts";
import { plural, show } from "../core/wording.ts";
import { PRESETS } from "./presets.ts";
import type { Bounds, MapOptions, Method } from "./types.ts";

interface CommonShape {
  floors: number;
  starts?: number;
  boss: boolean;
}

export type TwoPassShape = CommonShape & { method: "two-pass"; branching: number } & (
    | { width: Bounds; widths?: undefined }
    | { widths: readonly number[] }
  );

export type WalkShape = CommonShape & { method: "walk"; walks: number; columns: number };

export type Shape = TwoPassShape | WalkShape;

export const OWN_OPTIONS: Record<Method, readonly (keyof MapOptions)[]> = {
  "two-pass": ["width", "widths", "branching"],
  walk: ["walks", "columns"],
};

/** Fills in the defaults. The result's keys are in the order in which a map records them. */
export function resolveShape(options: MapOptions): Shape {
  const preset = PRESETS[options.preset ?? "standard"];
  const method = options.method ?? "two-pass";
  refuseOtherMethod(options, method);
  const floors = options.floors ?? options.widths?.length ?? preset.floors;
  const shape = method === "walk" ? walkShape(options, floors) : twoPassShape(options, floors);
  if (options.starts !== undefined) shape.starts = options.starts;
  shape.boss = options.boss ?? preset.boss;
  return shape;
}

/** The least and the most nodes that `floor` can have. */
export function widthBounds(shape: Shape, floor: number): Bounds {
  if (floor === 0 && shape.starts !== undefined) return [shape.starts, shape.starts];
  if (shape.method === "walk") return [1, Math.min(shape.walks, shape.columns)];
  return shape.widths === undefined ? shape.width : [shape.widths[floor], shape.widths[floor]];
}

/** The widest that a floor can be. The picture allows for it, so its width is the same for any seed. */
export function mostNodesOnFloor(shape: TwoPassShape): number {
  if (shape.widths !== undefined) return Math.max(...shape.widths);
  return Math.max(shape.width[1], shape.starts ?? 0);
}

/** Refuses `[3, 2]`, which the schema lets through because JSON Schema cannot state the order. */
export function checkOrder(bounds: Bounds, field: FieldPath): void {
  if (bounds[0] <= bounds[1]) return;
  const message = `${showField(field)} must be [least, most], got ${show(bounds)}: swap them`;
  throw new PathloomError("invalid-input", message, [field]);
}

function refuseOtherMethod(options: MapOptions, method: Method): void {
  const other = method === "walk" ? "two-pass" : "walk";
  for (const name of OWN_OPTIONS[other]) {
    if (options[name] === undefined) continue;
    throw new PathloomError(
      "invalid-input",
      `${name} belongs to method ${other}, and ${method} takes ${OWN_OPTIONS[method].join(", ")}: remove ${name}, or set method to ${other}`,
      [[name], ["method"]],
    );
  }
}

function walkShape({ walks = 6, columns = 7, starts = 1 }: MapOptions, floors: number): Shape {
  const scarcer = walks < columns ? "walks" : "columns";
  if (starts > Math.min(walks, columns)) {
    throw new PathloomError(
      "impossible",
      `${starts} starts need as many ${scarcer}, and ${scarcer} is ${Math.min(walks, columns)}: raise it, or lower starts`,
      [["starts"], [scarcer]],
    );
  }
  return { floors, method: "walk", walks, columns } as WalkShape;
}

function twoPassShape(options: MapOptions, floors: number): Shape {
  const { widths, starts, branching = 1 } = options;
  if (widths !== undefined) {
    checkWidths(widths, options, floors);
    return { floors, method: "two-pass", widths, branching } as TwoPassShape;
  }
  const given = options.width ?? [4, 6];
  const width: Bounds = typeof given === "number" ? [given, given] : given;
  checkOrder(width, ["width"]);
  if (starts !== undefined && floors > 1 && (2 * starts < width[0] || starts > 2 * width[1])) {
    throw new PathloomError(
      "impossible",
      `${plural(starts, "start")} cannot be linked to a floor of width ${show(given)}, as no floor may be more than twice as wide as its neighbour: choose starts from ${Math.ceil(width[0] / 2)} to ${2 * width[1]}, change width, or list the widths`,
      [["starts"], ["width"]],
    );
  }
  return { floors, method: "two-pass", width, branching } as TwoPassShape;
}

function checkWidths(widths: readonly number[], options: MapOptions, floors: number): void {
  if (options.width !== undefined) {
    const message = "width and widths are both given: remove one";
    throw new PathloomError("invalid-input", message, [["width"], ["widths"]]);
  }
  if (widths.length !== floors) {
    const message = `widths lists ${plural(widths.length, "floor")}, but floors is ${floors}: make them agree, or remove floors`;
    throw new PathloomError("invalid-input", message, [["widths"], ["floors"]]);
  }
  if (options.starts !== undefined && options.starts !== widths[0]) {
    const message = `starts is ${options.starts}, but widths begins with ${widths[0]}: make them agree, or remove starts`;
    throw new PathloomError("impossible", message, [["starts"], ["widths"]]);
  }
  for (let floor = 1; floor < floors; floor++) {
    const lower = widths[floor - 1];
    const upper = widths[floor];
    if (upper <= 2 * lower && lower <= 2 * upper) continue;
    throw new PathloomError(
      "impossible",
      `widths ${lower} and ${upper}, of floors ${floor - 1} and ${floor}, cannot be linked, as no floor may be more than twice as wide as its neighbour: give floor ${floor} from ${Math.ceil(lower / 2)} to ${2 * lower} nodes`,
      [["widths"]],
    );
  }
}
