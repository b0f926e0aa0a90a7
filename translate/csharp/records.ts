/** The two ways between records and values, which JavaScript gets for nothing and C# has to print. */
import type { Field, Program, RecordDeclaration, Type } from "../model.ts";
import { declarationsOf, expressionsOf } from "../walk.ts";
import type { Names } from "./names.ts";
import { quoted, type Source } from "./source.ts";

const PLAIN_READERS: Partial<Record<Type["kind"], string>> = {
  int: "AsInt",
  float: "AsFloat",
  boolean: "AsFlag",
  string: "AsText",
};

/** The records that values of these types can hold. */
export function recordsWithin(types: readonly Type[]): Set<RecordDeclaration> {
  const found = new Set<RecordDeclaration>();
  const visit = (type: Type): void => {
    if ("item" in type) visit(type.item);
    if ("inner" in type) visit(type.inner);
    if (type.kind !== "record" || found.has(type.declaration)) return;
    found.add(type.declaration);
    for (const field of type.declaration.fields) visit(field.type);
  };
  types.forEach(visit);
  return found;
}

/** How a program uses its records. */
export interface RecordUses {
  /** The types that it gives as values, and those that it takes back from values. */
  shown: Type[];
  read: Type[];
  /** The fields that some literal fills. */
  filled: Set<Field>;
}

export function recordUsesOf(program: Program): RecordUses {
  const expressions = declarationsOf(program).flatMap(expressionsOf);
  const uses: RecordUses = { shown: [], read: [], filled: new Set() };
  for (const each of expressions) {
    if (each.kind === "convert" && (each.how === "toValue" || each.how === "items"))
      uses.shown.push(each.operand.type);
    if (each.kind === "call" && each.callee.name === "asChecked") uses.read.push(each.type);
    if (each.kind !== "record") continue;
    for (const { field, value } of each.fields) if (value.kind !== "absent") uses.filled.add(field);
  }
  return uses;
}

/** Code that takes a checked value back as its type. */
export function readValue(names: Names, type: Type, value: string, depth = 1): string {
  if (type.kind === "value") return value;
  if (type.kind === "record") return `Readers.Read${names.of(type.declaration)}(${value})`;
  const item = depth === 1 ? "item" : `item${depth}`;
  if (type.kind === "optional") {
    const read = readValue(names, type.inner, item, depth + 1);
    return `IfPresent<${names.type(type)}>(${value}, ${item} => ${read})`;
  }
  if ("item" in type) {
    const read = readValue(names, type.item, item, depth + 1);
    return `${type.kind === "list" ? "AsListOf" : "AsDictOf"}(${value}, ${item} => ${read})`;
  }
  const reader = PLAIN_READERS[type.kind];
  return reader ? `${reader}(${value})` : `((${names.type(type)})${value})`;
}

/** The function that `readValue` calls for a record. */
export function printReader(source: Source, names: Names, record: RecordDeclaration): void {
  const name = names.of(record);
  const fields = record.fields.map(
    (field) =>
      `${names.member(field)} = ${readValue(names, field.type, `FieldOf(value, ${quoted(field.name)})`)}`,
  );
  source.block(`public static ${name} Read${name}(object value)`, () => {
    source.code(`if (value is ${name} same) return same;`);
    source.code(`return new ${name} { ${fields.join(", ")} };`);
  });
}

/** The members by which a record is read as an object. */
export function printFieldAccess(source: Source, names: Names, record: RecordDeclaration): void {
  const keys = record.fields.map(({ name }) => quoted(name));
  source.blank();
  source.code(`private static readonly Seq<string> keys = SeqOf<string>(${keys.join(", ")});`);
  source.blank();
  source.add("internal override Seq<string> FieldNames() => keys;");
  source.blank();
  const cases = (): void => {
    record.fields.forEach((field, at) => {
      source.add(`${keys[at]} => ${names.member(field)},`);
    });
    source.add("_ => (object)null,");
  };
  source.block("internal override object FieldNamed(string name) => name switch", cases, ";");
}
