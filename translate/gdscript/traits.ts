/** Facts about an expression that decide how it may be printed. */
import type { Expression } from "../model.ts";
import { operandsOf, partsOf, unconverted } from "../walk.ts";
import type { Dialect } from "./dialect.ts";

export function hasCall(value: Expression): boolean {
  return partsOf(value).some(({ kind }) => kind === "call" || kind === "method" || kind === "new");
}

/** Whether it costs nothing to work out, and cannot fail. */
export function isFree(value: Expression): boolean {
  const { kind } = unconverted(value);
  return ["number", "boolean", "string", "absent", "local", "constant", "this"].includes(kind);
}

export function mayBeAbsent(value: Expression): boolean {
  if (value.kind === "convert") return value.how !== "unwrap" && mayBeAbsent(value.operand);
  return value.type.kind === "optional" || value.type.kind === "value";
}

/** A `float` of checked data is held as an integer if it is whole, and `/` would then round it. */
export function isSurelyFloat(value: Expression, dialect: Dialect): boolean {
  if (value.type.kind !== "float") return false;
  switch (value.kind) {
    case "number":
    case "constant":
      return true;
    case "convert":
      return value.how === "toFloat";
    case "binary":
      return value.operator === "/" || operandsOf(value).some((x) => isSurelyFloat(x, dialect));
    case "local":
    case "call":
    case "method":
    case "math":
      return dialect === "typed";
    case "field":
      return dialect === "typed" && value.field.owner.kind === "class";
    default:
      return false;
  }
}
