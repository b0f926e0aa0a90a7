import { type Fields, mapFields } from "../fields.ts";
import { type Level, parseLevel, schemaOfLevel } from "../level.ts";
import { withOwnFields } from "../own-fields.ts";
import { loosen } from "./loosen.ts";
import { attempt } from "./refusal.ts";

function loosened(value: Fields): Fields {
  return mapFields(loosen(schemaOfLevel(value), value) as Fields, (field, name) =>
    (name === "seed" || name === "stage") && Number.isSafeInteger(field) ? String(field) : field,
  );
}

/** A level as a file has it: with the user's own fields, and its values as people type them. */
export function typedLevel(value: object): Level {
  const level = attempt(() => parseLevel(value)) ?? parseLevel(loosened(value as Fields));
  return withOwnFields(level, value);
}
