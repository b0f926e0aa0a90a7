/** Makes explicit what TypeScript does in silence when a value meets a place of another type. */
import ts from "typescript";
import type { Conversion, Expression, Type } from "../model.ts";
import { FLOAT, isNumeric, isRefusal, isSameType, optional, showType } from "../types.ts";
import { type Context, reject } from "./context.ts";

export function convert(value: Expression, type: Type, node: ts.Node): Expression {
  const converted = tryConvert(value, type);
  if (converted) return converted;
  const clash = `this is \`${showType(value.type)}\` where \`${showType(type)}\` is expected`;
  if (type.kind === "boolean") reject(node, `${clash}: compare it with something`);
  if (type.kind === "int") reject(node, `${clash}: round it, or declare a \`float\``);
  return reject(node, `${clash}: make one of that very type`);
}

function step(how: Conversion["how"], operand: Expression, type: Type): Expression {
  return { kind: "convert", how, operand, type };
}

function tryConvert(value: Expression, to: Type): Expression | undefined {
  const from = value.type;
  if (isSameType(from, to)) return value;
  if (value.kind === "absent") {
    const mayBeAbsent = isSameType(optional(to), to);
    return mayBeAbsent ? { kind: "absent", type: to } : undefined;
  }
  if (value.kind === "convert" && value.how === "unwrap" && isSameType(value.operand.type, to)) {
    return value.operand;
  }
  if (to.kind === "value") return from.kind === "void" ? undefined : step("toValue", value, to);
  if (from.kind === "int" && to.kind === "float") {
    return value.kind === "number" ? { ...value, type: to } : step("toFloat", value, to);
  }
  if (to.kind === "refusable" && isRefusal(from)) return step("wrap", value, to);
  if (to.kind === "refusable" || (to.kind === "optional" && from.kind !== "optional")) {
    const inner = tryConvert(value, to.inner);
    return inner && step("wrap", inner, to);
  }
  if (!isWider(to, from)) return undefined;
  return step(to.kind === "list" ? "items" : "toInterface", value, to);
}

function isWider(to: Type, from: Type): boolean {
  if (to.kind === "interface" && from.kind === "class") {
    return from.declaration.interfaces.includes(to.declaration);
  }
  if (to.kind !== "list" || from.kind !== "list" || !to.isReadonly) return false;
  const widensNumbers = to.item.kind === "float" && from.item.kind === "int";
  return widensNumbers || to.item.kind === "value" || isWider(to.item, from.item);
}

/** The type that holds both of two values. */
export function commonType(one: Expression, other: Expression): Type {
  if (one.kind === "absent") return optional(other.type);
  if (other.kind === "absent") return optional(one.type);
  if (isNumeric(one.type) && other.type.kind === "float") return FLOAT;
  if (tryConvert(other, one.type)) return one.type;
  if (tryConvert(one, other.type)) return other.type;
  if (isRefusal(one.type)) return { kind: "refusable", inner: other.type };
  return isRefusal(other.type) ? { kind: "refusable", inner: one.type } : one.type;
}

/** A variable or field, less whatever the tests on the way to `node` have ruled out. */
export function narrow(context: Context, value: Expression, node: ts.Node): Expression {
  if (!("inner" in value.type)) return value;
  const { checker } = context;
  const symbol = ts.isShorthandPropertyAssignment(node.parent) ? node.parent : node;
  const known = checker.getTypeAtLocation(symbol);
  const parts = known.isUnion() ? known.types : [known];
  const refusals = parts.filter((part) => part.symbol?.name === "Refusal").length;
  const mayBeAbsent = parts.some((part) => part.flags & ts.TypeFlags.Undefined);
  let narrowed = value;
  if (value.type.kind === "refusable") {
    if (refusals === parts.length) return step("unwrap", value, context.refusal());
    if (refusals > 0) return value;
    narrowed = step("unwrap", value, value.type.inner);
  }
  if (narrowed.type.kind !== "optional" || mayBeAbsent) return narrowed;
  return step("unwrap", narrowed, narrowed.type.inner);
}

/** Undoes `narrow`. */
export function asDeclared(value: Expression): Expression {
  return value.kind === "convert" && value.how === "unwrap" ? asDeclared(value.operand) : value;
}
