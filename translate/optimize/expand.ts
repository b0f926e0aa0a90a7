/** What one call comes to, when its callee's body is written in its place. */
import type { Effects } from "../effects.ts";
import type { Expression, Local, Routine, Statement } from "../model.ts";
import { declaredIn, partsOf, statementsIn } from "../walk.ts";
import { isPath } from "./aliases.ts";
import {
  declare,
  newLocal,
  type Rewrite,
  read,
  rewritten,
  rewrittenIn,
  withBlocks,
} from "./nodes.ts";
import { withoutReturns } from "./returns.ts";

export interface Callee extends Routine {
  name: string;
}

/** Statements to run first, and then a value to work out. */
export interface Steps {
  before: Statement[];
  value: Expression;
  /** The variable that `value` reads, if nothing else will, so that it may take another value. */
  spare?: Local;
}

/**
 * The callee as one expression, if it is one. That works out an argument later than the call would,
 * or never, so each must change nothing and be changed by nothing.
 *
 * @param operands The object of a method, and then the arguments.
 */
export function asExpression(
  { parameters, body }: Callee,
  operands: readonly Expression[],
  effects: Effects,
): Expression | undefined {
  const [only] = body;
  if (only?.kind !== "return" || !only.value) return undefined;
  const { value } = only;
  const slotOf = slotFinder(parameters, operands);
  const slots = partsOf(value).map(slotOf);
  const mayWait = (operand: Expression, slot: number): boolean => {
    const isRepeated = slots.indexOf(slot) !== slots.lastIndexOf(slot);
    const isCheap = isFixed(operand) || isPath(operand) || (!isRepeated && isPlain(operand));
    return isCheap && effects.survivesValue(operand, value);
  };
  if (!operands.every(mayWait)) return undefined;
  return rewritten(value, (part) => operands[slotOf(part)] ?? part);
}

/** The callee as statements, with variables of its own. Arguments are worked out first, in order. */
export function asSteps(callee: Callee, operands: readonly Expression[]): Steps {
  const { name, parameters, result } = callee;
  const before: Statement[] = [];
  const held = operands.map((operand, slot) => {
    const parameter = parameters[slot - operands.length + parameters.length];
    if (isFixed(operand) && !parameter?.isReassigned) return operand;
    const local = parameter ? { ...parameter } : newLocal(nameFor(operand), operand.type);
    before.push(declare(local, operand));
    return read(local);
  });
  const slotOf = slotFinder(parameters, operands);
  const body = copied(callee.body, (part) => held[slotOf(part)] ?? part);
  const last = body.at(-1);
  const exits = statementsIn(body).filter(({ kind }) => kind === "return");
  if (exits.length === 1 && last?.kind === "return" && last.value) {
    return { before: [...before, ...body.slice(0, -1)], value: last.value };
  }
  const local = result.kind === "void" ? undefined : newLocal(name, result, true);
  const value: Expression = local ? read(local) : { kind: "absent", type: result };
  return { before: [...before, ...withoutReturns(body, local)], value, spare: local };
}

/** A name for a variable that holds this. */
export function nameFor(value: Expression): string {
  if (value.kind === "field") return value.field.name;
  if (value.kind === "local") return value.local.name;
  if (value.kind === "convert") return nameFor(value.operand);
  return value.type.kind === "class" ? value.type.declaration.name : "held";
}

/** Whether it costs nothing, and no callee can change it. */
function isFixed({ kind }: Expression): boolean {
  return ["number", "boolean", "string", "constant", "local", "this"].includes(kind);
}

/** Whether it is a number or an instance, which a typed parameter in Godot would not convert. */
function isPlain({ type }: Expression): boolean {
  return ["int", "float", "boolean", "class"].includes(type.kind);
}

/** Tells which operand of the call a part of the callee stands for, or gives -1. */
function slotFinder(
  parameters: readonly Local[],
  operands: readonly Expression[],
): (part: Expression) => number {
  return (part) => {
    if (part.kind === "this") return 0;
    const at = part.kind === "local" ? parameters.indexOf(part.local) : -1;
    return at < 0 ? -1 : at + operands.length - parameters.length;
  };
}

/** A body with new variables, and without its comments, which stand at the original. */
function copied(body: Statement[], change: Rewrite): Statement[] {
  const copies = new Map(declaredIn(body).map((local) => [local, { ...local }]));
  const copyOf = (local: Local): Local => copies.get(local) ?? local;
  const redeclared = (block: Statement[]): Statement[] =>
    block.map((each) => ({
      ...withBlocks(each, redeclared),
      ...("local" in each && { local: copyOf(each.local) }),
      comment: [],
      followsBlankLine: false,
    }));
  return rewrittenIn(redeclared(body), (part) =>
    change(part.kind === "local" ? read(copyOf(part.local)) : part),
  );
}
