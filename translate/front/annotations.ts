/** Types as they are written. The compiler's own know too little of `int` and `float`. */
import ts from "typescript";
import type { Type } from "../model.ts";
import {
  BOOLEAN,
  FLOAT,
  INT,
  isRefusal,
  isSameType,
  listOf,
  optional,
  STRING,
  VALUE,
  VOID,
} from "../types.ts";
import { type Context, reject } from "./context.ts";

const NAMED = new Map([
  ["int", INT],
  ["float", FLOAT],
  ["Value", VALUE],
]);

export function readType(context: Context, node: ts.TypeNode): Type {
  if (node.kind === ts.SyntaxKind.NumberKeyword)
    reject(node, "write `int` or `float` for `number`");
  if (node.kind === ts.SyntaxKind.BooleanKeyword) return BOOLEAN;
  if (node.kind === ts.SyntaxKind.StringKeyword) return STRING;
  if (node.kind === ts.SyntaxKind.VoidKeyword) return VOID;
  if (ts.isParenthesizedTypeNode(node)) return readType(context, node.type);
  if (ts.isArrayTypeNode(node)) return listOf(readItemType(context, node.elementType));
  if (ts.isTypeOperatorNode(node) && ts.isArrayTypeNode(node.type)) {
    return { kind: "list", item: readItemType(context, node.type.elementType), isReadonly: true };
  }
  if (ts.isUnionTypeNode(node)) return readUnion(context, node);
  if (ts.isTypeReferenceNode(node)) return readReference(context, node);
  if (ts.isTupleTypeNode(node)) reject(node, "use a list or a record for a tuple");
  if (ts.isFunctionTypeNode(node)) reject(node, "use an interface of methods for a function value");
  if (ts.isTypeLiteralNode(node)) reject(node, "give this record a name, as an interface");
  if (ts.isLiteralTypeNode(node)) {
    if (ts.isStringLiteral(node.literal)) return STRING;
    if (ts.isNumericLiteral(node.literal)) return INT;
    if (node.literal.kind === ts.SyntaxKind.NullKeyword) reject(node, "use `undefined` for `null`");
    if (!ts.isPrefixUnaryExpression(node.literal)) return BOOLEAN;
  }
  return reject(
    node,
    `the subset has no type \`${node.getText()}\`: use one in docs/internals/subset.md`,
  );
}

function readItemType(context: Context, node: ts.TypeNode): Type {
  const item = readType(context, node);
  if ("inner" in item) reject(node, "items are never absent or refused: use a marker such as -1");
  return item;
}

function readUnion(context: Context, node: ts.UnionTypeNode): Type {
  const present = node.types.filter((part) => part.kind !== ts.SyntaxKind.UndefinedKeyword);
  let isOptional = present.length < node.types.length;
  let mayRefuse = false;
  let inner: Type | undefined;
  for (const part of present) {
    let type = readType(context, part);
    for (; "inner" in type; type = type.inner) {
      if (type.kind === "optional") isOptional = true;
      else mayRefuse = true;
    }
    if (isRefusal(type)) mayRefuse = true;
    else if (inner === undefined || isSameType(inner, type)) inner = type;
    else reject(node, "a union holds one type, `undefined` and `Refusal`: use a record or `Value`");
  }
  if (mayRefuse && inner?.kind === "value")
    reject(node, "put a `Value` that may be refused in a record");
  const whole: Type =
    inner && mayRefuse ? { kind: "refusable", inner } : (inner ?? context.refusal());
  return isOptional ? optional(whole) : whole;
}

function readReference(context: Context, node: ts.TypeReferenceNode): Type {
  const name = node.typeName.getText();
  const named = NAMED.get(name);
  if (named) return named;
  const [argument] = node.typeArguments ?? [];
  if (name === "Dictionary") return { kind: "dictionary", item: readItemType(context, argument) };
  if (name === "Readonly") return readType(context, argument);
  const origin = context.origin(node.typeName);
  if (origin && ts.isTypeParameterDeclaration(origin)) return { kind: "generic", name };
  const declaration = origin && context.declarations.get(origin);
  if (declaration?.kind === "record") return { kind: "record", declaration };
  if (declaration?.kind === "class") return { kind: "class", declaration };
  if (declaration?.kind === "interface") return { kind: "interface", declaration };
  if (origin && ts.isTypeAliasDeclaration(origin) && !origin.typeParameters) {
    return readType(context, origin.type);
  }
  return reject(
    node,
    `the subset has no \`${name}\`: use a list, a \`Dictionary\` or an \`IntMap\``,
  );
}
