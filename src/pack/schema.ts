/**
 * A whole campaign as one schema, from which editors get their JSON Schema. `planPack` does not use
 * it, because it judges each level's own options and so can say more about a fault.
 */
import * as v from "valibot";
import { boardOptionsSchema } from "../board/options.ts";
import { mapOptionsSchema } from "../map/options.ts";
import { campaignOutline, stageOutline } from "./outline.ts";
import { rampSchema } from "./ramp.ts";
import { cycleSchema } from "./schedule.ts";

/** The parts of Valibot's schemas that hold other schemas. */
interface Parts extends v.GenericSchema {
  wrapped?: Parts;
  entries?: Record<string, Parts>;
  key?: v.GenericSchema<string>;
  value?: Parts;
  item?: Parts;
  options?: Parts[];
}

function isNumeric({ type, item, options = [] }: Parts): boolean {
  if (type === "union") return options.some(isNumeric);
  return type === "number" || item?.type === "number";
}

function withVaryingParts(schema: Parts): v.GenericSchema {
  const { entries, key, value, item, options = [] } = schema;
  if (schema.type === "union") return v.union(options.map(withVaryingParts));
  if (key && value) return v.record(key, varying(value));
  if (item) return v.array(varying(item));
  if (!entries) return schema;
  const fields: v.ObjectEntries = {};
  for (const name of Object.keys(entries)) {
    if (name !== "seed") fields[name] = varying(entries[name]);
  }
  return v.strictObject(fields);
}

/** What `schema` takes, or a ramp or cycle of it. */
function varying(schema: Parts): v.GenericSchema {
  const { type, wrapped } = schema;
  if (wrapped && type === "optional") {
    const description = v.getDescription(wrapped);
    const inner = varying(wrapped);
    return v.optional(description ? v.pipe(inner, v.description(description)) : inner);
  }
  const plain = wrapped ?? schema;
  // A cycle's values go unjudged, but for names, which are the ones worth completing.
  const cycle = cycleSchema(type === "picklist" ? v.union([plain, anyCycle()]) : v.unknown());
  const forms = [withVaryingParts(plain), cycle];
  if (isNumeric(plain)) forms.push(rampSchema());
  return wrapped ? v.nullable(v.union(forms)) : v.union(forms);
}

function anyCycle(): v.GenericSchema {
  return cycleSchema(v.unknown());
}

export function campaignSchema(): v.GenericSchema {
  return campaignOutline(stageOutline(varying(boardOptionsSchema), varying(mapOptionsSchema)));
}
