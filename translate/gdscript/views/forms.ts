/** How the inspector edits a value of each schema. */
import type { Schema } from "../../../src/kernel/core/schema.ts";

/** Godot's numbers for its types, as hints for the items of a collection spell them. */
const TYPES = {
  BOOL: 1,
  INT: 2,
  FLOAT: 3,
  STRING: 4,
  VECTOR2I: 6,
  OBJECT: 24,
  DICTIONARY: 27,
  ARRAY: 28,
};
const HINTS = {
  NONE: 0,
  RANGE: 1,
  ENUM: 2,
  RESOURCE_TYPE: 17,
  TYPE_STRING: 23,
  DICTIONARY_TYPE: 38,
};
/** A slider over more than this is of no use. */
const LONGEST_SLIDER = 100;

export interface Form {
  type: keyof typeof TYPES;
  hint: keyof typeof HINTS;
  hintText: string;
}

/** The name of the resource for some options. */
export type ClassFor = (options: Schema) => string;

function range({ kind, least, most }: Schema): string {
  const step = kind === "number" ? 0.01 : 1;
  const top = Math.min(most, LONGEST_SLIDER);
  const bottom = Math.max(least, -LONGEST_SLIDER);
  const open = [bottom > least && "or_less", top < most && "or_greater"].filter(Boolean);
  return [bottom, top, step, ...open].join(",");
}

const isPair = ({ kind, least, most, parts }: Schema): boolean =>
  kind === "list" && least === 2 && most === 2 && parts[0].kind === "whole";

/** An item has one editor, so of several forms it takes the one that can say all that the others can. */
function itemHint(item: Schema, classFor: ClassFor): string {
  const forms = item.kind === "either" ? item.parts : [item];
  const fullest = forms.find((form) => form.kind === "options" || isPair(form)) ?? forms[0];
  const { type, hint, hintText } = formOf(fullest, classFor);
  // Godot splits a dictionary's hint at the first semicolon, so one within another goes without.
  return type === "DICTIONARY" ? `${TYPES[type]}:` : `${TYPES[type]}/${HINTS[hint]}:${hintText}`;
}

export function formOf(schema: Schema, classFor: ClassFor): Form {
  const plain = (type: Form["type"]): Form => ({ type, hint: "NONE", hintText: "" });
  switch (schema.kind) {
    case "flag":
      return plain("BOOL");
    case "text":
      return plain("STRING");
    case "whole":
      return { type: "INT", hint: "RANGE", hintText: range(schema) };
    case "number":
      return { type: "FLOAT", hint: "RANGE", hintText: range(schema) };
    case "choice":
      return { type: "STRING", hint: "ENUM", hintText: schema.names.join(",") };
    case "options":
      return { type: "OBJECT", hint: "RESOURCE_TYPE", hintText: classFor(schema) };
    case "list":
      if (isPair(schema)) return plain("VECTOR2I");
      return { type: "ARRAY", hint: "TYPE_STRING", hintText: itemHint(schema.parts[0], classFor) };
    case "dictionary": {
      const hintText = `${TYPES.STRING}:;${itemHint(schema.parts[1], classFor)}`;
      return { type: "DICTIONARY", hint: "DICTIONARY_TYPE", hintText };
    }
    case "own":
    case "data":
      return plain("DICTIONARY");
    default:
      throw new Error(`The inspector has no editor for a schema of the kind "${schema.kind}".`);
  }
}
