/** Small facts about the model's types. */
import type { Type } from "./model.ts";

export const INT: Type = { kind: "int" };
export const FLOAT: Type = { kind: "float" };
export const BOOLEAN: Type = { kind: "boolean" };
export const STRING: Type = { kind: "string" };
export const VALUE: Type = { kind: "value" };
export const VOID: Type = { kind: "void" };

export function listOf(item: Type): Type {
  return { kind: "list", item, isReadonly: false };
}

export function optional(inner: Type): Type {
  if (inner.kind === "refusable") return { kind: "refusable", inner: optional(inner.inner) };
  return inner.kind === "optional" || inner.kind === "value" ? inner : { kind: "optional", inner };
}

/** What is left when absence and refusal are ruled out. */
export function bare(type: Type): Type {
  return type.kind === "optional" || type.kind === "refusable" ? bare(type.inner) : type;
}

export function isNumeric(type: Type): boolean {
  return type.kind === "int" || type.kind === "float";
}

export function isRefusal(type: Type): boolean {
  return type.kind === "class" && type.declaration.name === "Refusal";
}

/** Whether a list is read-only makes no difference. */
export function isSameType(one: Type, other: Type): boolean {
  if (one.kind !== other.kind) return false;
  if ("item" in one && "item" in other) return isSameType(one.item, other.item);
  if ("inner" in one && "inner" in other) return isSameType(one.inner, other.inner);
  if ("declaration" in one && "declaration" in other) return one.declaration === other.declaration;
  return true;
}

/** As the source would write it. */
export function showType(type: Type): string {
  switch (type.kind) {
    case "list":
      return "inner" in type.item ? `(${showType(type.item)})[]` : `${showType(type.item)}[]`;
    case "dictionary":
      return `Dictionary<${showType(type.item)}>`;
    case "optional":
      return `${showType(type.inner)} | undefined`;
    case "refusable":
      return `${showType(type.inner)} | Refusal`;
    case "value":
      return "Value";
    case "generic":
      return type.name;
    default:
      return "declaration" in type ? type.declaration.name : type.kind;
  }
}
