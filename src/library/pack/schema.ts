/**
 * A whole campaign as one schema, from which editors get their JSON Schema. `planPack` does not use
 * it, because it judges each level's own options and so can say more about a fault.
 */
import {
  anything,
  dictionaryOf,
  type Entry,
  either,
  nullable,
  optional,
  optionsOf,
  type Schema,
  text,
} from "../../kernel/core/schema.ts";
import { campaignOutline, stageOutline } from "../../kernel/pack/outline.ts";
import { rampSchema } from "../../kernel/pack/ramp.ts";
import { cycleSchema } from "../../kernel/pack/varying.ts";
import { LEVEL_TYPES } from "./level-types.ts";
import { wordListEntries } from "./word-list.ts";

function isNumeric({ kind, parts }: Schema): boolean {
  if (kind === "either" || kind === "list") return parts.some(isNumeric);
  return kind === "whole" || kind === "number";
}

function fileEntry(): Entry {
  return optional("file", text(), "a path from the campaign file");
}

function orFile({ name, schema }: Entry): Schema {
  const how = name === "partners" ? wordListEntries() : [];
  const mayBeFile = name === "shape" || name === "partners";
  return mayBeFile ? either([schema, optionsOf([fileEntry(), ...how])], "") : schema;
}

function withVaryingParts(schema: Schema): Schema {
  const { kind, parts } = schema;
  if (kind === "either") return { ...schema, parts: parts.map(withVaryingParts) };
  if (kind === "dictionary") return { ...schema, parts: [parts[0], varying(parts[1])] };
  const entries = schema.entries
    .filter(({ name }) => name !== "seed")
    .map((entry) => ({ ...entry, schema: varying(orFile(entry)) }));
  return { ...schema, parts: parts.map(varying), entries };
}

/** What `schema` takes, or a ramp or cycle of it. */
function varying(schema: Schema): Schema {
  // A cycle's values go unjudged, but for names, which are the ones worth completing.
  const item =
    schema.kind === "choice" ? either([schema, cycleSchema(anything())], "") : anything();
  const forms = [withVaryingParts(schema), cycleSchema(item)];
  return either(isNumeric(schema) ? [...forms, rampSchema()] : forms, "");
}

/** In an override, `null` takes an option away. */
function varyingOptions(entries: readonly Entry[]): Schema {
  const forms = varying(optionsOf(entries));
  for (const entry of forms.parts[0].entries) nullable(entry.schema);
  return forms;
}

export function campaignSchema(): Schema {
  const board = varyingOptions(LEVEL_TYPES.board.schema.entries);
  const map = varyingOptions([fileEntry(), ...LEVEL_TYPES.map.schema.entries]);
  return campaignOutline(stageOutline(board, map, dictionaryOf(text(), anything()), text()));
}
