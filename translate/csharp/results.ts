/** Prints a public class for each of the kernel's records that callers are given. */
import type { Entry } from "../../src/kernel/core/schema.ts";
import { findSchema } from "../lookup.ts";
import type { Field, Program, RecordDeclaration, Type } from "../model.ts";
import { pascalCase } from "../print/names.ts";
import { bare, isSameType } from "../types.ts";
import { isStruct, type Names } from "./names.ts";
import { inNamespace, quoted, respelled, type Source } from "./source.ts";

/** What a record alone does not say of its class. */
export interface ResultClass {
  /** Default: the record's name. */
  name?: string;
  /** Whether it is a `Level`, which has the fields that all levels share. */
  isLevel?: boolean;
  /** Whether a class of the face extends it. */
  isExtended?: boolean;
  /** The constant for its stored form, whose defaults are those of a new instance. */
  stored?: string;
  /** The class of its field `options`. */
  options?: string;
  /** What its `Phrase` is called once it is worded. */
  worded?: string;
}

const isPhrase = (type: Type): boolean =>
  type.kind === "record" && type.declaration.name === "Phrase";

export class ResultsPrinter {
  private readonly program: Program;
  private readonly names: Names;
  private readonly listed: ReadonlyMap<RecordDeclaration, ResultClass>;
  private readonly records: Set<RecordDeclaration> = new Set();
  private readonly levelFields: readonly Field[];

  constructor(program: Program, names: Names, listed: ReadonlyMap<RecordDeclaration, ResultClass>) {
    this.program = program;
    this.names = names;
    this.listed = listed;
    const [first, ...others] = [...listed.keys()].filter((record) => listed.get(record)?.isLevel);
    const isIn = (field: Field, { fields }: RecordDeclaration): boolean =>
      fields.some(({ name, type }) => name === field.name && isSameType(type, field.type));
    this.levelFields = first.fields.filter(
      (field) => field.name !== "options" && others.every((other) => isIn(field, other)),
    );
  }

  /** The text of the file for each of these and for what they hold, by the name of its class. */
  print(roots: readonly RecordDeclaration[]): Record<string, string> {
    for (const record of roots) this.records.add(record);
    const usings = ["System.Collections.Generic"];
    const files = { Level: inNamespace("Pathloom", usings, (source) => this.printLevel(source)) };
    const others: Record<string, string> = {};
    // Records within records join the set as they are met.
    for (const record of this.records) {
      others[this.nameOf(record)] = inNamespace("Pathloom", usings, (source) =>
        this.printClass(source, record),
      );
    }
    return { ...files, ...others };
  }

  private nameOf(record: RecordDeclaration): string {
    return this.listed.get(record)?.name ?? record.name;
  }

  private printLevel(source: Source): void {
    source.summary(["A board or a map."]);
    source.block("public abstract class Level : PlainData", () => {
      source.block("internal Level()", () => {});
      for (const field of this.levelFields) {
        const comment = field.comment.map((line) => line.replace(/the board\b/, "the level"));
        this.printProperty(source, { ...field, comment }, {});
      }
    });
  }

  private printClass(source: Source, record: RecordDeclaration): void {
    const about = this.listed.get(record) ?? {};
    const name = this.nameOf(record);
    const isShared = (field: Field): boolean =>
      this.levelFields.some((each) => each.name === field.name);
    const phrase = record.fields.find(({ type }) => isPhrase(bare(type)));
    source.summary(respelled(record.comment, isFieldName));
    const head = `public ${about.isExtended ? "" : "sealed "}partial class ${name}`;
    source.block(`${head} : ${about.isLevel ? "Level" : "PlainData"}`, () => {
      if (about.options) {
        source.add("// Few games read the options, so they are copied only when one does.");
        source.add(`private object recorded;\nprivate ${about.options} options;`);
      }
      if (phrase) source.add("private readonly Kernel.Phrase phrase;");
      source.blank();
      source.block(`public ${name}()`, () => {
        for (const { name: key, type } of record.fields) {
          if (type.kind !== "list") continue;
          source.add(`${pascalCase(key)} = System.Array.Empty<${this.typeOf(type.item)}>();`);
        }
        for (const entry of about.stored ? findSchema(this.program, about.stored).entries : []) {
          const first = firstValueOf(entry);
          if (first !== undefined)
            source.add(`${pascalCase(entry.name)} = ${JSON.stringify(first)};`);
        }
      });
      source.blank();
      source.block(`internal ${name}(Kernel.${this.names.of(record)} source)`, () => {
        for (const field of record.fields) {
          const value = `source.${this.names.member(field)}`;
          if (isOptions(field, about)) source.add(`recorded = ${value};`);
          else
            source.code(`${pascalCase(keyOf(field, about))} = ${this.copy(field.type, value, 1)};`);
          if (field === phrase) source.add(`phrase = ${value};`);
        }
      });
      for (const field of record.fields) {
        if (!about.isLevel || !isShared(field)) this.printProperty(source, field, about);
      }
      if (phrase) {
        source.blank();
        source.summary([`\`${pascalCase(keyOf(phrase, about))}\` in a \`Language\`.`]);
        source.add("public string Describe(string language) => Voice.Word(phrase, language);");
      }
      source.blank();
      source.block("internal override void Store(Storer store)", () => {
        for (const key of record.fields.map((field) => keyOf(field, about))) {
          source.add(`store.Put(${quoted(key)}, ${pascalCase(key)});`);
        }
      });
    });
  }

  private printProperty(source: Source, field: Field, about: ResultClass): void {
    source.blank();
    source.summary(
      respelled(field.comment, isFieldName).map((line) =>
        line.replace(/^Absent\b/, "Null").replace(/ A face .*/, ""),
      ),
    );
    if (!isOptions(field, about)) {
      source.add(
        `public ${this.typeOf(field.type)} ${pascalCase(keyOf(field, about))} { get; set; }`,
      );
      return;
    }
    source.block(`public ${about.options} Options`, () => {
      source.add(`get => options ??= OptionSet.Fill(new ${about.options}(), recorded);`);
      source.add("set => (options, recorded) = (value, null);");
    });
  }

  private typeOf(type: Type): string {
    if (isPhrase(type)) return "string";
    switch (type.kind) {
      case "list":
        return `${this.typeOf(type.item)}[]`;
      case "dictionary":
        return `Dictionary<string, ${this.typeOf(type.item)}>`;
      case "optional":
        return this.typeOf(type.inner) + (isStruct(type.inner) ? "?" : "");
      case "record":
        this.records.add(type.declaration);
        return this.nameOf(type.declaration);
      default:
        return this.names.type(type);
    }
  }

  /** Code for a public copy of one of the kernel's values. */
  private copy(type: Type, value: string, depth: number): string {
    if (isPhrase(bare(type))) return `Voice.Word(${value})`;
    if (type.kind === "value") return `Copies.OfData(${value})`;
    if (type.kind === "record") return `new ${this.typeOf(type)}(${value})`;
    if (type.kind === "optional") {
      const copy = this.copy(type.inner, value, depth);
      return copy === value ? value : `${value} == null ? null : ${copy}`;
    }
    if (!("item" in type)) return value;
    const item = depth === 1 ? "item" : `item${depth}`;
    const copy = this.copy(type.item, item, depth + 1);
    if (type.kind === "list" && copy === item) return `${value}.ToArray()`;
    return `Copies.Of(${value}, ${item} => ${copy})`;
  }
}

/** Comments quote fields, which C# respells, and texts such as `stuck`, which it does not. */
function isFieldName(name: string): boolean {
  return /[A-Z]|^(cells|seed|id|move|history|nodes|next|options|floors|visited|data)$/.test(name);
}

function isOptions(field: Field, about: ResultClass): boolean {
  return field.name === "options" && about.options !== undefined;
}

function keyOf(field: Field, about: ResultClass): string {
  return isPhrase(bare(field.type)) ? (about.worded ?? field.name) : field.name;
}

/** Only a field that cannot be null starts with a value, and with one that takes nothing away. */
function firstValueOf({ name, schema, fallback, isRequired }: Entry): unknown {
  // In a board of an older version, a newer field would be the game's own.
  if (schema.kind === "version") return isRequired ? schema.least : schema.most;
  if (name === "format") return schema.names[0];
  return schema.kind === "flag" ? fallback : undefined;
}
