import ts from "typescript";
import type { Expression, FunctionDeclaration, Local, Type } from "../model.ts";
import { bare, FLOAT, INT, listOf, optional, showType } from "../types.ts";
import { readType } from "./annotations.ts";
import { type Context, reject } from "./context.ts";
import { commonType, convert } from "./convert.ts";
import { readAs, readExpression } from "./expressions.ts";
import { readNumeric } from "./operators.ts";

export function readCall(
  context: Context,
  node: ts.CallExpression,
  expected: Type | undefined,
): Expression {
  const target = node.expression;
  if (ts.isPropertyAccessExpression(target)) return readMethodCall(context, node, target);
  const callee = context.declarationOf(target);
  if (callee?.kind !== "function") {
    reject(target, `the subset has no \`${target.getText()}\`: call the kernel or its prelude`);
  }
  const types = [callee.result, ...callee.parameters.map(({ type }) => type)];
  if (types.some(isGeneric)) return readGenericCall(context, node, callee, expected);
  const args = readArguments(context, node, callee.parameters);
  return { kind: "call", callee, args, type: callee.result };
}

export function readNew(context: Context, node: ts.NewExpression): Expression {
  const declaration = context.declarationOf(node.expression);
  if (declaration?.kind !== "class") {
    reject(node, "make a class of the kernel, or a list by `ints`, `floats` or `flags`");
  }
  const args = readArguments(context, node, declaration.construct.parameters);
  return { kind: "new", declaration, args, type: { kind: "class", declaration } };
}

function readArguments(
  context: Context,
  node: ts.CallExpression | ts.NewExpression,
  parameters: readonly Local[],
): Expression[] {
  const given = node.arguments ?? [];
  if (given.length !== parameters.length) reject(node, "give one argument for each parameter");
  return given.map((each, at) => readAs(context, each, parameters[at].type));
}

function isGeneric(type: Type): boolean {
  return type.kind === "generic" || ("item" in type && isGeneric(type.item));
}

function substitute(type: Type, argument: Type): Type {
  if (type.kind === "generic") return argument;
  if (type.kind === "optional") return optional(substitute(type.inner, argument));
  return "item" in type ? { ...type, item: substitute(type.item, argument) } : type;
}

/** The prelude's generics have one type parameter: the item of the first argument, or the result. */
function readGenericCall(
  context: Context,
  node: ts.CallExpression,
  callee: FunctionDeclaration,
  expected: Type | undefined,
): Expression {
  let typeArgument = expected && bare(expected);
  if (node.typeArguments) {
    typeArgument = readType(context, node.typeArguments[0]);
  } else if (callee.parameters.some(({ type }) => isGeneric(type))) {
    const { type } = readExpression(context, node.arguments[0]);
    typeArgument = "item" in type ? type.item : type;
  }
  const argument = typeArgument ?? reject(node, `name the type, as in \`${callee.name}<Type>(…)\``);
  const parameters = callee.parameters.map((parameter) => ({
    ...parameter,
    type: substitute(parameter.type, argument),
  }));
  const args = readArguments(context, node, parameters);
  return { kind: "call", callee, args, typeArgument, type: substitute(callee.result, argument) };
}

function readMethodCall(
  context: Context,
  node: ts.CallExpression,
  target: ts.PropertyAccessExpression,
): Expression {
  const name = target.name.text;
  if (target.expression.getText() === "Math") return readMath(context, node, name);
  const object = readExpression(context, target.expression);
  const { type } = object;
  if (type.kind === "list") return readListMethod(context, node, object, type.item, name);
  if (type.kind !== "class" && type.kind !== "interface") {
    reject(target, `\`${showType(type)}\` has no methods in the subset: use the prelude`);
  }
  context.origin(target.name);
  const method = type.declaration.methods.find((each) => each.name === name);
  if (method === undefined) reject(target, `make \`${name}\` a method of ${showType(type)}`);
  const args = readArguments(context, node, method.parameters);
  return { kind: "method", object, method, args, type: method.result };
}

function readListMethod(
  context: Context,
  node: ts.CallExpression,
  list: Expression,
  item: Type,
  name: string,
): Expression {
  const [first] = node.arguments;
  const type = listOf(item);
  if (name === "slice") {
    const [from, to] = node.arguments.map((bound) => readAs(context, bound, INT));
    const isNegative = (bound?: Expression): boolean =>
      bound?.kind === "negate" || (bound?.kind === "number" && bound.value < 0);
    if (isNegative(from) || isNegative(to)) reject(node, "count the bounds of a slice from 0");
    return { kind: "slice", list, from, to, type };
  }
  if (name === "concat" && node.arguments.length === 1) {
    const other = readAs(context, first, { kind: "list", item, isReadonly: true });
    return { kind: "concat", list, other, type };
  }
  if (name === "indexOf" && node.arguments.length === 1) {
    if (["record", "list", "dictionary", "value"].includes(item.kind)) {
      reject(node, `languages differ on when one \`${showType(item)}\` is another: write a loop`);
    }
    return { kind: "indexOf", list, item: readAs(context, first, item), type: INT };
  }
  if (name === "pop") reject(node, "use `takeLast` for the item that is popped");
  if (name === "includes") reject(node, "write `indexOf(item) >= 0`");
  return reject(node, `the subset has no such \`${name}\`: write a loop`);
}

function readMath(context: Context, node: ts.CallExpression, name: string): Expression {
  const args = node.arguments.map((each) => readNumeric(context, each));
  const [first, second] = args;
  switch (name) {
    case "floor":
    case "ceil":
    case "round":
      return first.type.kind === "int" ? first : { kind: "math", name, args, type: INT };
    case "sqrt":
      return { kind: "math", name, args: [convert(first, FLOAT, node)], type: FLOAT };
    case "abs":
      return { kind: "math", name, args, type: first.type };
    case "min":
    case "max": {
      if (args.length !== 2) reject(node, `give \`Math.${name}\` two numbers`);
      const type = commonType(first, second);
      return { kind: "math", name, args: args.map((each) => convert(each, type, node)), type };
    }
    default:
      return reject(node, `engines differ on \`Math.${name}\`: use plain arithmetic`);
  }
}
