/**
 * A stage's `board` or `map`, or an override's, as a desk of its own. So the forms of the Boards and
 * Maps tabs edit it, and know nothing of campaigns.
 */
import { OPTIONS } from "../../src/formats/index.ts";
import { editText } from "../settings/edit.ts";
import { fieldsOf } from "../settings/read.ts";
import type { Desk, DeskProps } from "../state/desk.ts";
import {
  type Edit,
  editsBetween,
  type Fields,
  fieldsAt,
  isSame,
  isWithin,
  type Path,
  valueAt,
  withEdit,
} from "../state/fields.ts";
import type { Refusal } from "../work/refusal.ts";
import { isPinned } from "./override.ts";
import { firstValue, merged, varyingPaths } from "./ways.ts";

export interface Layer {
  type: "board" | "map";
  /** Where its options are in the file. */
  path: Path;
  /** The options that its own are merged over: those of a rules file, or of the stage. */
  under: Fields;
  isOverride: boolean;
}

/** A map's rules file is chosen apart from its options. */
export function ownOptions(campaign: unknown, { path }: Pick<Layer, "path">): Fields {
  const { file: _, ...own } = fieldsAt(campaign, path);
  return own;
}

/** The options in force, with each ramp and cycle at its first value. */
export function optionsInForce(campaign: unknown, layer: Layer): Fields {
  const all = merged(layer.under, fieldsAt(firstValue(ownOptions(campaign, layer)), []));
  return Object.fromEntries(Object.entries(all).filter(([, value]) => (value ?? null) !== null));
}

/** What takes away an option that the layer below gives. */
function cancelling({ type, under, isOverride }: Layer, own: Fields, path: Path): unknown {
  if (isOverride && path.length === 1 && isPinned(type, own)) return null;
  if (valueAt(under, path) === undefined) return undefined;
  if (path.length === 1 ? isOverride : path[0] === "rooms" || path[0] === "fixed") return null;
  return OPTIONS[type].find(({ field }) => isSame(field, path))?.default;
}

function editsOf(layer: Layer, own: Fields, before: Fields, after: Fields): Edit[] {
  const varying = varyingPaths(own);
  return editsBetween(before, after).flatMap(([changed]): Edit[] => {
    // A list is never merged, so it is written whole.
    const list = changed.findIndex((_, depth) =>
      Array.isArray(valueAt(after, changed.slice(0, depth))),
    );
    const path = list < 0 ? changed : changed.slice(0, list);
    if (varying.some((each) => each.length < path.length && isWithin(path, each))) return [];
    const value = valueAt(after, path);
    return [[[...layer.path, ...path], value === undefined ? cancelling(layer, own, path) : value]];
  });
}

/** @param campaign The settings of `desk`, or the last that could be read. */
export function deskOfLayer(
  { desk, edit }: DeskProps<string>,
  campaign: Fields,
  layer: Layer,
): DeskProps<Fields> {
  const key = layer.path.join(".");
  const viewOf = ({ aside, refusedWords }: Desk<string>, fields: unknown): Desk<Fields> => ({
    source: optionsInForce(fields, layer),
    aside: fieldsAt(aside, [key]),
    refusedWords,
  });
  function changed(
    start: Desk<string>,
    change: Parameters<DeskProps<Fields>["edit"]>[0],
  ): Partial<Desk<string>> {
    const fields = fieldsOf(start.source);
    const own = ownOptions(fields, layer);
    const before = viewOf(start, fields);
    const { source, aside = {}, refusedWords } = { ...before, ...change(before) };
    // A ramp that is set aside comes back whole, and not as its first value.
    const kept = Object.entries(aside).map(([name, value]) => [name, own[name] ?? value]);
    return {
      source: editText(start.source, editsOf(layer, own, before.source, source)),
      aside:
        kept.length > 0 || start.aside
          ? withEdit(start.aside ?? {}, [[key], Object.fromEntries(kept)])
          : undefined,
      refusedWords,
    };
  }
  return {
    desk: viewOf(desk, campaign),
    edit: (change, gesture) =>
      edit((start) => changed(start, change), gesture && `${key} ${gesture}`),
    remember: () => {},
  };
}

/** A refusal with only those of its fields that lie within `path`, counted from there. */
export function refusalWithin(refusal: Refusal | undefined, path: Path): Refusal | undefined {
  const fields = refusal?.fields.filter((field) => isWithin(field, path)) ?? [];
  return refusal && { ...refusal, fields: fields.map((field) => field.slice(path.length)) };
}
