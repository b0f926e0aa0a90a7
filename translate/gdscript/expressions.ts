/** Prints the expressions of one function or constant. */
import type { Effects } from "../effects.ts";
import type { BinaryOperator, Expression, ExpressionOf, Type } from "../model.ts";
import { bitwise, bound, type Code, infix, isBitOperator } from "../print/code.ts";
import { isSameType } from "../types.ts";
import { operandsOf, partsOf, unconverted } from "../walk.ts";
import { type Dialect, packedOf } from "./dialect.ts";
import { compare, helper, inlineFunction, mathCall, widened } from "./intrinsics.ts";
import {
  atom,
  bracketed,
  call,
  floatLiteral,
  intLiteral,
  method,
  PRECEDENCE,
  textLiteral,
} from "./literals.ts";
import { memberName, type Names, type Scope } from "./names.ts";
import { hasCall, isFree, isSurelyFloat, mayBeAbsent } from "./traits.ts";

export interface Setting {
  dialect: Dialect;
  names: Names;
  effects: Effects;
  /** The class whose functions can be called by their bare names. */
  holder?: string;
  /** Absent in a `const`. */
  scope?: Scope;
}

const ARITHMETIC: Partial<Record<BinaryOperator, [string, number]>> = {
  "||": ["or", PRECEDENCE.or],
  "&&": ["and", PRECEDENCE.and],
  ">>": [">>", PRECEDENCE.shift],
  "+": ["+", PRECEDENCE.sum],
  "-": ["-", PRECEDENCE.sum],
  "*": ["*", PRECEDENCE.product],
  "/": ["/", PRECEDENCE.product],
  "%": ["%", PRECEDENCE.product],
};

const NULL = atom("null");

export class Expressions {
  /** The lists of one item that `??` needs, which the function must declare. */
  readonly boxes: string[] = [];
  private readonly setting: Setting;

  constructor(setting: Setting) {
    this.setting = setting;
  }

  text(value: Expression): string {
    return this.code(value).text;
  }

  code(value: Expression): Code {
    const { dialect, names, scope } = this.setting;
    switch (value.kind) {
      case "number":
        return value.type.kind === "float"
          ? floatLiteral(value.value)
          : intLiteral(value.value, value.text);
      case "boolean":
        return atom(String(value.value));
      case "string":
        return textLiteral(value.value);
      case "absent":
        return NULL;
      case "template":
        return this.template(value.parts);
      case "list":
        return this.list(value);
      case "record":
        return this.entries(value.fields.map((each) => ({ ...each, name: each.field.name })));
      case "dictionary":
        return this.entries(value.entries);
      case "local":
        return atom((scope as Scope).of(value.local));
      case "constant":
        return atom(names.of(value.declaration, this.setting.holder));
      case "this":
        return atom("self");
      case "field":
        return this.field(value);
      case "item": {
        const [list, index] = this.inOrder(operandsOf(value));
        return atom(`${bound(list, PRECEDENCE.atom)}[${index.text}]`);
      }
      case "length":
        return method(this.code(value.list), "size");
      case "slice":
        return this.slice(value);
      case "concat":
        return this.concat(value);
      case "indexOf":
        return this.method(value.list, "find", [value.item]);
      case "call":
        return this.call(value);
      case "method":
        return this.method(value.object, memberName(value.method.name), value.args);
      case "new":
        return call(`${names.of(value.declaration)}.new`, ...this.inOrder(value.args));
      case "math":
        return mathCall(value.name, this.inOrder(value.args), value.type, dialect);
      case "not":
        return this.opposite(value.operand);
      case "negate": {
        const text = `-${bound(this.code(value.operand), PRECEDENCE.atom)}`;
        return { text, precedence: PRECEDENCE.sign };
      }
      case "binary":
        return this.binary(value);
      case "conditional":
        return this.conditional(value);
      case "coalesce":
        return this.coalesce(value);
      case "isAbsent":
        return compare(this.code(value.operand), "==", NULL);
      case "isRefusal":
        return compare(this.code(value.operand), "is", atom("_Refusal"));
      case "convert":
        return this.conversion(value);
    }
  }

  opposite(value: Expression): Code {
    if (value.kind === "not") return this.code(value.operand);
    if (value.kind === "isAbsent") return compare(this.code(value.operand), "!=", NULL);
    const text = `not ${bound(this.code(value), PRECEDENCE.atom)}`;
    return { text, precedence: PRECEDENCE.not };
  }

  /** Whether working out `later` may change what `value` gives. */
  isUpset(value: Expression, later: Expression): boolean {
    const { effects } = this.setting;
    return hasCall(later) && !effects.isPure(later) && !effects.survivesValue(value, later);
  }

  /** GDScript reads a field of `self` only when it is used, which may be after a later call. */
  inOrder(values: readonly Expression[]): Code[] {
    return values.map((value, at) => {
      const inner = unconverted(value);
      const isOwnField = inner.kind === "field" && inner.object.kind === "this";
      const isLate = isOwnField && values.slice(at + 1).some((each) => this.isUpset(value, each));
      return isLate ? helper("now", this.code(value)) : this.code(value);
    });
  }

  /** Godot 4 works out a method's arguments before its object. */
  method(object: Expression, name: string, args: Expression[]): Code {
    if (object.kind === "this") return call(name, ...this.inOrder(args));
    const isSwapped = args.some((each) => this.isUpset(object, each) || this.isUpset(each, object));
    if (!isSwapped) return method(this.code(object), name, ...this.inOrder(args));
    const [target, ...rest] = this.inOrder([object, ...args]);
    if (object.type.kind === "list") return helper(name, target, ...rest);
    return helper("invoke", target, textLiteral(name), listOf(rest));
  }

  private call({ callee, args, typeArgument }: ExpressionOf<"call">): Code {
    const { dialect, names, holder } = this.setting;
    const codes = this.inOrder(args);
    const inline = callee.isPrelude && inlineFunction(callee.name, codes, typeArgument, dialect);
    return inline || call(names.of(callee, holder), ...codes);
  }

  private template(parts: Expression[]): Code {
    const gaps = parts.filter(({ kind }) => kind !== "string");
    if (parts.length === 1) return call("str", this.code(parts[0]));
    const pieces = parts.map((part) => {
      if (part.kind === "string") return part.value.replaceAll("%", "%%");
      return part.type.kind === "int" ? "%d" : "%s";
    });
    return infix(textLiteral(pieces.join("")), "%", listOf(this.inOrder(gaps)), PRECEDENCE.product);
  }

  private list({ items, type }: ExpressionOf<"list">): Code {
    const literal = listOf(this.inOrder(items));
    const packed = packedOf(type, this.setting.dialect);
    if (!packed) return literal;
    return items.length === 0 ? call(packed) : call(packed, literal);
  }

  /** A key that holds `null` would mean JSON's `null`, so one that is absent is left out. */
  private entries(all: { name: string; value: Expression }[]): Code {
    const given = all.filter(({ value }) => unconverted(value).kind !== "absent");
    const values = given.map(({ value }) => value);
    const pairs = this.inOrder(values).map(
      ({ text }, at) => `${textLiteral(given[at].name).text}: ${text}`,
    );
    const literal = atom(bracketed("{", pairs, "}"));
    return this.setting.scope && values.some(mayBeAbsent) ? helper("present", literal) : literal;
  }

  private field({ object, field }: ExpressionOf<"field">): Code {
    if (object.kind === "this") return atom(memberName(field.name));
    const owner = this.code(object);
    const head = bound(owner, PRECEDENCE.atom);
    if (field.owner.kind === "class") return atom(`${head}.${memberName(field.name)}`);
    const key = textLiteral(field.name);
    const isOptional = field.type.kind === "optional" || field.type.kind === "value";
    return isOptional ? method(owner, "get", key) : atom(`${head}[${key.text}]`);
  }

  private slice({ list, from, to }: ExpressionOf<"slice">): Code {
    if (from === undefined) return method(this.code(list), "duplicate");
    const bounds = to === undefined ? [from] : [from, to];
    // Godot 3's slice includes its end, and Godot 4's refuses an end before its start.
    const isOrdered = to === undefined || (from.kind === "number" && from.value === 0);
    return this.setting.dialect === "typed" && isOrdered
      ? this.method(list, "slice", bounds)
      : helper("slice", ...this.inOrder([list, ...bounds]));
  }

  private concat(value: ExpressionOf<"concat">): Code {
    const packed = packedOf(value.type, this.setting.dialect);
    const sides = operandsOf(value);
    const [left, right] = this.inOrder(sides).map((side, at) =>
      packed && !["local", "list"].includes(sides[at].kind) ? call(packed, side) : side,
    );
    return infix(left, "+", right, PRECEDENCE.sum);
  }

  private binary({ operator, left, right }: ExpressionOf<"binary">): Code {
    const { dialect } = this.setting;
    // One float is enough to make the operation one of floats.
    const other = isSurelyFloat(left, dialect) ? withoutWidening(right) : right;
    const one = isSurelyFloat(other, dialect) ? withoutWidening(left) : left;
    const isLogic = operator === "&&" || operator === "||";
    const [a, b] = isLogic ? [this.code(one), this.code(other)] : this.inOrder([one, other]);
    if (isBitOperator(operator)) return bitwise(a, operator, b, PRECEDENCE.sign, PRECEDENCE.or);
    const arithmetic = ARITHMETIC[operator];
    if (arithmetic) {
      const mayBeWhole = operator === "/" && ![one, other].some((x) => isSurelyFloat(x, dialect));
      return infix(mayBeWhole ? widened(a, dialect) : a, arithmetic[0], b, arithmetic[1]);
    }
    if (left.type.kind !== "value") return compare(a, operator.slice(0, 2), b);
    const same = helper("are_equal", a, b);
    return operator === "===" ? same : { text: `not ${same.text}`, precedence: PRECEDENCE.not };
  }

  private conditional({ condition, whenTrue, whenFalse }: ExpressionOf<"conditional">): Code {
    const [yes, no] = [this.code(whenTrue), this.code(whenFalse)];
    const areAlike = isSameType(printedType(whenTrue), printedType(whenFalse));
    // Godot 4 warns of branches whose types differ.
    const isLoosened = this.setting.dialect === "typed" && !areAlike;
    const loose = isLoosened ? atom(`(${bound(yes, PRECEDENCE.atom)} as Variant)`) : yes;
    return choice(this.code(condition), loose, no);
  }

  private coalesce({ value, fallback }: ExpressionOf<"coalesce">): Code {
    const [given, other] = [this.code(value), this.code(fallback)];
    if (isFree(fallback) && value.kind === "field" && value.field.owner.kind === "record") {
      return method(this.code(value.object), "get", textLiteral(value.field.name), other);
    }
    if (!hasCall(value)) return choice(compare(given, "!=", NULL), given, other);
    const isHarmless = partsOf(fallback).every((part) => isFree(part) || part.kind === "list");
    if (isHarmless) return helper("or_else", given, other);
    const box = (this.setting.scope as Scope).spare("found");
    this.boxes.push(box);
    return choice(helper("finds", atom(box), given), atom(`${box}[0]`), other);
  }

  private conversion({ how, operand, type }: ExpressionOf<"convert">): Code {
    const { dialect } = this.setting;
    if (how === "toFloat" && operand.kind === "number") return floatLiteral(operand.value);
    const code = this.code(operand);
    if (how === "toFloat") return widened(code, dialect);
    if (how !== "items" || !packedOf(operand.type, dialect)) return code;
    const packed = packedOf(type, dialect);
    return packed ? call(packed, call("Array", code)) : call("Array", code);
  }
}

function listOf(items: Code[]): Code {
  const texts = items.map(({ text }) => text);
  return atom(bracketed("[", texts, "]"));
}

function choice(condition: Code, whenTrue: Code, whenFalse: Code): Code {
  const [yes, test, no] = [whenTrue, condition, whenFalse].map((part) =>
    bound(part, PRECEDENCE.or),
  );
  return { text: `${yes} if ${test} else ${no}`, precedence: PRECEDENCE.conditional };
}

function withoutWidening(value: Expression): Expression {
  const isWidened = value.kind === "convert" && value.how === "toFloat";
  return isWidened ? value.operand : value;
}

/** Most conversions print nothing, so Godot sees the type within them. */
function printedType(value: Expression): Type {
  const isSilent = value.kind === "convert" && !["toFloat", "items"].includes(value.how);
  return isSilent && value.how !== "unwrap" ? printedType(value.operand) : value.type;
}
