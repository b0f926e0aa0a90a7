/** What a person types for a value, where the schema leaves no doubt of what was meant. */

import type { Schema } from "../../kernel/core/schema.ts";
import { isRecord, mapFields } from "../fields.ts";
import { toHalfWidth } from "../grid/marks.ts";

const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const YES = /^(true|yes|on)$/;
const NO = /^(false|no|off)$/;

/**
 * Reads `"9"` as 9, `DOWN` as `down` and `"yes"` as true, wherever the schema wants
 * that. All else is left as it is, for the check to judge.
 */
export function loosen(schema: Schema, value: unknown): unknown {
  if (schema.kind === "either") return loosenEither(schema.parts, value);
  if (typeof value === "string") return loosenText(schema, value);
  if (Array.isArray(value)) {
    return schema.kind === "list" ? value.map((item) => loosen(schema.parts[0], item)) : value;
  }
  if (!isRecord(value)) return value;
  return mapFields(value, (field, name) => {
    const inner = schemaOfField(schema, name);
    return inner === undefined ? loosenVarying(schema, name, field) : loosen(inner, field);
  });
}

function schemaOfField({ kind, parts, entries }: Schema, name: string): Schema | undefined {
  if (kind === "dictionary") return name === "cycle" ? undefined : parts[1];
  return entries.find((entry) => entry.name === name)?.schema;
}

/** In a campaign, a ramp or a cycle of values may stand for a value. */
function loosenVarying(schema: Schema, name: string, field: unknown): unknown {
  if (name === "from" || name === "to") return loosen(schema, field);
  const isCycle = name === "cycle" && Array.isArray(field);
  return isCycle ? field.map((each) => loosen(schema, each)) : field;
}

function loosenText({ kind, names }: Schema, text: string): unknown {
  const plain = toHalfWidth(text).trim().toLowerCase();
  if (kind === "flag") return YES.test(plain) || (NO.test(plain) ? false : text);
  if (kind === "choice") return names.find((name) => name.toLowerCase() === plain) ?? text;
  const isNumeric = kind === "whole" || kind === "number" || kind === "version";
  return isNumeric && NUMBER.test(plain) ? Number(plain) : text;
}

function loosenEither(forms: readonly Schema[], value: unknown): unknown {
  // Where text is welcome, as in a seed, it means what it says.
  if (typeof value !== "object" && forms.some(({ kind }) => kind === "text")) return value;
  return forms.reduce((loosened, form) => loosen(form, loosened), value);
}
