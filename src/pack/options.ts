/** A stage's `board` or `map`. Its schema tells a ramp from names that a user chose. */
import { glimpse } from "../kernel/core/glimpse.ts";
import { MOST_NESTING } from "../kernel/core/limits.ts";
import { anything, type Schema } from "../kernel/core/schema.ts";
import type { FieldPath } from "../library/error.ts";
import { type Fields, isFields, merge } from "./fields.ts";
import {
  combine,
  constant,
  cycleSchedule,
  partsSchedule,
  rampSchedule,
  type Schedule,
} from "./schedule.ts";
import { voice } from "./voice.ts";

/** These add or take away tiles, whose number must stay even. */
const COUNTS_OF_TILES: readonly string[] = ["walls", "gaps", "stacks"];

function formsOf(schema: Schema): readonly Schema[] {
  return schema.kind === "either" ? schema.parts : [schema];
}

function schemaOfPart(schema: Schema, whole: unknown, name: string): Schema {
  for (const { kind, parts, entries } of formsOf(schema)) {
    if (kind === "list" && Array.isArray(whole)) return parts[0];
    if (kind === "dictionary") return parts[1];
    for (const entry of entries) if (entry.name === name) return entry.schema;
  }
  return anything();
}

function takesFractions(schema: Schema): boolean {
  return schema.kind === "number" || schema.parts.some(takesFractions);
}

function stepOf(schema: Schema, path: FieldPath): number | undefined {
  if (takesFractions(schema)) return undefined;
  return COUNTS_OF_TILES.indexOf(path[0]) >= 0 ? 2 : 1;
}

export function refuseUnread(path: unknown, field: FieldPath): never {
  throw voice.error("invalid-input", "file-not-read", { field, path: glimpse(path) }, [field]);
}

/** A map's options over those of its rules file, which `readCampaign` has put in place of the path. */
function overRules(input: Fields, read: (part: unknown) => Schedule): Schedule {
  const { file, ...own } = input;
  const parts = [read(file), read(own)];
  return combine(parts, (progress, turn) =>
    merge(parts[0].at(progress, turn), parts[1].at(progress, turn)),
  );
}

/**
 * Reads options in which any part may be a ramp or a cycle.
 *
 * @param within Where they lie in the stage.
 */
export function readOptionSchedule(table: Schema, options: unknown, within: FieldPath): Schedule {
  function read(schema: Schema, input: unknown, path: FieldPath, depth: number): Schedule {
    if (!isFields(input) && !Array.isArray(input)) return constant(input);
    if (depth > MOST_NESTING) {
      const field = within.concat(path.slice(0, 1));
      throw voice.error("too-large", "stage-too-deep", { field, most: MOST_NESTING }, [field]);
    }
    const field = within.concat(path);
    const again = (other: unknown): Schedule => read(schema, other, path, depth + 1);
    // A room or a variant may have any name, `from` and `cycle` included, but is never a list.
    const holdsNames = formsOf(schema).some(({ kind }) => kind === "dictionary");
    if (isFields(input) && (holdsNames ? Array.isArray(input.cycle) : "cycle" in input)) {
      return cycleSchedule(input, field, again);
    }
    if (isFields(input) && !holdsNames) {
      if (typeof input.file === "string") refuseUnread(input.file, field.concat("file"));
      if (path.length === 0 && isFields(input.file)) return overRules(input, again);
      if ("from" in input || "to" in input) return rampSchedule(input, field, stepOf(schema, path));
    }
    return partsSchedule(input, (part, name) =>
      read(schemaOfPart(schema, input, name), part, path.concat(name), depth + 1),
    );
  }
  return read(table, options, [], 0);
}

/** A level's options with its override, in which `null` takes an option away. */
export function withOverride(options: unknown, override: unknown): unknown {
  const merged = merge(options, override);
  if (!isFields(merged) || !isFields(override)) return merged;
  for (const name of Object.keys(override)) if (override[name] === null) delete merged[name];
  return merged;
}
