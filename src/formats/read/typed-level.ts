import { isRecord, mapFields } from "../fields.ts";
import { type Level, parseLevel, schemaOfLevel } from "../level.ts";
import { withOwnFields } from "../own-fields.ts";
import { loosen } from "./loosen.ts";
import { attempt } from "./refusal.ts";

function loosened(value: unknown): unknown {
  const fields = loosen(schemaOfLevel(value), value);
  if (!isRecord(fields)) return fields;
  return mapFields(fields, (field, name) =>
    (name === "seed" || name === "stage") && Number.isSafeInteger(field) ? String(field) : field,
  );
}

/** A level as a file has it: with the user's own fields, and its values as people type them. */
export function typedLevel(value: unknown): Level {
  const level = attempt(() => parseLevel(value)) ?? parseLevel(loosened(value));
  return withOwnFields(level, value);
}
