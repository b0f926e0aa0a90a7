/**
 * What the Lua language server reads: each function of the faces, with the classes of its options and
 * results. It is a file of its own, as the server passes over one as large as the runtime.
 */
import { anything, ownData, type Schema } from "../../src/kernel/core/schema.ts";
import { campaignOutline, stageOutline } from "../../src/kernel/pack/outline.ts";
import { find, findSchema } from "../lookup.ts";
import type { Program, RecordDeclaration, Type } from "../model.ts";
import { pascalCase, snakeCase } from "../print/names.ts";
import { isName, quoted } from "./syntax.ts";

const OPENING = `---@meta pathloom
-- Types and help for pathloom.lua, which editors read through LuaLS. A game need not ship it.
-- Generated from Pathloom's src/kernel by \`npm run runtimes\`: do not edit.`;

/** A comment that starts with three dashes, and the class or function below it. */
const DOCUMENTED = /^(---.*\n(?:--.*\n)*)(?:(local \w+) = .*|(function \w+[.:]\w+\(.*?\)).*)$/gm;

/** The class of the field `options`, by the record that has it. */
const RECORDED_OPTIONS: Record<string, string> = { Board: "BoardOptions", RouteMap: "MapOptions" };
/** A game may add fields of its own to these. */
const OPEN_RECORDS = ["Board", "RouteMap", "MapNode", "Tile"];

const PLAIN: Record<string, string> = {
  whole: "integer",
  version: "integer",
  int: "integer",
  number: "number",
  float: "number",
  flag: "boolean",
  boolean: "boolean",
  text: "string",
  string: "string",
  own: "table<string, any>",
};

function listOf(item: string): string {
  return item.includes("|") ? `(${item})[]` : `${item}[]`;
}

function field(name: string, isOptional: boolean, type: string, help: string): string {
  const key = isName(name) ? name : `[${quoted(name)}]`;
  return `---@field ${key}${isOptional ? "?" : ""} ${type}${help && ` # ${help}`}`;
}

class ClassPrinter {
  /** The text of each class, by its name. */
  readonly classes = new Map<string, string>();
  private readonly schemaNames = new Map<string, string>();
  private readonly program: Program;

  constructor(program: Program) {
    this.program = program;
  }

  /** A table of options, a campaign, or one of the kernel's records. */
  named(name: string): string {
    if (name === "Campaign") {
      const stage = stageOutline(anything(), anything(), ownData(), anything());
      return this.ofSchema(campaignOutline(stage), name);
    }
    if (!name.endsWith("Options")) return this.ofRecord(find(this.program, "record", name));
    return this.ofEntries(findSchema(this.program, snakeCase(name).toUpperCase()), name);
  }

  /** @param noun What a class that the schema needs is named after. */
  private ofSchema(schema: Schema, noun: string): string {
    const type = this.ofKind(schema, noun);
    return schema.isNullable ? `${type}|pathloom.Null` : type;
  }

  private ofKind(schema: Schema, noun: string): string {
    const [first, second] = schema.parts;
    switch (schema.kind) {
      case "choice":
        return schema.names.map(quoted).join("|");
      case "either":
        return [...new Set(schema.parts.map((part) => this.ofSchema(part, noun)))].join("|");
      case "list":
        return listOf(this.ofSchema(first, noun.replace(/s$/, "")));
      case "dictionary": {
        const key = first.isNumeral ? "integer|string" : "string";
        return `table<${key}, ${this.ofSchema(second, noun.replace(/s$/, ""))}>`;
      }
      case "options":
      case "record":
        return this.schemaNames.get(JSON.stringify(schema.entries)) ?? this.ofEntries(schema, noun);
      default:
        return PLAIN[schema.kind] ?? "any";
    }
  }

  private ofEntries({ entries }: Schema, name: string): string {
    return this.define(name, () => {
      this.schemaNames.set(JSON.stringify(entries), `pathloom.${name}`);
      return entries.map(({ name: key, schema, isRequired, fallback, help }) => {
        const type = this.ofSchema(schema, `${name}.${pascalCase(key)}`);
        const isShown = fallback !== undefined && typeof fallback !== "object";
        return field(key, !isRequired, type, isShown ? `${help} (default: ${fallback})` : help);
      });
    });
  }

  private ofRecord({ name, fields }: RecordDeclaration): string {
    return this.define(name, () => [
      ...fields.map(({ name: key, type, comment }) => {
        // The face puts the solver's flaw into words.
        if (key === "flaw") return field("reason", true, "string", "Why it cannot be won.");
        const options = key === "options" && RECORDED_OPTIONS[name];
        const shown = options ? this.named(options) : this.ofType(type);
        return field(key, type.kind === "optional", shown, comment.join(" "));
      }),
      ...(OPEN_RECORDS.includes(name) ? ["---@field [string] any # The game's own."] : []),
    ]);
  }

  private ofType(type: Type): string {
    if (type.kind === "optional") return this.ofType(type.inner);
    if (type.kind === "list") return listOf(this.ofType(type.item));
    if (type.kind === "dictionary") return `table<string, ${this.ofType(type.item)}>`;
    return type.kind === "record" ? this.ofRecord(type.declaration) : (PLAIN[type.kind] ?? "any");
  }

  private define(name: string, fields: () => string[]): string {
    if (!this.classes.has(name)) {
      this.classes.set(name, "");
      this.classes.set(name, [`---@class pathloom.${name}`, ...fields()].join("\n"));
    }
    return `pathloom.${name}`;
  }
}

/** @param faces Hand-written, with an annotation above each class and function that a game sees. */
export function printAnnotations(program: Program, faces: string): string {
  const declarations = Array.from(faces.matchAll(DOCUMENTED), ([, comment, table, head]) => {
    const help = comment.replace(/^-- /gm, "--- ");
    return help + (table ? `${table} = {}` : `${head} end`);
  });
  const text = declarations.join("\n\n");
  const printer = new ClassPrinter(program);
  for (const [, name] of text.matchAll(/\bpathloom\.([A-Z][a-z]\w*)/g)) {
    if (!text.includes(`---@class pathloom.${name}\n`)) printer.named(name);
  }
  return `${[OPENING, ...printer.classes.values(), text, "return pathloom"].join("\n\n")}\n`;
}
