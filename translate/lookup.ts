/** Finds what a face names, wherever in the kernel it is. */
import type { Schema } from "../src/kernel/core/schema.ts";
import type { Declaration, Expression, Program } from "./model.ts";
import { declarationsOf } from "./walk.ts";

export function find<Kind extends Declaration["kind"]>(
  program: Program,
  kind: Kind,
  name: string,
): Declaration & { kind: Kind } {
  const found = declarationsOf(program).find(
    (each): each is Declaration & { kind: Kind } =>
      each.kind === kind && each.name === name && each.isExported,
  );
  if (found) return found;
  throw new Error(`The kernel exports no ${kind} ${name}, which a face names.`);
}

export function findSchema(program: Program, name: string): Schema {
  return dataOf(find(program, "constant", name).evaluated) as Schema;
}

/** The plain data that an evaluated constant spells. */
function dataOf(expression: Expression): unknown {
  switch (expression.kind) {
    case "constant":
      return dataOf(expression.declaration.evaluated);
    case "convert":
      return dataOf(expression.operand);
    case "list":
      return expression.items.map(dataOf);
    case "record":
      return Object.fromEntries(
        expression.fields.map(({ field, value }) => [field.name, dataOf(value)]),
      );
    case "dictionary":
      return Object.fromEntries(expression.entries.map(({ name, value }) => [name, dataOf(value)]));
    default:
      return "value" in expression ? expression.value : undefined;
  }
}
