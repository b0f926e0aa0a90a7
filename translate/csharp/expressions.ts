/** Prints expressions. */
import type {
  BinaryOperator,
  BitOperator,
  ConstantDeclaration,
  Expression,
  ExpressionOf,
  FunctionDeclaration,
} from "../model.ts";
import { bitwise, bound, type Code, infix, isBitOperator } from "../print/code.ts";
import { pascalCase } from "../print/names.ts";
import { isStruct, localName, type Names } from "./names.ts";
import { readValue } from "./records.ts";
import { quoted } from "./source.ts";

const CONDITIONAL = 1;
const COALESCE = 2;
const UNARY = 10;
const PRIMARY = 11;
const PRECEDENCE: Record<Exclude<BinaryOperator, BitOperator>, number> = {
  "||": 3,
  "&&": 4,
  "===": 5,
  "!==": 5,
  "<": 6,
  "<=": 6,
  ">": 6,
  ">=": 6,
  ">>": 7,
  "+": 8,
  "-": 8,
  "*": 9,
  "/": 9,
  "%": 9,
};

const primary = (text: string): Code => ({ text, precedence: PRIMARY });

/** Where an expression stands. */
export interface Scope {
  names: Names;
  /** Gains the static class of each function and constant that is used. */
  imports: Set<string>;
  /** The members of the enclosing class, which hide functions and constants. */
  members: ReadonlySet<string>;
  /** The locals of the enclosing method, which hide fields. */
  locals: ReadonlySet<string>;
}

export class ExpressionPrinter {
  private readonly scope: Scope;
  private readonly names: Names;

  constructor(scope: Scope) {
    this.scope = scope;
    this.names = scope.names;
  }

  /** For a place of the expression's type, where C# makes most conversions by itself. */
  text(expression: Expression): string {
    return this.implicit(expression).text;
  }

  /** For the left of a dot or an index. */
  target(expression: Expression): string {
    return bound(this.exact(expression), PRIMARY);
  }

  private implicit(expression: Expression): Code {
    if (expression.kind === "absent" && expression.type.kind !== "refusable")
      return primary("null");
    if (
      expression.kind !== "convert" ||
      expression.how === "unwrap" ||
      expression.how === "items"
    ) {
      return this.exact(expression);
    }
    const { how, operand, type } = expression;
    if (how === "toValue") return this.exact(operand);
    if (type.kind !== "refusable") return this.implicit(operand);
    // C# has no conversion of our own from an interface or an object, and makes one at most.
    if (operand.type.kind !== "interface" && operand.type.kind !== "value")
      return this.exact(operand);
    return primary(`new ${this.names.type(type)}(${this.text(operand)})`);
  }

  /** Code whose type in C# is the expression's own. */
  private exact(expression: Expression): Code {
    const { names } = this;
    switch (expression.kind) {
      case "number":
        return number(expression);
      case "boolean":
        return primary(String(expression.value));
      case "string":
        return primary(quoted(expression.value));
      case "absent":
        return primary(`default(${names.type(expression.type)})`);
      case "template":
        return this.template(expression.parts);
      case "list":
        return this.list(expression);
      case "record": {
        const fields = expression.fields
          .filter(({ value }) => value.kind !== "absent")
          .map(({ field, value }) => `${names.member(field)} = ${this.text(value)}`);
        return this.initialised(expression, fields);
      }
      case "dictionary":
        return this.initialised(
          expression,
          expression.entries.map(({ name, value }) => `[${quoted(name)}] = ${this.text(value)}`),
        );
      case "local":
        return primary(localName(expression.local));
      case "constant":
        return primary(this.reference(expression.declaration));
      case "this":
        return primary("this");
      case "field":
        return primary(this.member(expression.object, names.member(expression.field)));
      case "item":
        return primary(`${this.target(expression.list)}[${this.text(expression.index)}]`);
      case "length":
        return primary(`${this.target(expression.list)}.Count`);
      case "slice": {
        const bounds = [expression.from, expression.to].filter((each) => each !== undefined);
        return this.applied(`${this.target(expression.list)}.Slice`, bounds);
      }
      case "concat":
        return this.applied(`${this.target(expression.list)}.Concat`, [expression.other]);
      case "indexOf":
        return expression.item.type.kind === "int"
          ? this.applied("IndexOfInt", [expression.list, expression.item])
          : this.applied(`${this.target(expression.list)}.IndexOf`, [expression.item]);
      case "call":
        return this.call(expression);
      case "method":
        return this.applied(
          this.member(expression.object, names.member(expression.method)),
          expression.args,
        );
      case "new":
        return this.applied(`new ${names.of(expression.declaration)}`, expression.args);
      case "math": {
        const args = expression.args.map((each) => this.exact(each).text);
        return primary(
          `${this.unhidden("Prelude", pascalCase(expression.name))}(${args.join(", ")})`,
        );
      }
      case "not":
        if (expression.operand.kind === "isAbsent")
          return this.nullTest(expression.operand.operand, "!=");
        return { text: `!${bound(this.exact(expression.operand), UNARY)}`, precedence: UNARY };
      case "negate":
        return { text: `-${this.target(expression.operand)}`, precedence: UNARY };
      case "binary":
        return this.binary(expression);
      case "conditional":
        return this.conditional(expression);
      case "coalesce": {
        const value = bound(this.exact(expression.value), COALESCE + 1);
        const fallback = this.exact(expression.fallback);
        return { text: `${value} ?? ${bound(fallback, COALESCE)}`, precedence: COALESCE };
      }
      case "isAbsent":
        return this.nullTest(expression.operand, "==");
      case "isRefusal":
        return expression.operand.type.kind === "refusable"
          ? primary(`${this.target(expression.operand)}.IsRefusal`)
          : this.nullTest(expression.operand, "!=");
      case "convert":
        return this.conversion(expression);
    }
  }

  private applied(callee: string, args: readonly Expression[]): Code {
    return primary(`${callee}(${args.map((each) => this.text(each)).join(", ")})`);
  }

  private initialised({ type }: Expression, parts: readonly string[]): Code {
    return primary(
      `new ${this.names.type(type)}${parts.length > 0 ? ` { ${parts.join(", ")} }` : "()"}`,
    );
  }

  private member(object: Expression, name: string): string {
    return object.kind === "this" && !this.scope.locals.has(name)
      ? name
      : `${this.target(object)}.${name}`;
  }

  private reference(declaration: FunctionDeclaration | ConstantDeclaration): string {
    const holder = declaration.isPrelude ? "Prelude" : this.names.of(declaration.module);
    return this.unhidden(holder, this.names.of(declaration));
  }

  private unhidden(holder: string, name: string): string {
    this.scope.imports.add(holder);
    return this.scope.members.has(name) ? `${holder}.${name}` : name;
  }

  private template(parts: readonly Expression[]): Code {
    const texts = parts.map((part) =>
      part.type.kind === "int"
        ? this.applied(this.unhidden("Prelude", "IntText"), [part])
        : this.exact(part),
    );
    return texts.reduce((left, right) => infix(left, "+", right, PRECEDENCE["+"]));
  }

  private list({ type, items }: ExpressionOf<"list">): Code {
    if (items.length === 0 || type.kind !== "list")
      return primary(`new ${this.names.type(type)}()`);
    const isInferred = items.every(({ kind }) => kind !== "convert" && kind !== "absent");
    const item = isInferred ? "" : `<${this.names.type(type.item)}>`;
    // A lone null would be taken for the array of all the items.
    if (items[0].kind === "absent" && items.length === 1)
      return primary(`SeqOf(${this.exact(items[0]).text})`);
    return this.applied(this.unhidden("Prelude", "SeqOf") + item, items);
  }

  private call({ callee, args, type }: ExpressionOf<"call">): Code {
    const name = this.reference(callee);
    if (!callee.isPrelude) return this.applied(name, args);
    if (callee.name === "quotient")
      return infix(this.exact(args[0]), "/", this.exact(args[1]), PRECEDENCE["/"]);
    if (callee.name === "asChecked")
      return primary(readValue(this.names, type, this.text(args[0])));
    if (callee.name === "setEntry") {
      const [dictionary, key, item] = args;
      return primary(`${this.target(dictionary)}[${this.text(key)}] = ${this.text(item)}`);
    }
    const isPlainEntry =
      callee.name === "getEntry" && type.kind === "optional" && isStruct(type.inner);
    return this.applied(isPlainEntry ? "GetPlainEntry" : name, args);
  }

  private binary({ operator, left, right }: ExpressionOf<"binary">): Code {
    const isWidened = (side: Expression): boolean =>
      side.kind === "convert" && side.how === "toFloat";
    // One side that is a double in C# is enough to widen the other.
    const first = isWidened(left) && !isWidened(right) ? this.implicit(left) : this.exact(left);
    const second = isWidened(right) ? this.implicit(right) : this.exact(right);
    if (left.type.kind === "value") {
      const text = `${operator === "===" ? "" : "!"}Equals(${first.text}, ${second.text})`;
      return { text, precedence: UNARY };
    }
    if (isBitOperator(operator)) return bitwise(first, operator, second, UNARY, COALESCE);
    const spelling = operator.replace(/^(.=)=$/, "$1");
    if (operator !== ">>" && operator !== "||")
      return infix(first, spelling, second, PRECEDENCE[operator]);
    // Brackets that C# does not need, but a reader does.
    const clear = (code: Code): Code =>
      code.precedence === PRECEDENCE[operator] + 1 ? primary(`(${code.text})`) : code;
    return infix(clear(first), spelling, clear(second), PRECEDENCE[operator]);
  }

  private conditional({ condition, whenTrue, whenFalse }: ExpressionOf<"conditional">): Code {
    const [test, first] = [condition, whenTrue].map((each) => bound(this.exact(each), COALESCE));
    const isBare = whenFalse.kind === "absent" || whenFalse.type.kind === "value";
    const second = isBare ? this.implicit(whenFalse) : this.exact(whenFalse);
    return { text: `${test} ? ${first} : ${second.text}`, precedence: CONDITIONAL };
  }

  private nullTest(operand: Expression, operator: "==" | "!="): Code {
    if (operand.type.kind !== "refusable") {
      return infix(this.exact(operand), operator, primary("null"), PRECEDENCE["==="]);
    }
    const isEmpty = `${this.target(operand)} is { IsRefusal: false, Answer: null }`;
    return operator === "=="
      ? { text: isEmpty, precedence: PRECEDENCE["<"] }
      : { text: `!(${isEmpty})`, precedence: UNARY };
  }

  private conversion(expression: ExpressionOf<"convert">): Code {
    const { how, operand, type } = expression;
    if (how === "unwrap") {
      if (operand.type.kind === "optional") {
        return isStruct(type) ? primary(`${this.target(operand)}.Value`) : this.exact(operand);
      }
      const isAnswer =
        operand.type.kind === "refusable" &&
        this.names.type(operand.type.inner) === this.names.type(type);
      return primary(`${this.target(operand)}.${isAnswer ? "Answer" : "Refusal"}`);
    }
    if (how === "items" && type.kind === "list") {
      return primary(`${this.target(operand)}.Map<${this.names.type(type.item)}>(item => item)`);
    }
    const inner = this.implicit(expression);
    if (type.kind === "optional" && !isStruct(type.inner)) return this.exact(operand);
    return { text: `(${this.names.type(type)})${bound(inner, PRIMARY)}`, precedence: UNARY };
  }
}

function number({ value, text, type }: ExpressionOf<"number">): Code {
  const isWritten = type.kind === "int" || /^-?\d*(\.\d+)?e|^-?\d*\.\d/.test(text);
  return {
    text: isWritten ? text : `${value}.0`,
    precedence: text.startsWith("-") ? UNARY : PRIMARY,
  };
}
