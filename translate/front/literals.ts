import ts from "typescript";
import type { Expression, RecordDeclaration, Type } from "../model.ts";
import { bare, FLOAT, INT, listOf, STRING, VALUE } from "../types.ts";
import { type Context, reject } from "./context.ts";
import { commonType, convert } from "./convert.ts";
import { readAs, readExpression } from "./expressions.ts";

export function readNumber(node: ts.NumericLiteral): Expression {
  const text = node.getText().replaceAll("_", "");
  const value = Number(text);
  const isInt = /^(\d+|0x[\da-f]+)$/i.test(text) && value === (value | 0);
  if (/^0[bo]/i.test(text)) return { kind: "number", value, text: `${value}`, type: INT };
  return { kind: "number", value, text, type: isInt ? INT : FLOAT };
}

export function textLiteral(value: string): Expression {
  return { kind: "string", value, type: STRING };
}

export function readTemplate(context: Context, node: ts.TemplateExpression): Expression {
  const parts = [textLiteral(node.head.text)];
  for (const span of node.templateSpans) {
    parts.push(readExpression(context, span.expression), textLiteral(span.literal.text));
  }
  return joinText(parts, node);
}

export function joinText(pieces: Expression[], node: ts.Node): Expression {
  const parts = pieces
    .flatMap((piece) => (piece.kind === "template" ? piece.parts : [piece]))
    .filter((part) => part.kind !== "string" || part.value !== "");
  if (parts.some(({ type }) => type.kind !== "string" && type.kind !== "int")) {
    reject(node, "a template takes text and `int`s: pass a `float` through `numberText`");
  }
  return parts.length === 0 ? textLiteral("") : { kind: "template", parts, type: STRING };
}

export function readList(
  context: Context,
  node: ts.ArrayLiteralExpression,
  expected: Type | undefined,
): Expression {
  const place = expected && bare(expected);
  const type = place?.kind === "value" ? listOf(VALUE) : place;
  if (type?.kind === "list") {
    const items = node.elements.map((item) => readAs(context, item, type.item));
    return { kind: "list", items, type };
  }
  const found = node.elements.map((item) => readExpression(context, item));
  if (found.length === 0) reject(node, "declare the type of an empty list");
  const widest = found.reduce((one, other) => convert(one, commonType(one, other), node));
  const items = found.map((item) => convert(item, widest.type, node));
  return { kind: "list", items, type: listOf(widest.type) };
}

interface Property {
  name: string;
  value: ts.Expression;
}

export function readObject(
  context: Context,
  node: ts.ObjectLiteralExpression,
  expected: Type | undefined,
): Expression {
  const properties = node.properties.map(readProperty);
  const place = expected && bare(expected);
  if (place?.kind === "record") return readRecord(context, properties, place.declaration);
  const type: Type | undefined =
    place?.kind === "value" ? { kind: "dictionary", item: VALUE } : place;
  if (type?.kind !== "dictionary") {
    reject(node, "declare which record or `Dictionary` this object is");
  }
  const entries = properties.map(({ name, value }) => ({
    name,
    value: readAs(context, value, type.item),
  }));
  return { kind: "dictionary", entries, type };
}

function readProperty(node: ts.ObjectLiteralElementLike): Property {
  if (ts.isShorthandPropertyAssignment(node)) return { name: node.name.text, value: node.name };
  if (!ts.isPropertyAssignment(node)) reject(node, "write out each field as `name: value`");
  if (ts.isComputedPropertyName(node.name)) reject(node, "use `setEntry` for a computed name");
  return { name: node.name.text, value: node.initializer };
}

function readRecord(
  context: Context,
  properties: Property[],
  declaration: RecordDeclaration,
): Expression {
  const fields = properties.map(({ name, value }) => {
    // The compiler has refused unknown fields, so this one's own declaration is at fault.
    const field = declaration.fields.find((each) => each.name === name) ?? reject(value, "");
    return { field, value: readAs(context, value, field.type) };
  });
  return { kind: "record", declaration, fields, type: { kind: "record", declaration } };
}
