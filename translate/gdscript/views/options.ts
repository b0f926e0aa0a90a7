/** Prints a resource for each table of options. */
import { BOARD_OPTIONS } from "../../../src/kernel/board/options/table.ts";
import type { Entry, Schema } from "../../../src/kernel/core/schema.ts";
import { MAP_OPTIONS } from "../../../src/kernel/map/options/table.ts";
import { MOST_INT } from "../../../src/kernel/prelude/numbers.ts";
import type { Feature } from "../../parts.ts";
import { pascalCase, snakeCase } from "../../print/names.ts";
import { type ClassFor, type Form, formOf } from "./forms.ts";
import { dictionary, quoted } from "./syntax.ts";

interface Resource {
  /** As in `Pathloom<noun>Options`. */
  noun: string;
  schema: Schema;
  help: string[];
}

const example = (...lines: string[]): string[] => ["", "[codeblock]", ...lines, "[/codeblock]"];

const ROOTS: Resource[] = [
  {
    noun: "Board",
    schema: BOARD_OPTIONS,
    help: [
      "What a [PathloomBoardView] generates.",
      ...example(
        "$Board.options.rows = 6",
        '$Board.options.gravity = "down"',
        '$Board.options.shape = "heart"',
        "$Board.generate()",
      ),
    ],
  },
  {
    noun: "Map",
    schema: MAP_OPTIONS,
    help: [
      "What a [PathloomMapView] generates. The defaults are those of the standard preset.",
      ...example(
        "var elite := PathloomRoomOptions.new()",
        "elite.per_route = Vector2i(1, 3)",
        '$Map.options.preset = "standard"  # With a preset named, rooms merge into its own.',
        '$Map.options.rooms["elite"] = elite',
        "$Map.generate()",
      ),
    ],
  },
];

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

const classOf = (noun: string): string => `Pathloom${noun}Options`;
const code = (text: string): string => `[code]${text}[/code]`;
const comment = (lines: string[]): string => lines.map((line) => `## ${line}`.trim()).join("\n");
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

function defaultOf({ fallback }: Entry, { type }: Form): string {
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

function printResource(
  { noun, schema, help }: Resource,
  classFor: (entry: Entry) => ClassFor,
): string {
  const properties: string[] = [];
  const fields: [string, string][] = [];
  const collections: [string, string][] = [];
  for (const entry of schema.entries) {
    const [key, name] = [quoted(entry.name), snakeCase(entry.name)];
    const forms = formsOf(entry, classFor(entry));
    const about = comment([helpOf(entry, forms)]);
    if (forms.length === 1 && ["ARRAY", "DICTIONARY", "OBJECT"].includes(forms[0].type)) {
      properties.push(`${about}\n${collection(entry, forms[0])}`);
      collections.push([entry.name, name]);
      continue;
    }
    for (const form of forms) {
      const isOwn = form === forms[0];
      const property = isOwn ? name : `${name}_${FORM_NAMES[form.type][0]}`;
      const type = `TYPE_${form.type}`;
      const trait = isOwn ? entry.fallback === undefined && "is_optional" : "is_other_form";
      fields.push([
        property,
        `{"key": ${key}, "type": ${type}${trait ? `, "${trait}": true` : ""}}`,
      ]);
      properties.push(`${isOwn ? about : comment([`Sets [member ${name}] as ${FORM_NAMES[form.type][1]}, for the inspector.`])}
${exported(form)} var ${property}: Variant:
\tget:
\t\treturn ${isOwn ? `_given.get(${key}, ${defaultOf(entry, form)})` : `_given_as(${key}, ${type})`}
\tset(value):
\t\t_give(${key}, value)`);
    }
  }
  const methods = [
    "func _fields() -> Dictionary:\n\treturn _FIELDS",
    `func _collections() -> Dictionary:\n\treturn ${dictionary(collections).replaceAll("\n", "\n\t")}`,
  ];
  const removable = schema.entries
    .filter((entry) => entry.schema.isNullable)
    .map(({ name }) => quoted(name));
  if (removable.length > 0) {
    properties.push(`## The preset's rules to remove, as ${code("null")} does in a file.
@export_enum(${removable.join(", ")}) var removed_rules: PackedStringArray = []`);
    methods.push("func _removed() -> PackedStringArray:\n\treturn removed_rules");
  }
  return `@tool
class_name ${classOf(noun)}
extends PathloomOptions
${comment(help)}

# An option may have the name of one of Godot's functions, as the seed does.
@warning_ignore_start("shadowed_global_identifier")

const _FIELDS: Dictionary = ${dictionary(fields)}

${properties.join("\n")}


${methods.join("\n\n\n")}
`;
}

/** The text of each resource's script, by its path within the add-on. */
export function printOptions(features: readonly Feature[]): Record<string, string> {
  const resources = ROOTS.filter(({ noun }) => features.some((name) => pascalCase(name) === noun));
  const files: Record<string, string> = {};
  // Options within options join the list as they are met.
  for (const owner of resources) {
    const classFor =
      (entry: Entry): ClassFor =>
      (schema) => {
        const known = resources.find(
          (each) => JSON.stringify(each.schema) === JSON.stringify(schema),
        );
        if (known) return classOf(known.noun);
        const own =
          entry.schema === schema ||
          (entry.schema.parts.includes(schema) && entry.schema.kind === "either");
        const word = pascalCase(own ? entry.name : entry.name.replace(/s$/, ""));
        const noun = word.length > 2 ? word : owner.noun + word;
        const member = `[member ${classOf(owner.noun)}.${snakeCase(entry.name)}]`;
        resources.push({ noun, schema, help: [`Options within ${member}.`] });
        return classOf(noun);
      };
    files[`options/${snakeCase(owner.noun)}_options.gd`] = printResource(owner, classFor);
  }
  return files;
}
