import type { BinaryOperator, BitOperator, Expression, ExpressionOf } from "../model.ts";
import { negated } from "../optimize/nodes.ts";
import { bound, type Code, infix } from "../print/code.ts";
import { bare } from "../types.ts";
import { unconverted } from "../walk.ts";
import { memberName, nameOf, type Scope } from "./scope.ts";
import {
  AND,
  COMPARISON,
  CONCATENATION,
  call,
  entry,
  INDENT,
  keyOf,
  LITERAL,
  literal,
  OR,
  PREFIX,
  PRODUCT,
  prefix,
  quoted,
  ROOM,
  SUM,
  table,
  UNARY,
} from "./syntax.ts";

const OPERATORS: Record<Exclude<BinaryOperator, ">>" | BitOperator>, [string, number]> = {
  "||": ["or", OR],
  "&&": ["and", AND],
  "===": ["==", COMPARISON],
  "!==": ["~=", COMPARISON],
  "<": ["<", COMPARISON],
  "<=": ["<=", COMPARISON],
  ">": [">", COMPARISON],
  ">=": [">=", COMPARISON],
  "+": ["+", SUM],
  "-": ["-", SUM],
  "*": ["*", PRODUCT],
  "/": ["/", PRODUCT],
  "%": ["%", PRODUCT],
};

/** Lua 5.1 has no bit operators, so the prelude has a function for each. */
const BIT_FUNCTIONS = { "&": "bit_and", "|": "bit_or", "^": "bit_xor" };

/** The prelude's functions that only tell the types apart, which Lua does not need. */
const CASTS = ["asFlag", "asText", "asList", "asObject", "asChecked"];

/** Whether it is never `nil` or `false`, as the middle of `a and b or c` must be. */
export function isTruthy(value: Expression): boolean {
  const inner = value.kind === "convert" && value.how !== "unwrap" ? value.operand : undefined;
  if (inner) return isTruthy(inner);
  const type = value.type.kind === "refusable" ? value.type.inner : value.type;
  return !["boolean", "optional", "value"].includes(type.kind);
}

export class ExpressionPrinter {
  private readonly scope: Scope;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  text(value: Expression): string {
    return this.code(value).text;
  }

  /** As the table of a field, item or method. */
  holder(value: Expression): string {
    return bound(this.code(value), PREFIX);
  }

  /** An `int` plus a constant, which is folded into any that it has. */
  offset(value: Expression, by: number): string {
    if (value.kind === "number") return `${value.value + by}`;
    if (value.kind === "binary" && value.right.kind === "number" && /^[+-]$/.test(value.operator)) {
      return this.offset(value.left, by + (value.operator === "+" ? 1 : -1) * value.right.value);
    }
    const rest = value.kind === "local" && this.scope.fromOne.has(value.local) ? by - 1 : by;
    if (rest === 0) return this.text(value);
    return `${bound(this.code(value), SUM)} ${rest > 0 ? "+" : "-"} ${Math.abs(rest)}`;
  }

  code(value: Expression): Code {
    switch (value.kind) {
      case "number": {
        const isWholeFloat = value.type.kind === "float" && !/^-?[\d.]*[.e]/i.test(value.text);
        const text = isWholeFloat ? `${value.value}.0` : value.text;
        return { text, precedence: value.value < 0 ? UNARY : LITERAL };
      }
      case "boolean":
        return literal(`${value.value}`);
      case "string":
        return literal(quoted(value.value));
      case "absent":
        return literal("nil");
      case "template":
        return this.template(value.parts);
      case "list":
        return table(this.all(value.items));
      case "record": {
        const present = value.fields.filter((each) => each.value.kind !== "absent");
        return table(present.map((each) => entry(each.field.name, this.text(each.value))));
      }
      case "dictionary":
        return table(value.entries.map((each) => entry(each.name, this.text(each.value))));
      case "local":
        return prefix(this.scope.nameOf(value.local));
      case "constant":
        return prefix(nameOf(value.declaration));
      case "this":
        return prefix("self");
      case "field":
        return prefix(this.holder(value.object) + keyOf(memberName(value.field)));
      case "item":
        return prefix(`${this.holder(value.list)}[${this.offset(value.index, 1)}]`);
      case "length":
        return { text: `#${this.holder(value.list)}`, precedence: UNARY };
      case "slice":
        if (value.from === undefined) return call("list_copy", [this.text(value.list)]);
        return call(
          "list_slice",
          this.all([value.list, value.from, ...(value.to ? [value.to] : [])]),
        );
      case "concat":
        return call("list_concat", this.all([value.list, value.other]));
      case "indexOf":
        return call("list_index_of", this.all([value.list, value.item]));
      case "call":
        return this.call(value);
      case "method":
        return call(
          `${this.holder(value.object)}:${memberName(value.method)}`,
          this.all(value.args),
        );
      case "new":
        return call(`${nameOf(value.declaration)}.new`, this.all(value.args));
      case "math":
        return call(`math_${value.name}`, this.all(value.args));
      case "not":
        return this.not(value.operand);
      case "negate":
        return { text: `-${bound(this.code(value.operand), UNARY + 1)}`, precedence: UNARY };
      case "binary":
        return this.binary(value);
      case "conditional":
        return this.conditional(value);
      case "coalesce":
        return this.coalesce(value);
      case "isAbsent":
      case "isRefusal":
        return this.test(value, "==");
      case "convert":
        // From Lua 5.3 on, an integer that stayed one would wrap round where a float rounds.
        if (value.how !== "toFloat") return this.code(value.operand);
        return infix(this.code(value.operand), "+", literal("0.0"), SUM);
    }
  }

  /** A number beside a float, whose own kind then makes no difference. */
  beside(value: Expression): Code {
    if (value.kind === "number") return this.code({ ...value, type: { kind: "int" } });
    return this.code(unconverted(value));
  }

  private all(values: readonly Expression[]): string[] {
    return values.map((value) => this.text(value));
  }

  private template(parts: readonly Expression[]): Code {
    const texts = parts.map((part) =>
      part.type.kind === "int" ? `int_text(${this.text(part)})` : bound(this.code(part), SUM),
    );
    return { text: texts.join(" .. "), precedence: CONCATENATION };
  }

  private call({ callee, args }: ExpressionOf<"call">): Code {
    if (callee.isPrelude && CASTS.includes(callee.name)) return this.code(args[0]);
    if (callee.isPrelude && callee.name === "quotient") {
      return call("math_floor", [infix(this.code(args[0]), "/", this.code(args[1]), PRODUCT).text]);
    }
    if (callee.isPrelude && callee.name === "wholePart") return call("math_floor", this.all(args));
    if (callee.isPrelude && callee.name === "oneIf") {
      return logical(logical(this.code(args[0]), "and", literal("1"), AND), "or", literal("0"), OR);
    }
    return call(nameOf(callee), this.all(args));
  }

  private not(operand: Expression): Code {
    if (operand.kind === "isAbsent" || operand.kind === "isRefusal")
      return this.test(operand, "~=");
    return { text: `not ${bound(this.code(operand), UNARY)}`, precedence: UNARY };
  }

  private test({ kind, operand }: ExpressionOf<"isAbsent" | "isRefusal">, operator: string): Code {
    if (kind === "isAbsent") return infix(this.code(operand), operator, literal("nil"), COMPARISON);
    return infix(
      call("getmetatable", [this.text(operand)]),
      operator,
      prefix("Refusal"),
      COMPARISON,
    );
  }

  private binary({ operator, left, right }: ExpressionOf<"binary">): Code {
    if (operator === ">>") {
      const divisor = right.kind === "number" ? `${2 ** right.value}` : `2 ^ ${this.text(right)}`;
      return call("math_floor", [`${bound(this.code(left), PRODUCT)} / ${divisor}`]);
    }
    if (operator === "<<") {
      const power = prefix(`POWERS_OF_TWO[${this.text(right)}]`);
      const isOne = left.kind === "number" && left.value === 1;
      return isOne ? power : infix(this.code(left), "*", power, PRODUCT);
    }
    if (operator === "&" || operator === "|" || operator === "^") {
      return call(BIT_FUNCTIONS[operator], this.all([left, right]));
    }
    const [symbol, precedence] = OPERATORS[operator];
    if (precedence <= AND) return logical(this.code(left), symbol, this.code(right), precedence);
    const isWidened = (side: Expression): boolean =>
      side.kind === "number" || unconverted(side).type.kind === "int";
    const needsFloat = precedence >= SUM && operator !== "/" && isWidened(left) && isWidened(right);
    return infix(
      needsFloat ? this.code(left) : this.beside(left),
      symbol,
      this.beside(right),
      precedence,
    );
  }

  private conditional({ condition, whenTrue, whenFalse }: ExpressionOf<"conditional">): Code {
    const choose = (test: Expression, one: Code, other: Code): Code =>
      logical(logical(this.code(test), "and", one, AND), "or", other, OR);
    if (isTruthy(whenTrue)) return choose(condition, this.code(whenTrue), this.code(whenFalse));
    if (isTruthy(whenFalse)) {
      return choose(negated(condition), this.code(whenFalse), this.code(whenTrue));
    }
    const boxes = choose(condition, table([this.text(whenTrue)]), table([this.text(whenFalse)]));
    return prefix(`(${boxes.text})[1]`);
  }

  private coalesce({ value, fallback }: ExpressionOf<"coalesce">): Code {
    const mayBeFalse = bare(value.type).kind === "boolean";
    if (!mayBeFalse) return logical(this.code(value), "or", this.code(fallback), OR);
    const isHarmless = ["boolean", "number", "string", "local", "constant"];
    if (isHarmless.includes(unconverted(fallback).kind)) {
      return call("or_else", this.all([value, fallback]));
    }
    return prefix(`(boxed(${this.text(value)}) or { ${this.text(fallback)} })[1]`);
  }
}

/** `and` and `or` associate, so neither side needs brackets for its like. */
function logical(left: Code, operator: string, right: Code, precedence: number): Code {
  const [one, other] = [bound(left, precedence), bound(right, precedence)];
  const isLong = one.length - one.lastIndexOf("\n") + other.length > ROOM;
  return { text: `${one}${isLong ? `\n${INDENT}` : " "}${operator} ${other}`, precedence };
}
