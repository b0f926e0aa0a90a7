/**
 * Writes callees out in their callers. A call costs as much as ten plain steps in Lua 5.1, and forty
 * in Godot.
 *
 * A callee of several statements goes before the statement that called it. So whatever that one had
 * worked out by then is first put in a variable, unless the callee cannot change it; and a call that
 * might not have been reached goes under an `if`.
 */
import type { Effects } from "../effects.ts";
import type { Expression, ExpressionOf, Place, Statement } from "../model.ts";
import { hasJump, operandsOf } from "../walk.ts";
import { asExpression, asSteps, type Callee, nameFor, type Steps } from "./expand.ts";
import {
  assign,
  declare,
  flag,
  inPlaceOf,
  negated,
  newLocal,
  plain,
  read,
  rewritten,
  rewrittenIn,
  when,
  withBlocks,
  withOperands,
} from "./nodes.ts";

/** The callee of an expression, if it is one to write out. It must never lead back to itself. */
export type Chooser = (call: Expression) => Callee | undefined;

export class Inliner {
  private readonly choose: Chooser;
  private readonly effects: Effects;

  constructor(choose: Chooser, effects: Effects) {
    this.choose = choose;
    this.effects = effects;
  }

  block(block: readonly Statement[]): Statement[] {
    return block.flatMap((each) =>
      inPlaceOf(each, this.statement({ ...each, comment: [], followsBlankLine: false })),
    );
  }

  private statement(statement: Statement): Statement[] {
    switch (statement.kind) {
      case "if":
        return this.branch(statement.condition, this.block(statement.body), statement.otherwise);
      case "while": {
        const { before, value } = this.steps(statement.condition);
        const body = this.block(statement.body);
        if (before.length === 0) return [{ ...statement, condition: value, body }];
        const exit = when(negated(value), [plain({ kind: "break" })]);
        return [{ ...statement, condition: flag(true), body: [...before, exit, ...body] }];
      }
      case "for":
      case "doWhile": {
        // Their heads have no room for statements.
        const [head] = rewrittenIn([{ ...statement, body: [] }], (part) => this.inPlace(part));
        return [{ ...(head as typeof statement), body: this.block(statement.body) }];
      }
      case "assign":
        return this.assignment(statement);
      case "evaluate": {
        const { before, value } = this.steps(statement.call);
        if (this.effects.isPure(value)) return before;
        const isCall = value.kind === statement.call.kind && !this.choose(statement.call);
        const unused = newLocal("unused", value.type);
        return [...before, isCall ? { ...statement, call: value } : declare(unused, value)];
      }
      default: {
        const { before, values } = this.inOrder(operandsOf(statement));
        return [...before, withBlocks(withOperands(statement, values), (each) => this.block(each))];
      }
    }
  }

  /** @param body Is already done. */
  private branch(condition: Expression, body: Statement[], otherwise: Statement[]): Statement[] {
    if (condition.kind === "binary" && otherwise.length === 0) {
      const { operator, left, right } = condition;
      const isJump = body.length === 1 && (hasJump(body, "continue") || hasJump(body, "break"));
      const splits = operator === "&&" || (operator === "||" && isJump && body[0].kind !== "if");
      if (splits && this.steps(right).before.length > 0) {
        const second = this.branch(right, body, []);
        if (operator === "&&") return this.branch(left, second, []);
        return [...this.branch(left, body, []), ...second];
      }
    }
    const { before, value } = this.steps(condition);
    return [...before, when(value, body, this.block(otherwise))];
  }

  private assignment(statement: Statement & { kind: "assign" }): Statement[] {
    const { target, operator, value } = statement;
    const { before, values } = this.inOrder([...operandsOf(target), value]);
    const place = withOperands<Place>(target, values);
    // `+=` reads its target before it works out its value.
    if (operator !== "=" && before.length > 0 && !this.effects.survives(place, before)) {
      return rewrittenIn([statement], (part) => this.inPlace(part));
    }
    return [...before, { ...statement, target: place, value: values[values.length - 1] }];
  }

  /** A call as one expression, where it can be. Its operands are already done. */
  private inPlace(call: Expression): Expression {
    const callee = this.choose(call);
    const value = callee && asExpression(callee, operandsOf(call), this.effects);
    return value ? rewritten(value, (part) => this.inPlace(part)) : call;
  }

  private steps(value: Expression): Steps {
    if (value.kind === "conditional") return this.choice(value);
    if (value.kind === "binary" && (value.operator === "&&" || value.operator === "||")) {
      return this.logic(value);
    }
    if (value.kind === "coalesce") {
      return { before: [], value: rewritten(value, (part) => this.inPlace(part)) };
    }
    const { before, values } = this.inOrder(operandsOf(value));
    const callee = this.choose(value);
    if (!callee) return { before, value: withOperands(value, values) };
    const whole = asExpression(callee, values, this.effects);
    const expanded: Steps = whole ? { before: [], value: whole } : asSteps(callee, values);
    const last = this.steps(expanded.value);
    const own = [...this.block(expanded.before), ...last.before];
    const spare = last.spare ?? expanded.spare;
    return { before: [...before, ...headed(own, value)], value: last.value, spare };
  }

  /** Operands that all run, from left to right. */
  private inOrder(operands: readonly Expression[]): { before: Statement[]; values: Expression[] } {
    const all = operands.map((each) => this.steps(each));
    const before: Statement[] = [];
    const values: Expression[] = [];
    // From the right, so that each is tried against all that will come to run before it.
    for (const { before: own, value } of all.reverse()) {
      const mayWait = before.length === 0 || this.effects.survives(value, before);
      const local = mayWait ? undefined : newLocal(nameFor(value), value.type);
      before.unshift(...own, ...(local ? [declare(local, value)] : []));
      values.unshift(local ? read(local) : value);
    }
    return { before, values };
  }

  private logic(value: ExpressionOf<"binary">): Steps {
    const [left, right] = [this.steps(value.left), this.steps(value.right)];
    if (right.before.length === 0) {
      return { before: left.before, value: { ...value, left: left.value, right: right.value } };
    }
    const local = left.spare ?? newLocal("holds", value.type, true);
    const goesOn = value.operator === "&&" ? read(local) : negated(read(local));
    const before = [
      ...left.before,
      ...(left.spare ? [] : [declare(local, left.value)]),
      when(goesOn, [...right.before, assign(local, right.value)]),
    ];
    return { before, value: read(local), spare: local };
  }

  private choice(value: ExpressionOf<"conditional">): Steps {
    const [test, ...branches] = operandsOf(value).map((each) => this.steps(each));
    if (branches.every(({ before }) => before.length === 0)) {
      const operands = [test, ...branches].map((each) => each.value);
      return { before: test.before, value: withOperands(value, operands) };
    }
    const local = newLocal("chosen", value.type, true);
    const [body, otherwise] = branches.map((each) => [...each.before, assign(local, each.value)]);
    const before = [...test.before, declare(local), when(test.value, body, otherwise)];
    return { before, value: read(local) };
  }
}

/** Says in a comment where some statements came from. */
function headed(block: Statement[], call: Expression): Statement[] {
  const name = call.kind === "method" ? call.method.name : call.kind === "call" && call.callee.name;
  if (!name || block.length < 2) return block;
  return [{ ...block[0], comment: [`\`${name}\`, written out.`] }, ...block.slice(1)];
}
