/** Prints the body of one function. */

import type { CountingLoop, Expression, Local, Routine, Statement, Type } from "../model.ts";
import { bound, type Code } from "../print/code.ts";
import { Lines } from "../print/lines.ts";
import { respell, snakeCase } from "../print/names.ts";
import { bare, INT } from "../types.ts";
import { endsWith } from "../walk.ts";
import { blankOf, packedOf, typeName } from "./dialect.ts";
import { Expressions, type Setting } from "./expressions.ts";
import { helper } from "./intrinsics.ts";
import { atom, bracketed, call, indent, method, PRECEDENCE, textLiteral } from "./literals.ts";
import { memberName, Scope } from "./names.ts";
import { hasCall, isFree, mayBeAbsent } from "./traits.ts";

type StatementOf<Kind extends Statement["kind"]> = Statement & { kind: Kind };

export function commentLines(comment: readonly string[], marker: string): string[] {
  return comment.map((line) => `${marker} ${respell(line, snakeCase)}`.trimEnd());
}

/** A type as it follows a name. Godot 3 would only check it as the game runs, which takes time. */
export function hint(type: Type, { dialect, names }: Setting, lead = ": "): string {
  return dialect === "typed" ? lead + typeName(type, names) : "";
}

/**
 * @param head Such as `static func deal`.
 * @param members The names of the class that it is in.
 */
export function printRoutine(
  head: string,
  routine: Routine,
  members: ReadonlySet<string>,
  setting: Setting,
): string {
  return new RoutinePrinter(new Scope(routine, members), setting).print(head, routine);
}

class RoutinePrinter {
  private readonly lines: Lines = new Lines("\t");
  private readonly values: Expressions;
  private readonly scope: Scope;
  private readonly setting: Setting;
  /** For each loop around this place, what ends one of its rounds. `continue` must do that too. */
  private readonly roundEnds: (() => void)[] = [];

  constructor(scope: Scope, setting: Setting) {
    this.scope = scope;
    this.setting = setting;
    this.values = new Expressions({ ...setting, scope });
  }

  print(head: string, { parameters, result, body }: Routine): string {
    for (const statement of body) this.statement(statement);
    const needsResult = this.setting.dialect === "typed" && result.kind !== "void";
    if (needsResult && !endsWith(body, ["return"])) {
      const isReached = result.kind === "optional" || result.kind === "value";
      this.lines.add(`return ${blankOf(result)}${isReached ? "" : "  # Never reached."}`);
    } else if (body.length === 0) this.lines.add("pass");
    const boxType = this.setting.dialect === "typed" ? ": Array" : "";
    const boxes = this.values.boxes.map((name) => `var ${name}${boxType} = [null]\n`);
    const taken = parameters.map((each) => this.declared(each));
    const signature = head + bracketed("(", taken, ")") + hint(result, this.setting, " -> ");
    return `${signature}:\n${indent(boxes.join("") + this.lines.text().trimEnd())}`;
  }

  private declared(local: Local): string {
    return this.scope.of(local) + hint(local.type, this.setting);
  }

  private block(head: string, body: readonly Statement[], end?: () => void): void {
    this.lines.add(`${head}:`);
    this.lines.indented(() => {
      for (const statement of body) this.statement(statement);
      if (body.length === 0) this.lines.add("pass");
      if (!endsWith(body, ["return", "break", "continue"])) end?.();
    });
  }

  private loop(head: string, body: readonly Statement[], end: () => void = () => {}): void {
    this.roundEnds.push(end);
    this.block(head, body, end);
    this.roundEnds.pop();
  }

  private statement(statement: Statement): void {
    const { lines, values } = this;
    if (statement.followsBlankLine) lines.blank();
    for (const line of commentLines(statement.comment, "#")) lines.add(line);
    switch (statement.kind) {
      case "declare": {
        const { local, value } = statement;
        if (this.scope.isFieldAlias(local)) break;
        lines.add(`var ${this.declared(local)} = ${this.result(value, local.type)}`);
        break;
      }
      case "assign":
        this.assign(statement);
        break;
      case "evaluate":
        lines.add(values.text(statement.call));
        break;
      case "push":
      case "fill":
      case "pop":
      case "reverse":
      case "shorten":
        lines.add(this.changeList(statement).text);
        break;
      case "if":
        this.branch("if", statement);
        break;
      case "while":
        this.loop(`while ${values.text(statement.condition)}`, statement.body);
        break;
      case "doWhile":
        this.loop("while true", statement.body, () =>
          lines.add(`if ${values.opposite(statement.condition).text}:\n\tbreak`),
        );
        break;
      case "for":
        for (const each of statement.start) this.statement(each);
        this.loop(`while ${values.text(statement.condition)}`, statement.body, () => {
          for (const each of statement.step) this.statement(each);
        });
        break;
      case "count":
        this.loop(
          `for ${this.declared(statement.local)} in ${this.range(statement)}`,
          statement.body,
        );
        break;
      case "forEach": {
        const list = bound(values.code(statement.list), PRECEDENCE.or);
        this.loop(`for ${this.declared(statement.local)} in ${list}`, statement.body);
        break;
      }
      case "continue":
        this.roundEnds.at(-1)?.();
        lines.add("continue");
        break;
      case "break":
        lines.add("break");
        break;
      case "return":
        lines.add(
          statement.value
            ? `return ${this.result(statement.value, statement.value.type)}`
            : "return",
        );
        break;
    }
  }

  /** Where there is no type, Godot 4 guesses one from a `null`, and then lets nothing index it. */
  private result(value: Expression | undefined, type: Type): string {
    const text = value ? this.values.text(value) : blankOf(type);
    const isIndexed = ["list", "record", "dictionary"].includes(bare(type).kind);
    const misleads = text === "null" && isIndexed && this.setting.dialect === "shared";
    return misleads ? helper("nothing").text : text;
  }

  private branch(word: string, { condition, body, otherwise }: StatementOf<"if">): void {
    this.block(`${word} ${this.values.text(condition)}`, body);
    const [next] = otherwise;
    if (otherwise.length === 1 && next.kind === "if" && next.comment.length === 0) {
      this.branch("elif", next);
    } else if (next) this.block("else", otherwise);
  }

  private range({ from, comparison, bound: last, step }: CountingLoop): string {
    const end = comparison.endsWith("=") ? shifted(last, Math.sign(step)) : last;
    const [first, second] = this.values.inOrder([from, end]);
    if (step !== 1) return call("range", first, second, atom(String(step))).text;
    return (first.text === "0" ? call("range", second) : call("range", first, second)).text;
  }

  private assign({ target, operator, value }: StatementOf<"assign">): void {
    const { lines, values } = this;
    let place: string;
    if (target.kind === "item") {
      const list = bound(this.before(target.list, value), PRECEDENCE.atom);
      place = `${list}[${this.before(target.index, value).text}]`;
    } else if (target.kind === "field" && target.object.kind !== "this") {
      const object = this.before(target.object, value);
      const { name, owner } = target.field;
      if (owner.kind === "record" && mayBeAbsent(value)) {
        lines.add(helper("set_entry", object, textLiteral(name), values.code(value)).text);
        return;
      }
      const key = owner.kind === "record" ? `[${textLiteral(name).text}]` : `.${memberName(name)}`;
      place = bound(object, PRECEDENCE.atom) + key;
    } else place = values.text(target);
    if (operator !== "=" && values.isUpset(target, value)) {
      const old = this.keep(place, target.type).text;
      lines.add(`${place} = ${old} ${operator[0]} ${bound(values.code(value), PRECEDENCE.sign)}`);
    } else lines.add(`${place} ${operator} ${values.text(value)}`);
  }

  private changeList(change: StatementOf<"push" | "fill" | "pop" | "reverse" | "shorten">): Code {
    const { values } = this;
    const { dialect } = this.setting;
    if (change.kind === "shorten") {
      return method(this.before(change.list, change.length), "resize", values.code(change.length));
    }
    if (change.kind === "pop") {
      const list = values.code(change.list);
      if (!packedOf(change.list.type, dialect)) return method(list, "pop_back");
      const once = hasCall(change.list) ? this.keep(list.text, change.list.type) : list;
      return method(once, "resize", atom(`${method(once, "size").text} - 1`));
    }
    const [list, ...items] =
      "item" in change
        ? [this.before(change.list, change.item), values.code(change.item)]
        : [values.code(change.list)];
    if (change.kind === "push") return method(list, "append", ...items);
    return dialect === "typed"
      ? method(list, change.kind, ...items)
      : helper(change.kind, list, ...items);
  }

  /** Part of a place, as it is before `later` is worked out. Godot 4 would take it afterwards. */
  private before(part: Expression, later: Expression): Code {
    const code = this.values.code(part);
    const isAtRisk = this.values.isUpset(part, later) || this.values.isUpset(later, part);
    return isAtRisk && !isFree(part) ? this.keep(code.text, part.type) : code;
  }

  private keep(text: string, type: Type): Code {
    const name = this.scope.spare("held");
    this.lines.add(`var ${name}${hint(type, this.setting)} = ${text}`);
    return atom(name);
  }
}

function shifted(value: Expression, by: number): Expression {
  const whole = (amount: number): Expression => ({
    kind: "number",
    value: amount,
    text: String(amount),
    type: INT,
  });
  if (value.kind === "number") return whole(value.value + by);
  return { kind: "binary", operator: by > 0 ? "+" : "-", left: value, right: whole(1), type: INT };
}
