/** The checks and findings that need the whole program. */
import type ts from "typescript";
import { Effects } from "../effects.ts";
import type { CountingLoop, Expression, Program, Statement } from "../model.ts";
import {
  blocksOf,
  declarationsOf,
  expressionsIn,
  markReads,
  routinesOf,
  statementsIn,
  unconverted,
} from "../walk.ts";
import type { Context } from "./context.ts";

export function review(context: Context, program: Program, sources: Map<Statement, ts.Node>): void {
  const effects = new Effects(program);
  const bodies = declarationsOf(program)
    .flatMap(routinesOf)
    .map(({ body }) => body);
  for (const statement of statementsIn(bodies.flat())) {
    const advice = adviceOn(statement, effects);
    const node = sources.get(statement);
    if (advice && node) context.note(node, advice);
  }
  for (const body of bodies) {
    markReads(body);
    findCountingLoops(body, effects);
  }
}

function adviceOn(statement: Statement, effects: Effects): string | undefined {
  if (statement.kind === "assign" && !effects.isPure(statement.target)) {
    return "this target draws or changes something: put that call in a variable first";
  }
  if (statement.kind !== "forEach") return undefined;
  const resizes = statementsIn(statement.body).some(
    (each) =>
      (each.kind === "push" || each.kind === "pop" || each.kind === "shorten") &&
      isSamePlace(each.list, statement.list),
  );
  return resizes ? "this loop resizes its own list: count through it by an index" : undefined;
}

function isSamePlace(first: Expression, second: Expression): boolean {
  const [one, other] = [unconverted(first), unconverted(second)];
  if (one.kind === "local" && other.kind === "local") return one.local === other.local;
  if (one.kind === "field" && other.kind === "field") {
    return one.field === other.field && isSamePlace(one.object, other.object);
  }
  return one.kind === "this" && other.kind === "this";
}

function findCountingLoops(block: Statement[], effects: Effects): void {
  for (const [at, statement] of block.entries()) {
    const { comment, followsBlankLine } = statement;
    const loop = asCountingLoop(statement, effects);
    if (loop) block[at] = { comment, followsBlankLine, ...loop };
    for (const inner of blocksOf(statement)) findCountingLoops(inner, effects);
  }
}

function asCountingLoop(loop: Statement, effects: Effects): CountingLoop | undefined {
  if (loop.kind !== "for" || loop.start.length !== 1 || loop.step.length !== 1) return undefined;
  const {
    start: [start],
    step: [advance],
    condition,
    body,
  } = loop;
  if (start.kind !== "declare" || !start.value || start.local.type.kind !== "int") return undefined;
  const { local } = start;
  const isCounter = (value: Expression): boolean => value.kind === "local" && value.local === local;
  if (advance.kind !== "assign" || !isCounter(advance.target)) return undefined;
  if (advance.value.kind !== "number" || condition.kind !== "binary") return undefined;
  const sign = { "+=": 1, "-=": -1, "=": 0, "*=": 0 }[advance.operator];
  const step = sign * advance.value.value;
  const { operator: comparison, left, right: bound } = condition;
  const rises = (comparison === "<" || comparison === "<=") && step > 0;
  const falls = (comparison === ">" || comparison === ">=") && step < 0;
  if (!(rises || falls) || !isCounter(left)) return undefined;
  if (!effects.survives(left, body) || !effects.survives(bound, [...body, advance]))
    return undefined;
  local.isReassigned = false;
  local.isRead = expressionsIn(body).some(isCounter);
  return { kind: "count", local, from: start.value, comparison, bound, step, body };
}
