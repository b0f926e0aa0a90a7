/** Operations that the engine has itself. A call of the prelude would cost several times as much. */
import type { MathName, Type } from "../model.ts";
import { bound, type Code, infix } from "../print/code.ts";
import { type Dialect, packedOf } from "./dialect.ts";
import { atom, call, method, PRECEDENCE } from "./literals.ts";
import { PRELUDE } from "./names.ts";

export function helper(name: string, ...args: Code[]): Code {
  return call(`${PRELUDE}.${name}`, ...args);
}

export function compare(left: Code, operator: string, right: Code): Code {
  const [one, other] = [left, right].map((side) => bound(side, PRECEDENCE.comparison + 1));
  return { text: `${one} ${operator} ${other}`, precedence: PRECEDENCE.comparison };
}

/** A number as a float. Godot 3's `float()` would keep only 32 bits of it. */
export function widened(value: Code, dialect: Dialect): Code {
  if (dialect === "typed") return call("float", value);
  return infix(value, "*", atom("1.0"), PRECEDENCE.product);
}

function hasType(value: Code, name: string): Code {
  return compare(call("typeof", value), "==", atom(name));
}

/**
 * A function of the prelude, written out in place.
 *
 * @param item What a generic function is used for.
 */
export function inlineFunction(
  name: string,
  [first, second]: Code[],
  item: Type | undefined,
  dialect: Dialect,
): Code | undefined {
  switch (name) {
    case "quotient":
      return infix(first, "/", second, PRECEDENCE.product);
    case "wholePart":
    case "oneIf":
      return call("int", first);
    case "isFlag":
      return hasType(first, "TYPE_BOOL");
    case "isObject":
      return hasType(first, "TYPE_DICTIONARY");
    case "isList":
      // The packed arrays come after `Array`, and end the list of types.
      return compare(call("typeof", first), ">=", atom("TYPE_ARRAY"));
    case "asFloat":
      return widened(first, dialect);
    case "asText":
      return call("str", first);
    case "asFlag":
    case "asObject":
    case "asChecked":
    case "reshaped":
      return first;
    case "mayInherit":
      return atom("false");
    case "sortInts":
      return method(first, "sort");
    case "takeLast":
      return item && packedOf({ kind: "list", item, isReadonly: false }, dialect)
        ? helper("take_last", first)
        : method(first, "pop_back");
    case "getEntry":
      return item?.kind === "value" ? undefined : method(first, "get", second);
    default:
      return undefined;
  }
}

export function mathCall(name: MathName, args: Code[], type: Type, dialect: Dialect): Code {
  if (name === "round") return helper("round_half_up", ...args);
  if (name === "sqrt") return call(name, ...args);
  if (dialect === "typed") return call(name + (type.kind === "int" ? "i" : "f"), ...args);
  if ((name === "min" || name === "max") && type.kind === "float") {
    return helper(`${name}_float`, ...args);
  }
  // Godot 3's parser takes each of these for a float, and would refuse a shift of one.
  return type.kind === "int" ? call("int", call(name, ...args)) : call(name, ...args);
}
