/** Prints a public class for each table of options, and a class of constants for each choice. */
import { type Entry, type Schema, UNBOUNDED } from "../../src/kernel/core/schema.ts";
import { MOST_INT } from "../../src/kernel/prelude/numbers.ts";
import { pascalCase } from "../print/names.ts";
import { inNamespace, quoted, type Source } from "./source.ts";
import { RENAMED } from "./surface.ts";

export interface OptionsClass {
  name: string;
  summary: string;
  schema: Schema;
  /** For a class with `FromJson`: the kernel's constant for `schema`, and the phrase that names it. */
  whole?: { table: string; subject: string };
}

/** The C# type of a schema. */
interface Form {
  type: string;
  isStruct: boolean;
  /** The prelude's test for a value of this form. */
  test: string;
  /** For a list or dictionary: the test for its items. */
  itemTest?: string;
  /** Code that gives the value as this type, or null if it is absent or does not fit. */
  read(value: string): string;
}

function plain(type: string, test: string, reader: string): Form {
  const isStruct = type !== "string" && type !== "object";
  return { type, isStruct, test, read: (value) => `read.${reader}(${value})` };
}

export class OptionsPrinter {
  private readonly classes: OptionsClass[];
  private readonly choices = new Map<string, Set<string>>();

  constructor(roots: readonly OptionsClass[]) {
    this.classes = [...roots];
  }

  /** The text of each file, by the name of its class. */
  print(): Record<string, string> {
    const files: Record<string, string> = {};
    // Options within options join the list as they are met.
    for (const each of this.classes) {
      const usings = ["System.Collections.Generic", "static Kernel.Prelude"];
      files[each.name] = inNamespace("Pathloom", usings, (source) => this.printClass(source, each));
    }
    for (const [name, values] of this.choices) files[name] = printChoice(name, values);
    return files;
  }

  private printClass(source: Source, { name, summary, schema, whole }: OptionsClass): void {
    const properties = schema.entries.map((entry) => ({
      entry,
      key: quoted(entry.name),
      property: pascalCase(entry.name),
      // A number that is read from JSON is exact, and goes round the setter.
      holder:
        entry.schema.kind === "number" ? `exact${pascalCase(entry.name)}` : pascalCase(entry.name),
      form: this.formOf(entry.schema, pascalCase(entry.name), name, 1),
    }));
    source.summary([`${summary} A property that is null is not given.`]);
    source.block(`public sealed class ${name} : OptionSet`, () => {
      for (const { entry, key, property, holder, form } of properties) {
        source.blank();
        source.summary(describe(entry));
        if (holder === property) {
          source.add(`public ${form.type}${form.isStruct ? "?" : ""} ${property} { get; set; }`);
        } else {
          source.add(
            `public double? ${property} { get => ${holder}; set => ${holder} = Meant(value); }`,
          );
          source.add(`private double? ${holder};`);
        }
        if (!entry.schema.isNullable) continue;
        source.blank();
        source.summary([`Lifts the preset's \`${property}\`, as \`null\` does in JSON.`]);
        source.block(`public bool No${property}`, () => {
          source.add(`get => ${property} == null && IsLifted(${key});`);
          source.add(`set => Lift(${key}, value);`);
        });
      }
      if (whole) {
        source.blank();
        source.summary(["Reads and checks options that are spelled as in JavaScript."]);
        source.block(`public static ${name} FromJson(string json)`, () => {
          source.code(
            `return Parse(new ${name}(), json, ${whole.table}, ${quoted(whole.subject)});`,
          );
        });
      }
      source.blank();
      source.block(
        "internal override bool Load(string name, object value, OptionReader read)",
        () => {
          source.block("switch (name)", () => {
            for (const { key, holder, form } of properties) {
              source.add(`case ${key}:`);
              source.indented(() => {
                source.code(`${holder} = ${form.read("value")};`);
                source.add("return true;");
              });
            }
          });
          source.add("return false;");
        },
      );
      source.blank();
      source.block("internal override void Store(Storer store)", () => {
        for (const { key, property } of properties) source.add(`store.Put(${key}, ${property});`);
      });
    });
  }

  /** @param noun What a class that the schema needs is named after. */
  private formOf(schema: Schema, noun: string, owner: string, depth: number): Form {
    switch (schema.kind) {
      case "whole":
      case "version":
        return schema.most > MOST_INT && schema.least < 0
          ? plain("long", "IsNumber", "Long")
          : plain("int", "IsNumber", "Int");
      case "number":
        return plain("double", "IsNumber", "Double");
      case "flag":
        return plain("bool", "IsFlag", "Bool");
      case "choice":
        this.addChoice(noun, schema.names);
        return plain("string", "IsText", "Text");
      case "text":
        return plain("string", "IsText", "Text");
      case "list":
      case "dictionary":
        return this.collectionOf(schema, noun, owner, depth);
      case "options":
      case "record": {
        const name = this.classFor(schema, noun, owner);
        return {
          type: name,
          isStruct: false,
          test: "IsObject",
          read: (value) => `read.Options(new ${name}(), ${value})`,
        };
      }
      case "either":
        return either(
          schema.parts
            .flatMap(uniformForms)
            .map((part) =>
              this.formOf(part, part.kind === "choice" ? `${noun}Name` : noun, owner, depth),
            ),
        );
      default:
        return plain("object", "IsObject", "Data");
    }
  }

  /** Options that choose among the same texts share the first one's class. */
  private addChoice(noun: string, names: readonly string[]): void {
    const isKnown = [...this.choices.values()].some((known) => `${[...known]}` === `${names}`);
    if (!isKnown) this.choices.set(noun, new Set([...(this.choices.get(noun) ?? []), ...names]));
  }

  private collectionOf(schema: Schema, noun: string, owner: string, depth: number): Form {
    const isList = schema.kind === "list";
    const part = schema.parts[isList ? 0 : 1];
    const form = this.formOf(part, noun.replace(/s$/, ""), owner, depth + 1);
    const item = depth === 1 ? "item" : `item${depth}`;
    let read = form.read(item);
    if (part.isNullable) read = `IsNull(${item}) ? null : ${read}`;
    else if (form.isStruct) read += " ?? default";
    const type = form.type + (part.isNullable && form.isStruct ? "?" : "");
    return {
      type: isList ? `${type}[]` : `Dictionary<string, ${type}>`,
      isStruct: false,
      test: isList ? "IsList" : "IsObject",
      itemTest: form.test,
      read: (value) => `read.${isList ? "Array" : "Dictionary"}(${value}, ${item} => ${read})`,
    };
  }

  private classFor(schema: Schema, noun: string, owner: string): string {
    const known = this.classes.find(
      (each) => JSON.stringify(each.schema) === JSON.stringify(schema),
    );
    if (known) return known.name;
    const isTaken = this.classes.some(({ name }) => name === `${noun}Options`);
    const usual = `${isTaken ? owner.replace(/Options$/, "") : ""}${noun}Options`;
    const name = RENAMED[usual] ?? usual;
    this.classes.push({ name, schema, summary: `Options within \`${owner}\`.` });
    return name;
  }
}

/**
 * C# converts no collection item by item, so one whose items have several forms is offered as one of
 * each. One that mixes them can still come from JSON, and is kept as it was read.
 */
function uniformForms(schema: Schema): Schema[] {
  const keys = schema.parts.slice(0, -1);
  const items = schema.parts[keys.length];
  const isMixed = ["list", "dictionary"].includes(schema.kind) && items.kind === "either";
  return isMixed ? items.parts.map((item) => ({ ...schema, parts: [...keys, item] })) : [schema];
}

function either(parts: readonly Form[]): Form {
  const forms = parts.filter(
    (form, at) => parts.findIndex(({ type }) => type === form.type) === at,
  );
  if (forms.length === 1) return forms[0];
  const type = `Either<${forms.map((form) => form.type).join(", ")}>`;
  const test = (form: Form, value: string): string =>
    form.itemTest && forms.some((other) => other !== form && other.test === form.test)
      ? `OptionReader.${form.test}Of(${value}, ${form.itemTest})`
      : `${form.test}(${value})`;
  const read = (value: string): string => {
    const branches = forms.map((form, at) =>
      at === forms.length - 1
        ? form.read(value)
        : `${test(form, value)} ? (object)${form.read(value)} : `,
    );
    return `${type}.Of(${branches.join("")})`;
  };
  return { type, isStruct: false, test: "IsObject", read };
}

function describe({ help, schema, fallback }: Entry): string[] {
  const { kind, least, most, names } = schema;
  const lines = help === "" ? [] : [`${help[0].toUpperCase()}${help.slice(1)}.`];
  const isBounded =
    (kind === "whole" || kind === "number") && most < MOST_INT && least > -UNBOUNDED;
  if (isBounded && !/from \d/.test(help)) lines.push(`From ${least} to ${most}.`);
  if (kind === "choice" && names.length <= 4)
    lines.push(`One of ${names.map((name) => `\`${name}\``).join(", ")}.`);
  if (fallback !== undefined) lines.push(`Default: \`${JSON.stringify(fallback)}\`.`);
  return lines.length > 0 ? [lines.join(" ")] : [];
}

export function printChoice(name: string, values: Iterable<string>): string {
  return inNamespace("Pathloom", [], (source) => {
    source.summary(["The texts to choose from, so that the compiler can check their spelling."]);
    source.block(`public static class ${name}`, () => {
      for (const value of values)
        source.add(`public const string ${pascalCase(value)} = ${quoted(value)};`);
    });
  });
}
