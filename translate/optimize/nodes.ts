/** Makes and rewrites nodes of the model. None is changed in place. */
import type {
  Action,
  BinaryOperator,
  Expression,
  Local,
  Place,
  Statement,
  Type,
} from "../model.ts";
import { BOOLEAN, INT } from "../types.ts";
import { operandsOf } from "../walk.ts";

const OPPOSITES: Partial<Record<BinaryOperator, BinaryOperator>> = {
  "===": "!==",
  "!==": "===",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

export function newLocal(name: string, type: Type, isReassigned = false): Local {
  return { name, type, isRead: true, isReassigned };
}

export function read(local: Local): Place {
  return { kind: "local", local, type: local.type };
}

export function flag(value: boolean): Expression {
  return { kind: "boolean", value, type: BOOLEAN };
}

export function negated(condition: Expression): Expression {
  if (condition.kind === "not") return condition.operand;
  if (condition.kind === "binary") {
    const { operator, left, right } = condition;
    if (operator === "&&" || operator === "||") {
      const dual = operator === "&&" ? "||" : "&&";
      return { ...condition, operator: dual, left: negated(left), right: negated(right) };
    }
    // A float that is not a number is neither less nor more than another.
    const isOrdered = left.type.kind !== "float" || operator.endsWith("==");
    const opposite = OPPOSITES[operator];
    if (opposite && isOrdered) return { ...condition, operator: opposite };
  }
  return { kind: "not", operand: condition, type: condition.type };
}

export function byOne(left: Expression, operator: "+" | "-"): Expression {
  const right: Expression = { kind: "number", value: 1, text: "1", type: INT };
  return { kind: "binary", operator, left, right, type: INT };
}

/** With no comment or blank line. */
export function plain(action: Action): Statement {
  return { ...action, comment: [], followsBlankLine: false };
}

export function declare(local: Local, value?: Expression): Statement {
  return plain({ kind: "declare", local, value });
}

export function assign(local: Local, value: Expression): Statement {
  return plain({ kind: "assign", target: read(local), operator: "=", value });
}

export function when(
  condition: Expression,
  body: Statement[],
  otherwise: Statement[] = [],
): Statement {
  if (body.length === 0 && otherwise.length > 0) return when(negated(condition), otherwise);
  return plain({ kind: "if", condition, body, otherwise });
}

/** A block that stands for a statement, and so opens with its remarks. */
export function inPlaceOf(statement: Statement, block: readonly Statement[]): Statement[] {
  const { comment, followsBlankLine } = statement;
  return block.map((each, at) =>
    at > 0 ? each : { ...each, followsBlankLine, comment: [...comment, ...each.comment] },
  );
}

/** A node with others in place of its `operandsOf`. */
export function withOperands<Node extends Action | Expression>(
  node: Node,
  operands: readonly Expression[],
): Node {
  const old: unknown[] = operandsOf(node);
  const swapped = (part: unknown): unknown => operands[old.indexOf(part)] ?? part;
  const parts = Object.entries(node).map(([key, part]) => {
    if (!Array.isArray(part)) return [key, swapped(part)];
    const isKeyed = key === "fields" || key === "entries";
    return [
      key,
      part.map((each, at) => (isKeyed ? { ...each, value: operands[at] } : swapped(each))),
    ];
  });
  return Object.fromEntries(parts);
}

/** A statement with each of its blocks changed. */
export function withBlocks(
  statement: Statement,
  change: (block: Statement[]) => Statement[],
): Statement {
  if (!("body" in statement)) return statement;
  if (statement.kind === "for") {
    const { start, body, step } = statement;
    return { ...statement, start: change(start), body: change(body), step: change(step) };
  }
  const body = change(statement.body);
  if (statement.kind === "if")
    return { ...statement, body, otherwise: change(statement.otherwise) };
  return { ...statement, body };
}

export type Rewrite = (value: Expression) => Expression;

/** An expression with each of its parts changed, from the inside out. */
export function rewritten(value: Expression, change: Rewrite): Expression {
  const operands = operandsOf(value).map((each) => rewritten(each, change));
  return change(withOperands(value, operands));
}

/** Likewise, every expression of a block. */
export function rewrittenIn(block: readonly Statement[], change: Rewrite): Statement[] {
  return block.map((statement) => {
    const operands = operandsOf(statement).map((each) => rewritten(each, change));
    return withBlocks(withOperands(statement, operands), (inner) => rewrittenIn(inner, change));
  });
}
