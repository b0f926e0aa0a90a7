/** Drops the branches that an argument of `true` or `false` has settled. */
import type { Expression, Statement } from "../model.ts";
import { endsWith } from "../walk.ts";
import { flag, inPlaceOf, negated, rewrittenIn, withBlocks } from "./nodes.ts";

export function folded(block: readonly Statement[]): Statement[] {
  return pruned(rewrittenIn(block, foldedValue));
}

function foldedValue(value: Expression): Expression {
  if (value.kind === "not") {
    return value.operand.kind === "boolean" ? flag(!value.operand.value) : negated(value.operand);
  }
  if (value.kind === "conditional" && value.condition.kind === "boolean") {
    return value.condition.value ? value.whenTrue : value.whenFalse;
  }
  if (value.kind !== "binary") return value;
  const { operator, left, right } = value;
  if (left.kind === "boolean" && (operator === "&&" || operator === "||")) {
    return left.value === (operator === "&&") ? right : left;
  }
  if (right.kind === "boolean" && (operator === "===" || operator === "!==")) {
    return right.value === (operator === "===") ? left : foldedValue(negated(left));
  }
  return value;
}

function pruned(block: readonly Statement[]): Statement[] {
  const done: Statement[] = [];
  for (const each of block) {
    if (each.kind === "if" && each.condition.kind === "boolean") {
      done.push(...inPlaceOf(each, pruned(each.condition.value ? each.body : each.otherwise)));
    } else done.push(withBlocks(each, pruned));
    if (endsWith(done, ["return", "break", "continue"])) break;
  }
  return done;
}
