/** Expressions that stand as statements: assignments and calls. */
import ts from "typescript";
import type { Action, Expression, Place } from "../model.ts";
import { INT, isNumeric } from "../types.ts";
import { type Context, reject } from "./context.ts";
import { asDeclared, convert } from "./convert.ts";
import { readAs, readExpression } from "./expressions.ts";
import { joinText } from "./literals.ts";

const ONE: Expression = { kind: "number", value: 1, text: "1", type: INT };

export function readAction(context: Context, node: ts.Expression): Action {
  if (ts.isPostfixUnaryExpression(node) || ts.isPrefixUnaryExpression(node)) {
    const target = placeOf(readExpression(context, node.operand), node);
    const operator = node.operator === ts.SyntaxKind.PlusPlusToken ? "+=" : "-=";
    if (!isNumeric(target.type)) reject(node, "write this out with `=`");
    return { kind: "assign", target, operator, value: convert(ONE, target.type, node) };
  }
  if (ts.isBinaryExpression(node)) return readAssignment(context, node);
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) {
    reject(node, "a statement assigns or calls: use `if` for a choice");
  }
  return readListChange(context, node) ?? { kind: "evaluate", call: readExpression(context, node) };
}

function placeOf(value: Expression, node: ts.Node): Place {
  const place = asDeclared(value);
  if (place.kind !== "local" && place.kind !== "field" && place.kind !== "item") {
    reject(node, "assign to a variable, a field or an item");
  }
  if (place.kind === "local") place.local.isReassigned = true;
  return place;
}

function readAssignment(context: Context, node: ts.BinaryExpression): Action {
  const operator = node.operatorToken.getText();
  if (operator !== "=" && operator !== "+=" && operator !== "-=" && operator !== "*=") {
    reject(node, `write \`${operator}\` out, with \`=\` or \`if\``);
  }
  if (ts.isArrayLiteralExpression(node.left)) reject(node, "swap through a third variable");
  const left = readExpression(context, node.left);
  if (left.kind === "length") {
    if (operator !== "=") reject(node, "shorten a list with `length = …`");
    return { kind: "shorten", list: left.list, length: readAs(context, node.right, INT) };
  }
  const target = placeOf(left, node);
  if (operator === "+=" && target.type.kind === "string") {
    const value = joinText([target, readExpression(context, node.right)], node);
    return { kind: "assign", target, operator: "=", value };
  }
  if (operator !== "=" && !isNumeric(target.type)) reject(node, "write this out with `=`");
  return { kind: "assign", target, operator, value: readAs(context, node.right, target.type) };
}

function readListChange(
  context: Context,
  node: ts.CallExpression | ts.NewExpression,
): Action | undefined {
  if (!ts.isPropertyAccessExpression(node.expression)) return undefined;
  const kind = node.expression.name.text;
  if (kind !== "push" && kind !== "fill" && kind !== "pop" && kind !== "reverse") return undefined;
  const list = readExpression(context, node.expression.expression);
  if (list.type.kind !== "list") return undefined;
  if (kind === "pop" || kind === "reverse") return { kind, list };
  if (node.arguments?.length !== 1) reject(node, `give \`${kind}\` one item, or write a loop`);
  return { kind, list, item: readAs(context, node.arguments[0], list.type.item) };
}
