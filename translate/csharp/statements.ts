/** Prints statements. */
import type { Action, CountingLoop, Expression, Statement } from "../model.ts";
import { ExpressionPrinter, type Scope } from "./expressions.ts";
import { localName } from "./names.ts";
import type { Source } from "./source.ts";

type Compound = Extract<Action, { body: Statement[] }>;
type Simple = Exclude<Action, Compound>;

const isOne = (value: Expression): boolean => value.kind === "number" && value.value === 1;

export class StatementPrinter {
  private readonly source: Source;
  private readonly scope: Scope;
  private readonly expressions: ExpressionPrinter;

  constructor(source: Source, scope: Scope) {
    this.source = source;
    this.scope = scope;
    this.expressions = new ExpressionPrinter(scope);
  }

  block(head: string, body: readonly Statement[], tail = ""): void {
    const write = (): void => {
      for (const statement of body) {
        this.source.remarks(statement, "//");
        if ("body" in statement) this.compound(statement);
        else this.source.code(`${this.simple(statement)};`);
      }
    };
    this.source.block(head, write, tail);
  }

  /** As `block`, but one short statement shares the line of its head. */
  private clause(head: string, body: readonly Statement[]): void {
    const [only] = body;
    if (
      body.length === 1 &&
      !("body" in only) &&
      only.kind !== "declare" &&
      only.comment.length === 0
    ) {
      const line = `${head} ${this.simple(only)};`;
      if (this.source.fits(line)) {
        this.source.add(line);
        return;
      }
    }
    this.block(head, body);
  }

  private compound(statement: Compound, lead = ""): void {
    const text = (expression: Expression): string => this.expressions.text(expression);
    const { body } = statement;
    if (statement.kind === "if") {
      const head = `${lead}if (${text(statement.condition)})`;
      const { otherwise } = statement;
      const [next] = otherwise;
      if (otherwise.length === 0 && lead === "") this.clause(head, body);
      else this.block(head, body);
      if (otherwise.length === 1 && next.kind === "if" && next.comment.length === 0)
        this.compound(next, "else ");
      else if (otherwise.length > 0) this.block("else", otherwise);
    } else if (statement.kind === "count") {
      this.clause(this.countingHead(statement), body);
    } else if (statement.kind === "forEach") {
      const { local, list } = statement;
      this.clause(
        `foreach (${this.scope.names.type(local.type)} ${localName(local)} in ${text(list)})`,
        body,
      );
    } else if (statement.kind === "for") {
      this.clause(
        `for (${this.joined(statement.start)}; ${text(statement.condition)}; ${this.joined(statement.step)})`,
        body,
      );
    } else if (statement.kind === "while") {
      this.clause(`while (${text(statement.condition)})`, body);
    } else {
      this.block("do", body, ` while (${text(statement.condition)});`);
    }
  }

  private countingHead({ local, from, comparison, bound, step }: CountingLoop): string {
    const name = localName(local);
    const sign = step > 0 ? "+" : "-";
    const advance = Math.abs(step) === 1 ? sign + sign : ` ${sign}= ${Math.abs(step)}`;
    const left: Expression = { kind: "local", local, type: local.type };
    const test: Expression = {
      kind: "binary",
      operator: comparison,
      left,
      right: bound,
      type: { kind: "boolean" },
    };
    return `for (int ${name} = ${this.expressions.text(from)}; ${this.expressions.text(test)}; ${name}${advance})`;
  }

  /** The start or step of a `for`, where only the first of several variables names their type. */
  private joined(statements: readonly Statement[]): string {
    const texts = statements.map((statement, at) => {
      if ("body" in statement) throw new Error("A block cannot be in the head of a loop");
      const text = this.simple(statement);
      return at > 0 && statement.kind === "declare" ? text.replace(/^\S+ /, "") : text;
    });
    return texts.join(", ");
  }

  private simple(statement: Simple): string {
    const { expressions } = this;
    switch (statement.kind) {
      case "declare": {
        const { local, value } = statement;
        const type = this.scope.names.type(local.type);
        const first = value === undefined ? "default" : expressions.text(value);
        const isObvious =
          value?.kind !== "method" && value?.kind !== "field" && first.startsWith(`new ${type}`);
        const isSameType =
          isObvious && /^[( ]/.test(first.slice(`new ${type}`.length)) && value?.kind !== "convert";
        return `${isSameType ? "var" : type} ${localName(local)} = ${first}`;
      }
      case "assign": {
        const { target, operator, value } = statement;
        const place = expressions.text(target);
        if (isOne(value) && (operator === "+=" || operator === "-="))
          return place + operator[0].repeat(2);
        return `${place} ${operator} ${expressions.text(value)}`;
      }
      case "evaluate":
        return expressions.text(statement.call);
      case "push":
        return `${expressions.target(statement.list)}.Add(${expressions.text(statement.item)})`;
      case "fill":
        return `${expressions.target(statement.list)}.Fill(${expressions.text(statement.item)})`;
      case "pop":
        return `DropLast(${expressions.text(statement.list)})`;
      case "reverse":
        return `${expressions.target(statement.list)}.Reverse()`;
      case "shorten":
        return `${expressions.target(statement.list)}.Count = ${expressions.text(statement.length)}`;
      case "return":
        return statement.value === undefined
          ? "return"
          : `return ${expressions.text(statement.value)}`;
      default:
        return statement.kind;
    }
  }
}
