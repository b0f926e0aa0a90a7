import ts from "typescript";
import type { BinaryOperator, Expression, Type } from "../model.ts";
import { BOOLEAN, bare, FLOAT, INT, isNumeric, isRefusal, showType } from "../types.ts";
import { type Context, reject } from "./context.ts";
import { asDeclared, commonType, convert } from "./convert.ts";
import { readAs, readExpression } from "./expressions.ts";
import { joinText } from "./literals.ts";

const COMPARABLE = ["int", "float", "boolean", "string", "class", "interface"];

export function readUnary(context: Context, node: ts.PrefixUnaryExpression): Expression {
  if (node.operator === ts.SyntaxKind.ExclamationToken) {
    return not(readAs(context, node.operand, BOOLEAN));
  }
  if (node.operator !== ts.SyntaxKind.MinusToken) {
    reject(node, "only `!` and `-` may lead a value: make `++` or `--` a statement of its own");
  }
  const operand = readNumeric(context, node.operand);
  if (operand.kind !== "number" || operand.value < 0) {
    return { kind: "negate", operand, type: operand.type };
  }
  return { ...operand, value: 0 - operand.value, text: `-${operand.text}` };
}

export function readNumeric(context: Context, node: ts.Expression): Expression {
  const value = readExpression(context, node);
  if (isNumeric(value.type)) return value;
  return reject(node, `this is \`${showType(value.type)}\`: use an \`int\` or a \`float\``);
}

export function readBinary(
  context: Context,
  node: ts.BinaryExpression,
  expected: Type | undefined,
): Expression {
  const operator = node.operatorToken.getText();
  const both = (known: BinaryOperator, type: Type): Expression =>
    binary(known, readAs(context, node.left, type), readAs(context, node.right, type), type);
  switch (operator) {
    case "&&":
    case "||":
      return both(operator, BOOLEAN);
    case "%":
    case "&":
    case "|":
    case "^":
    case "<<":
      return both(operator, INT);
    case "/":
      return binary(operator, ...balance(context, node, FLOAT), FLOAT);
    case ">>": {
      const shift = both(operator, INT);
      const by = shift.kind === "binary" && shift.right.kind;
      return by === "number" || by === "constant" ? shift : reject(node, "shift by a constant");
    }
    case "+":
      return readSum(context, node);
    case "-":
    case "*": {
      const [left, right] = balance(context, node);
      return binary(operator, left, right, left.type);
    }
    case "<":
    case "<=":
    case ">":
    case ">=":
      return binary(operator, ...balance(context, node), BOOLEAN);
    case "===":
    case "!==":
      return readEquality(context, node, operator);
    case "??":
      return readCoalesce(context, node, expected);
    case "instanceof":
      return readRefusalTest(context, node);
    case "==":
    case "!=":
      return reject(node, `write \`${operator}=\``);
    default:
      if (operator.endsWith("=")) reject(node, "make the assignment a statement of its own");
      return reject(node, `the subset has no \`${operator}\`: use plain arithmetic`);
  }
}

function binary(
  operator: BinaryOperator,
  left: Expression,
  right: Expression,
  type: Type,
): Expression {
  return { kind: "binary", operator, left, right, type };
}

function not(operand: Expression): Expression {
  return { kind: "not", operand, type: BOOLEAN };
}

/** Both sides, as numbers of one type. */
function balance(context: Context, node: ts.BinaryExpression, as?: Type): [Expression, Expression] {
  const left = readNumeric(context, node.left);
  const right = readNumeric(context, node.right);
  const type = as ?? commonType(left, right);
  return [convert(left, type, node), convert(right, type, node)];
}

function readSum(context: Context, node: ts.BinaryExpression): Expression {
  const left = readExpression(context, node.left);
  const right = readExpression(context, node.right);
  if (!isNumeric(left.type) || !isNumeric(right.type)) return joinText([left, right], node);
  const type = commonType(left, right);
  return binary("+", convert(left, type, node), convert(right, type, node), type);
}

function readEquality(
  context: Context,
  node: ts.BinaryExpression,
  operator: "===" | "!==",
): Expression {
  const left = readExpression(context, node.left);
  const right = readExpression(context, node.right);
  if (right.kind === "absent") {
    const operand = left.type.kind === "optional" ? left : asDeclared(left);
    if (!("inner" in operand.type) && operand.type.kind !== "value") {
      reject(node, "this is never `undefined`: test an index against the length");
    }
    const test: Expression = { kind: "isAbsent", operand, type: BOOLEAN };
    return operator === "===" ? test : not(test);
  }
  const type = commonType(left, right);
  if (type.kind === "refusable" || !COMPARABLE.includes(bare(type).kind)) {
    reject(node, `languages differ on when one \`${showType(type)}\` is another: compare parts`);
  }
  return binary(operator, convert(left, type, node), convert(right, type, node), BOOLEAN);
}

function readCoalesce(
  context: Context,
  node: ts.BinaryExpression,
  expected: Type | undefined,
): Expression {
  const value = asDeclared(readExpression(context, node.left));
  if (value.type.kind === "value") {
    reject(node, "only JavaScript's `??` replaces a `Value` that is null: use `givenOr`");
  }
  if (value.type.kind !== "optional") {
    reject(node, "this is never `undefined`: test an index against the length");
  }
  const present = bare(value.type);
  const other = readExpression(context, node.right, value.type);
  const isSure = other.type.kind !== "optional" && other.kind !== "absent";
  // A conditional takes the type that it is offered, so only its place can say that it is sure.
  const isNeeded = expected !== undefined && !("inner" in expected) && expected.kind !== "value";
  const type = isSure || isNeeded ? present : value.type;
  return { kind: "coalesce", value, fallback: readAs(context, node.right, type), type };
}

function readRefusalTest(context: Context, node: ts.BinaryExpression): Expression {
  const operand = asDeclared(readExpression(context, node.left));
  if (node.right.getText() !== "Refusal") reject(node, "test a field in place of `instanceof`");
  if (operand.type.kind === "refusable") return { kind: "isRefusal", operand, type: BOOLEAN };
  if (operand.type.kind !== "optional" || !isRefusal(operand.type.inner)) {
    reject(node, "test only a `T | Refusal` with `instanceof`");
  }
  return not({ kind: "isAbsent", operand, type: BOOLEAN });
}
