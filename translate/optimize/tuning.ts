/** What is dear differs by language. */
import type { Effects } from "../effects.ts";
import type { Expression, Local, Statement } from "../model.ts";
import { BOOLEAN } from "../types.ts";
import { onlyIndexes, partsOf, statementsIn } from "../walk.ts";
import { isPath } from "./aliases.ts";
import { type Keeping, withKept } from "./keep.ts";
import { byOne, rewrittenIn } from "./nodes.ts";

/** The passes that follow inlining. */
export type Tuning = (body: Statement[], effects: Effects) => Statement[];

export function tuneForLua(body: Statement[], effects: Effects): Statement[] {
  const fields: Keeping = { nameOf: (value) => fieldName(value, effects) };
  return rewrittenIn(withKeys(withKept(body, fields, effects), effects), withoutMathCall);
}

/** To call Lua's `min` or `max` costs more than to read one of two `int`s again. */
function withoutMathCall(value: Expression): Expression {
  if (value.kind !== "math" || value.type.kind !== "int") return value;
  if ((value.name !== "min" && value.name !== "max") || !value.args.every(isCheap)) return value;
  const [left, right] = value.args;
  const operator = value.name === "min" ? "<" : ">";
  const condition: Expression = { kind: "binary", operator, left, right, type: BOOLEAN };
  return { kind: "conditional", condition, whenTrue: left, whenFalse: right, type: value.type };
}

function isCheap(value: Expression): boolean {
  return partsOf(value).every(({ kind }) => ["local", "number", "item", "binary"].includes(kind));
}

export function tuneForGodot(body: Statement[], effects: Effects): Statement[] {
  const fields: Keeping = {
    // An object's own fields are as quick as variables.
    nameOf: (value) =>
      value.kind === "field" && value.object.kind !== "this"
        ? fieldName(value, effects)
        : undefined,
    // After `a.b[c] = d`, Godot would store the list in its field again.
    insists: (each, value) =>
      each.kind === "assign" && each.target.kind === "item" && each.target.list === value,
  };
  return withKept(body, fields, effects);
}

function fieldName(value: Expression, effects: Effects): string | undefined {
  if (value.kind !== "field" || !isPath(value)) return undefined;
  return effects.isAlwaysSet(value) ? value.field.name : undefined;
}

/** Lua adds 1 to each index. Spelled as `(index + 1) - 1`, which prints the same, the sum can be kept. */
function withKeys(body: Statement[], effects: Effects): Statement[] {
  // The printer has these count from 1.
  const counters = statementsIn(body).flatMap((each) =>
    each.kind === "count" && onlyIndexes(each.local, each.body) ? [each.local] : [],
  );
  const indexes = new Set<Local>();
  const spelled = rewrittenIn(body, (part) => {
    if (part.kind !== "item" || part.index.kind !== "local") return part;
    const { local } = part.index;
    if (local.isReassigned || counters.includes(local)) return part;
    indexes.add(local);
    return { ...part, index: byOne(byOne(part.index, "+"), "-") };
  });
  const nameOf = (value: Expression): string | undefined => {
    if (value.kind !== "binary" || value.operator !== "+") return undefined;
    const { left, right } = value;
    const isKey = left.kind === "local" && indexes.has(left.local);
    return isKey && right.kind === "number" && right.value === 1
      ? `${left.local.name}Key`
      : undefined;
  };
  return withKept(spelled, { nameOf }, effects);
}
