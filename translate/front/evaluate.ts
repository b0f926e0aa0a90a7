/** Finds the value of each constant by running its module, and writes that value as a literal. */
import { dirname, resolve } from "node:path";
import ts from "typescript";
import type { ConstantDeclaration, Expression, Type } from "../model.ts";
import { BOOLEAN, bare, FLOAT, INT, isSameType, listOf, STRING, VALUE } from "../types.ts";
import { type Context, reject } from "./context.ts";
import { convert } from "./convert.ts";

type Exports = Record<string, unknown>;

export function evaluateConstants(context: Context, compiled: ts.Program): void {
  const constants = [...context.declarations].flatMap(([node, declaration]) =>
    declaration.kind === "constant" ? [{ node, declaration }] : [],
  );
  const loaded = new Map<string, Exports>();
  const load = (file: string): Exports => {
    const known = loaded.get(file);
    if (known) return known;
    const exports: Exports = {};
    loaded.set(file, exports);
    const source = compiled.getSourceFile(file);
    const hidden = constants
      .filter(({ node, declaration }) => node.getSourceFile() === source && !declaration.isExported)
      .map(({ declaration }) => declaration.name);
    const code = ts.transpile(`${source?.text}\nexport { ${hidden.join(", ")} };`, {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2022,
      useDefineForClassFields: false,
    });
    const require = (path: string): Exports => load(resolve(dirname(file), path));
    new Function("exports", "require", code)(exports, require);
    return exports;
  };
  const earlier = new Map<unknown, ConstantDeclaration>();
  for (const { node, declaration } of constants) {
    const value = load(node.getSourceFile().fileName)[declaration.name];
    context.attempt(() => {
      declaration.evaluated = literalOf(value, declaration.type, earlier, node);
    });
    if (typeof value === "object" && !earlier.has(value)) earlier.set(value, declaration);
  }
}

function literalOf(
  value: unknown,
  place: Type,
  earlier: Map<unknown, ConstantDeclaration>,
  node: ts.Node,
): Expression {
  if (value === undefined) return { kind: "absent", type: place };
  const type = place.kind === "value" ? typeOfData(value) : bare(place);
  const within = (part: unknown, as: Type): Expression => literalOf(part, as, earlier, node);
  const placed = (literal: Expression): Expression => convert(literal, place, node);
  const declaration = earlier.get(value);
  if (declaration && (place.kind === "value" || isSameType(declaration.type, type))) {
    return placed({ kind: "constant", declaration, type: declaration.type });
  }
  if (typeof value === "number") return placed({ kind: "number", value, text: `${value}`, type });
  if (typeof value === "string") return placed({ kind: "string", value, type });
  if (typeof value === "boolean") return placed({ kind: "boolean", value, type });
  if (Array.isArray(value) && type.kind === "list") {
    return placed({ kind: "list", items: value.map((item) => within(item, type.item)), type });
  }
  const object = value as Exports;
  if (type.kind === "dictionary") {
    const entries = Object.keys(object).map((name) => ({
      name,
      value: within(object[name], type.item),
    }));
    return placed({ kind: "dictionary", entries, type });
  }
  if (type.kind !== "record")
    reject(node, "a constant is plain data: make instances in a function");
  const fields = type.declaration.fields
    .filter((field) => field.name in object)
    .map((field) => ({ field, value: within(object[field.name], field.type) }));
  return placed({ kind: "record", declaration: type.declaration, fields, type });
}

function typeOfData(value: unknown): Type {
  if (typeof value === "number") return value === (value | 0) ? INT : FLOAT;
  if (typeof value === "string") return STRING;
  if (typeof value === "boolean") return BOOLEAN;
  return Array.isArray(value) ? listOf(VALUE) : { kind: "dictionary", item: VALUE };
}
