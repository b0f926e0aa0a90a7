/** Data whose form is not yet known, or is the user's to choose. */
import { type float, type int, MOST_INT } from "./numbers.ts";

/** Anything that a caller may pass. Every other type may be used as one. `undefined` is absence. */
export type Value = unknown;

/** Items by name. The names may be users' text, in which `__proto__` is nothing special. */
export interface Dictionary<Item> {
  [name: string]: Item;
}

export function isNull(value: Value): boolean {
  return value === null;
}

export function isFlag(value: Value): boolean {
  return typeof value === "boolean";
}

export function isNumber(value: Value): boolean {
  return typeof value === "number";
}

/** Whether it is a finite number with no fraction, of any size. */
export function isWhole(value: Value): boolean {
  return Number.isInteger(value);
}

export function isText(value: Value): boolean {
  return typeof value === "string";
}

/** In Lua an empty table is both a list and an object. */
export function isList(value: Value): boolean {
  return Array.isArray(value);
}

export function isObject(value: Value): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether it is an object; or in Lua, where a list's places are keys too, any table. */
export function isKeyed(value: Value): boolean {
  return isObject(value);
}

/** As `foreignReason`, for a value that JSON would take but not give back. */
export function lossReason(value: Value): string {
  const isBuiltIn = isObject(value) && Object.prototype.toString.call(value) !== "[object Object]";
  return isBuiltIn && foreignReason(value) === "" ? "a-built-in" : "";
}

/** The reason of the phrase that names a value which JSON cannot hold, and "" for any other. */
export function foreignReason(value: Value): string {
  if (ArrayBuffer.isView(value)) return "a-typed-array";
  if (typeof value === "function") return "a-function";
  if (typeof value === "bigint") return "a-bigint";
  return typeof value === "symbol" ? "a-foreign-value" : "";
}

// Each `as` function needs the value to be of its type, as a test above or a schema has shown.

export function asFlag(value: Value): boolean {
  return value as boolean;
}

export function asFloat(value: Value): float {
  return value as float;
}

/** A whole number too large for an `int` gives the nearest that fits. */
export function asInt(value: Value): int {
  return Math.max(-MOST_INT, Math.min(MOST_INT, value as number)) | 0;
}

export function asText(value: Value): string {
  return value as string;
}

/** The list, to be read and not changed. */
export function asList(value: Value): readonly Value[] {
  return value as readonly Value[];
}

/** The object, to be read. Only one that the kernel made may be changed. */
export function asObject(value: Value): Dictionary<Value> {
  return value as Dictionary<Value>;
}

/** The checker's copy of a value, as the record or list that its schema describes. */
export function asChecked<Type>(value: Value): Type {
  return value as Type;
}

/** A number as a level holds it: never -0, and an integer where the language tells them apart. */
export function plainNumber(value: float): Value {
  return value + 0;
}

/** A copy of a list, if all its items are whole numbers from `least` to `most`. */
export function intsWithin(list: Value, least: int, most: int): int[] | undefined {
  const items = list as readonly Value[];
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (typeof item !== "number" || (item | 0) !== item || item < least || item > most) {
      return undefined;
    }
  }
  return items.slice() as int[];
}

/** The field of an object under a name that the kernel chose, or `undefined`. */
export function fieldOf(object: Value, name: string): Value {
  return (object as Dictionary<Value>)[name];
}

/** Whether an object, or its `reshaped` copy, may have fields that `namesOf` leaves out. */
export function mayInherit(object: Value): boolean {
  return (
    Object.getPrototypeOf(object) !== Object.prototype ||
    getEntry(asObject(object), "__proto__") !== undefined
  );
}

/**
 * An object that inherits nothing, or a copy. One that a caller made by a spread has a shape of its
 * own, in which the engine is many times slower to find that a name is absent.
 */
export function reshaped(object: Value): Value {
  return Object.assign({}, object);
}

export function getEntry<Item>(dictionary: Dictionary<Item>, name: string): Item | undefined {
  // biome-ignore lint/suspicious/noPrototypeBuiltins: Object.hasOwn is newer than ES2015.
  return Object.prototype.hasOwnProperty.call(dictionary, name) ? dictionary[name] : undefined;
}

export function setEntry<Item>(dictionary: Dictionary<Item>, name: string, item: Item): void {
  if (name === "__proto__") {
    const descriptor = { value: item, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(dictionary, name, descriptor);
  } else {
    dictionary[name] = item;
  }
}

/** In the order of the language: sort them wherever their order could decide a level. */
export function namesOf<Item>(dictionary: Dictionary<Item>): string[] {
  return Object.keys(dictionary);
}
