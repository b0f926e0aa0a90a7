import type { Effects } from "../effects.ts";
import type { Action, CountingLoop, Expression, Statement } from "../model.ts";
import { isPath } from "../optimize/aliases.ts";
import { negated } from "../optimize/nodes.ts";
import { bound } from "../print/code.ts";
import type { Lines } from "../print/lines.ts";
import { respell, snakeCase } from "../print/names.ts";
import { INT } from "../types.ts";
import { hasJump, onlyIndexes, unconverted } from "../walk.ts";
import { endsInJump, withoutContinues } from "./continues.ts";
import { ExpressionPrinter, isTruthy } from "./expressions.ts";
import type { Scope } from "./scope.ts";
import { call, PRODUCT, ROOM, SUM } from "./syntax.ts";

type ActionOf<Kind extends Action["kind"]> = Action & { kind: Kind };

export function commentOf(lines: readonly string[]): string[] {
  return lines.map((line) => respell(line, snakeCase).replaceAll("`undefined`", "`nil`"));
}

/** Prints the body of one function. */
export class StatementPrinter {
  readonly print: ExpressionPrinter;
  /** A constructor sets it, as one that ends early still gives its instance. */
  bareReturn: string = "return";
  private readonly out: Lines;
  private readonly scope: Scope;
  private readonly effects: Effects;
  /** The variable to set before a `break`, where that only leaves a stand-in for `continue`. */
  private stopFlag: string | undefined;

  constructor(out: Lines, scope: Scope, effects: Effects) {
    this.out = out;
    this.scope = scope;
    this.effects = effects;
    this.print = new ExpressionPrinter(scope);
  }

  statements(block: readonly Statement[]): void {
    for (const statement of block) {
      this.out.remarks({ ...statement, comment: commentOf(statement.comment) }, "--");
      const simple = this.simple(statement);
      if (simple === undefined) this.compound(statement);
      // Lua would read a leading bracket as a call of the line above.
      else this.out.add(simple.startsWith("(") ? `do ${simple} end` : simple);
      if (endsInJump([statement])) return;
    }
  }

  private block(block: readonly Statement[]): void {
    this.out.indented(() => this.statements(block));
  }

  /** The text of an action that has no block. */
  private simple(action: Action): string | undefined {
    const { print } = this;
    if (choiceIn(action)) return undefined;
    switch (action.kind) {
      case "declare": {
        const { local, value } = action;
        const start = value && value.kind !== "absent" ? ` = ${print.text(value)}` : "";
        return `local ${this.scope.nameOf(local)}${start}`;
      }
      case "assign":
        return this.assignment(action);
      case "evaluate":
        return this.evaluation(action.call);
      case "push": {
        const { list, item } = action;
        const length: Expression = { kind: "length", list, type: INT };
        if (!this.effects.survivesValue(length, item)) return this.onList("list_push", list, item);
        return `${print.holder(list)}[${print.text(length)} + 1] = ${print.text(item)}`;
      }
      case "fill":
        return this.onList("list_fill", action.list, action.item);
      case "pop": {
        const list = print.holder(action.list);
        return isPath(action.list)
          ? `${list}[#${list}] = nil`
          : this.onList("take_last", action.list);
      }
      case "reverse":
        return this.onList("list_reverse", action.list);
      case "shorten":
        return this.onList("list_shorten", action.list, action.length);
      case "return":
        return action.value ? `return ${print.text(action.value)}` : this.bareReturn;
      case "continue":
        return "break";
      case "break":
        return this.stopFlag ? `${this.stopFlag} = true\nbreak` : "break";
      default:
        return undefined;
    }
  }

  private onList(helper: string, ...args: Expression[]): string {
    return call(
      helper,
      args.map((each) => this.print.text(each)),
    ).text;
  }

  private evaluation(value: Expression): string {
    const { print } = this;
    if (value.kind === "call" && value.callee.name === "setEntry") {
      const [dictionary, name, item] = value.args;
      return `${print.holder(dictionary)}[${print.text(name)}] = ${print.text(item)}`;
    }
    return print.text(value);
  }

  private assignment({ target, operator, value }: ActionOf<"assign">): string {
    const place = this.print.text(target);
    if (operator === "=") return `${place} = ${this.print.text(value)}`;
    const amount = bound(this.print.beside(value), (operator === "*=" ? PRODUCT : SUM) + 1);
    return `${place} = ${place} ${operator[0]} ${amount}`;
  }

  private compound(action: Action): void {
    const { out, print } = this;
    const choice = choiceIn(action);
    if (choice) {
      if (action.kind === "declare") out.add(`local ${this.scope.nameOf(action.local)}`);
      this.branches(choice);
    } else if (action.kind === "if") {
      this.branches(action);
    } else if (action.kind === "while") {
      this.loop(`while ${print.text(action.condition)} do`, action.body);
    } else if (action.kind === "doWhile") {
      out.add("repeat");
      out.indented(() => this.loopBody(action.body));
      out.add(`until ${print.text(negated(action.condition))}`);
    } else if (action.kind === "for") {
      this.statements(action.start);
      this.loop(`while ${print.text(action.condition)} do`, action.body, action.step);
    } else if (action.kind === "count") {
      this.count(action);
    } else if (action.kind === "forEach") {
      this.forEach(action);
    }
  }

  private branches(first: ActionOf<"if">): void {
    const { out, print } = this;
    const [only, ...others] = first.body;
    const isShort = only?.comment.length === 0 && others.length + first.otherwise.length === 0;
    const simple = isShort ? this.simple(only) : undefined;
    const line = `if ${print.text(first.condition)} then ${simple} end`;
    if (simple && line.length <= ROOM + 10 && !line.includes("\n")) {
      out.add(line);
      return;
    }
    let rest: readonly Statement[] = [{ ...first, comment: [], followsBlankLine: false }];
    for (let word = "if"; rest.length === 1 && rest[0].kind === "if"; word = "elseif") {
      if (rest[0].comment.length > 0) break;
      const condition = print.text(rest[0].condition);
      out.add(`${word} ${condition}${condition.includes("\n") ? "\n" : " "}then`);
      this.block(rest[0].body);
      rest = rest[0].otherwise;
    }
    if (rest.length > 0) out.add("else");
    this.block(rest);
    out.add("end");
  }

  private count(loop: CountingLoop): void {
    const { local, comparison, step, body } = loop;
    const origin = onlyIndexes(local, body) ? 1 : 0;
    const beyond = { "<": -1, "<=": 0, ">": 1, ">=": 0 }[comparison];
    const range = [
      this.print.offset(loop.from, origin),
      this.print.offset(loop.bound, origin + beyond),
    ];
    if (step !== 1) range.push(`${step}`);
    if (origin === 1) this.scope.fromOne.add(local);
    this.loop(
      `for ${local.isRead ? this.scope.nameOf(local) : "_"} = ${range.join(", ")} do`,
      body,
    );
  }

  /** By index, which takes a third of the time that `ipairs` does in Lua 5.1. */
  private forEach({ local, list, body }: ActionOf<"forEach">): void {
    const { out, scope, print } = this;
    const over = (items: string): void =>
      scope.borrow(["i", "j", "k"], (index) => {
        out.add(`for ${index} = 1, #${items} do`);
        out.indented(() => {
          out.add(`local ${scope.nameOf(local)} = ${items}[${index}]`);
          this.loopBody(body);
        });
        out.add("end");
      });
    const source = unconverted(list);
    if (source.kind === "constant" || (source.kind === "local" && !source.local.isReassigned)) {
      over(print.holder(list));
      return;
    }
    const plural = source.kind === "field" ? [snakeCase(source.field.name)] : [];
    scope.borrow([...plural, `${snakeCase(local.name)}_list`], (items) => {
      out.add(`local ${items} = ${print.text(list)}`);
      over(items);
    });
  }

  private loop(head: string, body: Statement[], step: Statement[] = []): void {
    this.out.add(head);
    this.out.indented(() => {
      this.loopBody(body);
      if (hasJump(body, "continue") || !endsInJump(body)) this.statements(step);
    });
    this.out.add("end");
  }

  private loopBody(body: Statement[]): void {
    const { out } = this;
    const outerFlag = this.stopFlag;
    this.stopFlag = undefined;
    const once = (): void => {
      out.add("repeat -- Once, so that `break` goes on to the next round.");
      this.block(body);
      out.add("until true");
    };
    const plain = withoutContinues(body);
    if (plain) {
      this.statements(plain);
    } else if (hasJump(body, "break")) {
      this.scope.borrow(["stops"], (flag) => {
        this.stopFlag = flag;
        out.add(`local ${flag} = false`);
        once();
        out.add(`if ${flag} then break end`);
      });
    } else {
      once();
    }
    this.stopFlag = outerFlag;
  }
}

/** The `if` that does the same as an action whose value is a choice that `and` and `or` cannot make. */
function choiceIn(action: Action): ActionOf<"if"> | undefined {
  if (action.kind !== "return" && action.kind !== "declare" && action.kind !== "assign")
    return undefined;
  const choice = action.value && unconverted(action.value);
  if (choice?.kind !== "conditional" || isTruthy(choice.whenTrue) || isTruthy(choice.whenFalse)) {
    return undefined;
  }
  const branch = (value: Expression): Statement[] => {
    const remarks = { comment: [], followsBlankLine: false };
    if (action.kind !== "declare") return [{ ...action, ...remarks, value }];
    const target = { kind: "local", local: action.local, type: action.local.type } as const;
    return [{ ...remarks, kind: "assign", target, operator: "=", value }];
  };
  const { condition, whenTrue, whenFalse } = choice;
  return { kind: "if", condition, body: branch(whenTrue), otherwise: branch(whenFalse) };
}
