/** Prints the properties of a resource for one option. */
import type { Entry } from "../../../src/kernel/core/schema.ts";
import { MOST_INT } from "../../../src/kernel/prelude/numbers.ts";
import { snakeCase } from "../../print/names.ts";
import { type ClassFor, type Form, formOf } from "./forms.ts";
import { quoted } from "./syntax.ts";

export interface Property {
  name: string;
  /** The option's name in a file. */
  key: string;
  declaration: string;
  /** Its row of `_fields()`, which options.gd explains. A list, dictionary or resource has none. */
  field?: string;
}

/** What the property for an option's second form adds to its name, and how the help words that form. */
const FORM_NAMES: Record<Form["type"], [suffix: string, words: string]> = {
  BOOL: ["flag", "a [bool]"],
  INT: ["number", "an [int]"],
  FLOAT: ["number", "a [float]"],
  STRING: ["text", "a [String]"],
  VECTOR2I: ["range", "a [Vector2i] of the least and the most"],
  ARRAY: ["list", "an [Array]"],
  DICTIONARY: ["by_name", "a [Dictionary]"],
  OBJECT: ["options", "a resource"],
};

export const code = (text: string): string => `[code]${text}[/code]`;
export const comment = (lines: string[]): string =>
  lines.map((line) => `## ${line}`.trim()).join("\n");
const exported = ({ hint, hintText }: Form): string =>
  `@export_custom(PROPERTY_HINT_${hint}, ${quoted(hintText)})`;

function helpOf({ help, schema, fallback }: Entry, forms: readonly Form[]): string {
  const { kind, least, most, names } = schema;
  const said = `${help[0].toUpperCase()}${help.slice(1)}.`.replaceAll("[", "[lb]");
  const takes = forms.map(({ type, hintText }) =>
    type === "OBJECT" ? `a [${hintText}]` : FORM_NAMES[type][1],
  );
  const isBounded =
    (kind === "whole" || kind === "number") && most < MOST_INT && !/from \d/.test(help);
  return [
    said,
    kind === "choice"
      ? `One of ${names.map((name) => code(quoted(name))).join(", ")}.`
      : `Takes ${takes.join(", or ")}${isBounded ? ` from ${least} to ${most}` : ""}.`,
    fallback === undefined ? "" : `Default: ${code(JSON.stringify(fallback))}.`,
  ].join(" ");
}

/** The forms of an option that the inspector offers, one of each type, with its default's first. */
function formsOf({ schema, fallback }: Entry, classFor: ClassFor): Form[] {
  const all = (schema.kind === "either" ? schema.parts : [schema]).map((part) =>
    formOf(part, classFor),
  );
  const forms = all.filter(({ type }, at) => all.findIndex((form) => form.type === type) === at);
  // A seed that is a number is the seed of that text.
  if (forms[0].type === "STRING") return forms.filter(({ type }) => type !== "INT");
  return Array.isArray(fallback) ? forms.reverse() : forms;
}

function defaultOf({ name, fallback }: Entry, { type }: Form): string {
  // Rooms that are given with no preset stand alone, so the inspector must not claim one.
  if (name === "preset") return `${JSON.stringify(fallback)} if rooms.is_empty() else ""`;
  if (type === "STRING") return JSON.stringify(fallback ?? "");
  if (type === "VECTOR2I" && Array.isArray(fallback)) return `Vector2i(${fallback.join(", ")})`;
  if (type === "FLOAT" && Number.isInteger(fallback)) return `${fallback}.0`;
  return JSON.stringify(fallback ?? null);
}

function collection(entry: Entry, form: Form): string {
  const name = snakeCase(entry.name);
  if (form.type === "ARRAY") return `${exported(form)} var ${name}: Array = []`;
  if (form.type === "DICTIONARY") return `${exported(form)} var ${name}: Dictionary = {}`;
  const blank = entry.schema.isNullable ? "null" : `${form.hintText}.new()`;
  return `@export var ${name}: ${form.hintText} = ${blank}`;
}

/** A property that `_given` backs, so that it counts only once it is set. */
function backed(entry: Entry, forms: readonly Form[], form: Form): Property {
  const [key, own, type] = [quoted(entry.name), snakeCase(entry.name), `TYPE_${form.type}`];
  const [suffix, words] = FORM_NAMES[form.type];
  const isOwn = form === forms[0];
  const name = isOwn ? own : `${own}_${suffix}`;
  const help = isOwn
    ? helpOf(entry, forms)
    : `Sets [member ${own}] as ${words}, for the inspector.`;
  const value = isOwn
    ? `_given.get(${key}, ${defaultOf(entry, form)})`
    : `_given_as(${key}, ${type})`;
  const traits = [
    `"key": ${key}`,
    `"type": ${type}`,
    ...(isOwn ? [] : ['"is_other_form": true']),
    ...(isOwn && defaultOf(entry, form) !== "null" ? [] : ['"may_be_null": true']),
  ];
  const declaration = `${comment([help])}
${exported(form)} var ${name}: Variant:
\tget:
\t\treturn ${value}
\tset(value):
\t\t_give(${key}, value)`;
  return { name, key: entry.name, declaration, field: `{${traits.join(", ")}}` };
}

export function propertiesOf(entry: Entry, classFor: ClassFor): Property[] {
  const forms = formsOf(entry, classFor);
  if (forms.length > 1 || !["ARRAY", "DICTIONARY", "OBJECT"].includes(forms[0].type)) {
    return forms.map((form) => backed(entry, forms, form));
  }
  const declaration = `${comment([helpOf(entry, forms)])}\n${collection(entry, forms[0])}`;
  return [{ name: snakeCase(entry.name), key: entry.name, declaration }];
}
