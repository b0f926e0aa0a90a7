/** Prints a resource for each table of options. */
import { BOARD_OPTIONS } from "../../../src/kernel/board/options/table.ts";
import type { Entry, Schema } from "../../../src/kernel/core/schema.ts";
import { MAP_OPTIONS } from "../../../src/kernel/map/options/table.ts";
import type { Feature } from "../../parts.ts";
import { pascalCase, snakeCase } from "../../print/names.ts";
import type { ClassFor } from "./forms.ts";
import { code, comment, propertiesOf } from "./properties.ts";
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

const classOf = (noun: string): string => `Pathloom${noun}Options`;

function printResource(
  { noun, schema, help }: Resource,
  classFor: (entry: Entry) => ClassFor,
): string {
  // The generator's pin is for files, which may still hold it.
  const entries = schema.entries.filter(({ name }) => name !== "generator");
  const all = entries.flatMap((entry) => propertiesOf(entry, classFor(entry)));
  const properties = all.map(({ declaration }) => declaration);
  const fields = all.flatMap(({ name, field }) => (field ? [[name, field] as const] : []));
  const collections = all.flatMap(({ name, key, field }) => (field ? [] : [[key, name] as const]));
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
