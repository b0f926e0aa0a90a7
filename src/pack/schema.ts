/**
 * A whole campaign as one schema, from which editors get their JSON Schema. `planPack` does not use
 * it, because it judges each level's own options and so can say more about a fault.
 */
import { anything, either, type Schema } from "../kernel/core/schema.ts";
import { LEVEL_TYPES } from "./level-types.ts";
import { campaignOutline, stageOutline } from "./outline.ts";
import { rampSchema } from "./ramp.ts";
import { cycleSchema } from "./schedule.ts";

function isNumeric({ kind, parts }: Schema): boolean {
  if (kind === "either" || kind === "list") return parts.some(isNumeric);
  return kind === "whole" || kind === "number";
}

function withVaryingParts(schema: Schema): Schema {
  const { kind, parts } = schema;
  if (kind === "either") return { ...schema, parts: parts.map(withVaryingParts) };
  if (kind === "dictionary") return { ...schema, parts: [parts[0], varying(parts[1])] };
  const entries = schema.entries
    .filter(({ name }) => name !== "seed")
    .map((entry) => ({ ...entry, schema: varying(entry.schema) }));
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

export function campaignSchema(): Schema {
  const { board, map } = LEVEL_TYPES;
  return campaignOutline(stageOutline(varying(board.schema), varying(map.schema)));
}
