import ts from "typescript";
import type { Expression, Type } from "../model.ts";
import { BOOLEAN, INT, showType, VALUE } from "../types.ts";
import { readCall, readNew } from "./calls.ts";
import { type Context, reject } from "./context.ts";
import { commonType, convert, narrow } from "./convert.ts";
import { readList, readNumber, readObject, readTemplate, textLiteral } from "./literals.ts";
import { readBinary, readUnary } from "./operators.ts";

const { SyntaxKind } = ts;

const ADVICE: Partial<Record<ts.SyntaxKind, string>> = {
  [SyntaxKind.ArrowFunction]: "write a loop, or a class with a method, for a closure",
  [SyntaxKind.FunctionExpression]: "write a loop, or a class with a method, for a closure",
  [SyntaxKind.AsExpression]: "declare the type, or use the prelude's `as…` functions, for `as`",
  [SyntaxKind.NonNullExpression]: "test for `undefined`, or use `??`, in place of `!`",
  [SyntaxKind.NullKeyword]: "use `undefined` for `null`",
  [SyntaxKind.SpreadElement]: "use `slice` or `concat` in place of a spread",
  [SyntaxKind.PostfixUnaryExpression]: "make `++` or `--` a statement of its own",
  [SyntaxKind.TypeOfExpression]: "use the prelude's `is…` functions for `typeof`",
};

/** An expression in a place of a known type. */
export function readAs(context: Context, node: ts.Expression, type: Type): Expression {
  return convert(readExpression(context, node, type), type, node);
}

/** @param expected The type of its place, from which literals take theirs. */
export function readExpression(context: Context, node: ts.Expression, expected?: Type): Expression {
  if (ts.isParenthesizedExpression(node)) return readExpression(context, node.expression, expected);
  if (ts.isOptionalChain(node)) reject(node, "test for `undefined` in place of `?.`");
  if (ts.isNumericLiteral(node)) return readNumber(node);
  if (ts.isStringLiteralLike(node)) return textLiteral(node.text);
  if (ts.isTemplateExpression(node)) return readTemplate(context, node);
  if (ts.isArrayLiteralExpression(node)) return readList(context, node, expected);
  if (ts.isObjectLiteralExpression(node)) return readObject(context, node, expected);
  if (ts.isIdentifier(node)) return readName(context, node);
  if (ts.isPropertyAccessExpression(node)) {
    const member = memberOf(readExpression(context, node.expression), node.name);
    return narrow(context, member, node);
  }
  if (ts.isElementAccessExpression(node)) return readItem(context, node);
  if (ts.isCallExpression(node)) return readCall(context, node, expected);
  if (ts.isNewExpression(node)) return readNew(context, node);
  if (ts.isPrefixUnaryExpression(node)) return readUnary(context, node);
  if (ts.isBinaryExpression(node)) return readBinary(context, node, expected);
  if (ts.isConditionalExpression(node)) return readConditional(context, node, expected);
  if (node.kind === SyntaxKind.TrueKeyword || node.kind === SyntaxKind.FalseKeyword) {
    return { kind: "boolean", value: node.kind === SyntaxKind.TrueKeyword, type: BOOLEAN };
  }
  if (node.kind === SyntaxKind.ThisKeyword && context.self) {
    return { kind: "this", type: { kind: "class", declaration: context.self } };
  }
  return reject(
    node,
    ADVICE[node.kind] ?? "use one of the expressions in docs/internals/subset.md",
  );
}

function readName(context: Context, node: ts.Identifier): Expression {
  if (node.text === "undefined") return { kind: "absent", type: VALUE };
  if (node.text === "Infinity") reject(node, "use `MOST_INT` or `UNBOUNDED` for `Infinity`");
  const origin = context.origin(node);
  const local = origin && context.locals.get(origin);
  if (local) return narrow(context, { kind: "local", local, type: local.type }, node);
  const declaration = context.declarationOf(node);
  if (declaration?.kind === "constant") {
    return narrow(context, { kind: "constant", declaration, type: declaration.type }, node);
  }
  if (declaration) reject(node, "call it: for a function value, use an interface of methods");
  return reject(node, `the subset has no \`${node.text}\`: use the kernel and its prelude`);
}

export function memberOf(object: Expression, name: ts.MemberName): Expression {
  const { type } = object;
  if (type.kind === "list" && name.text === "length") {
    return { kind: "length", list: object, type: INT };
  }
  if (type.kind === "record" || type.kind === "class") {
    const field = type.declaration.fields.find((each) => each.name === name.text);
    if (field) return { kind: "field", object, field, type: field.type };
  }
  return reject(name, adviceOnReading(type, `\`${name.text}\``));
}

function readItem(context: Context, node: ts.ElementAccessExpression): Expression {
  const list = readExpression(context, node.expression);
  if (list.type.kind !== "list") reject(node, adviceOnReading(list.type, "an item"));
  const index = readAs(context, node.argumentExpression, INT);
  return { kind: "item", list, index, type: list.type.item };
}

function adviceOnReading(type: Type, what: string): string {
  if (type.kind === "dictionary") return "use `getEntry` and `setEntry` on a dictionary";
  if (type.kind === "string") return "use the prelude's `textLength` and `unitsOf` on text";
  return `the subset cannot read ${what} of \`${showType(type)}\`: read a field, or call a method`;
}

function readConditional(
  context: Context,
  node: ts.ConditionalExpression,
  expected: Type | undefined,
): Expression {
  const condition = readAs(context, node.condition, BOOLEAN);
  const one = readExpression(context, node.whenTrue, expected);
  const other = readExpression(context, node.whenFalse, expected ?? listTypeOf(one));
  const type = expected ?? commonType(one, other);
  const whenTrue = convert(one, type, node.whenTrue);
  const whenFalse = convert(other, type, node.whenFalse);
  return { kind: "conditional", condition, whenTrue, whenFalse, type };
}

/** What an empty list in the second branch is a list of. */
function listTypeOf({ type }: Expression): Type | undefined {
  return type.kind === "list" ? type : undefined;
}
