/** What differs between typed GDScript for Godot 4, and the part that Godot 3 and 4 share. */
import type { Declaration, Type } from "../model.ts";
import type { Names } from "./names.ts";

export type Dialect = "typed" | "shared";

/**
 * The packed array that holds a type of list, if one does. They are twice as quick as an `Array`,
 * but in Godot 3 an assignment would copy one.
 */
export function packedOf(type: Type, dialect: Dialect): string | undefined {
  if (dialect === "shared" || type.kind !== "list") return undefined;
  if (type.item.kind === "int") return "PackedInt32Array";
  return type.item.kind === "float" ? "PackedFloat64Array" : undefined;
}

/**
 * Whether it is a constant list or record that becomes a static variable, and so may be printed as it
 * is written. Godot 3 has none. Unlike a constant array, it is safe on threads before Godot 4.5.
 */
export function isBuiltOnLoading(declaration: Declaration, dialect: Dialect): boolean {
  if (dialect === "shared" || declaration.kind !== "constant") return false;
  return !["int", "float", "boolean", "string"].includes(declaration.type.kind);
}

export function typeName(type: Type, names: Names): string {
  switch (type.kind) {
    case "int":
    case "float":
    case "void":
      return type.kind;
    case "boolean":
      return "bool";
    case "string":
      return "String";
    case "list":
      return packedOf(type, "typed") ?? "Array";
    case "record":
    case "dictionary":
      return "Dictionary";
    case "class":
      return names.of(type.declaration);
    case "interface":
      return "RefCounted";
    case "optional":
      return type.inner.kind === "class" ? typeName(type.inner, names) : "Variant";
    default:
      return "Variant";
  }
}

const BLANKS: Partial<Record<Type["kind"], string>> = {
  int: "0",
  float: "0.0",
  boolean: "false",
  string: '""',
  list: "[]",
  record: "{}",
  dictionary: "{}",
};

/** A value of a type, for where GDScript needs one that nothing will read. */
export function blankOf(type: Type): string {
  return BLANKS[type.kind] ?? "null";
}

/**
 * A hand-written file, which is typed, in either dialect. Lines between `#if typed` or `#if shared`
 * and `#end` are for that dialect alone.
 */
export function inDialect(source: string, dialect: Dialect): string {
  const chosen = source.replace(
    /^\t*#if (typed|shared)\n([\s\S]*?)^\t*#end\n/gm,
    (_, only: Dialect, lines: string) => (only === dialect ? lines : ""),
  );
  if (dialect === "typed") return chosen;
  return chosen
    .replace(/\bTYPE_FLOAT\b/g, "_TYPE_FLOAT")
    .replace(/^(\s*(?:var|const|for) \w+): [\w.]+/gm, "$1")
    .replace(/^\s*(?:static )?func [^:(]*\([\s\S]*?\) -> [\w.]+:$/gm, (head) =>
      head.replace(/ -> [\w.]+|: [\w.]+/g, ""),
    );
}
