/**
 * Schemas: what a value must be, as plain data. An option is one `Entry` of a table, from which its
 * check, default, flag, JSON Schema, form field and C# property all follow.
 */
import type { float, int } from "../prelude/numbers.ts";
import type { Value } from "../prelude/values.ts";
import { MOST_DATA_SIZE } from "./limits.ts";

/** No bound in practice: every whole number up to it is exact in a `float`. */
export const UNBOUNDED: float = 9_007_199_254_740_991;

export type SchemaKind =
  | "whole"
  | "number"
  | "flag"
  | "text"
  | "choice"
  | "version"
  | "list"
  | "options"
  | "record"
  | "dictionary"
  | "either"
  | "data"
  | "own"
  | "anything";

export interface Schema {
  kind: SchemaKind;
  /** The bounds of a number, or of the length of a text or list, or of the size of data. */
  least: float;
  most: float;
  /** Whether `most` is a documented limit, past which a value is `too-large`. */
  isLimit: boolean;
  isNullable: boolean;
  /** Whether a stored record passes over a value that does not fit, as if the field were unknown. */
  isSkippable: boolean;
  /** Whether a key may be a number, so that in Lua `{ [1] = 3 }` is a dictionary and no list. */
  isNumeral: boolean;
  /** The names of a choice, or the format that a version belongs to. */
  names: readonly string[];
  /** The item of a list, the key and item of a dictionary, or the forms of an `either`. */
  parts: readonly Schema[];
  entries: readonly Entry[];
  /** Whether some entry is required. */
  hasRequired: boolean;
  /** The reason of a phrase that says what is wanted better than the kind's own, or "". */
  wanted: string;
}

/** One field of options or of a record. */
export interface Entry {
  name: string;
  schema: Schema;
  isRequired: boolean;
  /** The default. Absent where there is none, or where it follows from other options. */
  fallback: Value;
  /** What help and editors say of it: no capital, no full stop, and no mention of `fallback`. */
  help: string;
}

function schemaOf(kind: SchemaKind, least: float, most: float, parts: readonly Schema[]): Schema {
  return {
    kind,
    least,
    most,
    isLimit: false,
    isNullable: false,
    isSkippable: kind === "own",
    isNumeral: false,
    names: [],
    parts,
    entries: [],
    hasRequired: false,
    wanted: "",
  };
}

export function whole(least: float, most: float): Schema {
  return schemaOf("whole", least, most, []);
}

export function numberBetween(least: float, most: float): Schema {
  return schemaOf("number", least, most, []);
}

export function flag(): Schema {
  return schemaOf("flag", 0, 0, []);
}

export function text(): Schema {
  return schemaOf("text", 0, UNBOUNDED, []);
}

/** The key of a dictionary whose names may be numbers, such as floors. */
export function numeral(): Schema {
  const schema = text();
  schema.isNumeral = true;
  return schema;
}

export function oneOf(names: readonly string[]): Schema {
  const schema = schemaOf("choice", 0, 0, []);
  schema.names = names;
  return schema;
}

/** The `version` of a stored document, which is refused by name if it is above `newest`. */
export function versionOf(format: string, newest: int): Schema {
  const schema = schemaOf("version", 1, newest, []);
  schema.names = [format];
  return schema;
}

export function listOf(item: Schema): Schema {
  return schemaOf("list", 0, UNBOUNDED, [item]);
}

/** Options: an unknown name is refused, with the nearest known one. */
export function optionsOf(entries: readonly Entry[]): Schema {
  return tableOf("options", entries);
}

/** Stored data: unknown fields are passed over, so that a later release may add some. */
export function recordOf(entries: readonly Entry[]): Schema {
  return tableOf("record", entries);
}

function tableOf(kind: SchemaKind, entries: readonly Entry[]): Schema {
  const schema = schemaOf(kind, 0, 0, []);
  schema.entries = entries;
  for (const entry of entries) {
    if (entry.isRequired) schema.hasRequired = true;
  }
  return schema;
}

/** An object whose names the user chooses. */
export function dictionaryOf(key: Schema, item: Schema): Schema {
  return schemaOf("dictionary", 0, 0, [key, item]);
}

/** One of several forms, of which the first that takes the value's type judges it. */
export function either(forms: readonly Schema[], wanted: string): Schema {
  return worded(schemaOf("either", 0, 0, forms), wanted);
}

/** Any JSON, which is copied whole. */
export function anyData(): Schema {
  return schemaOf("data", 0, UNBOUNDED, []);
}

/** A game's own `data`: a JSON object of limited size. One that is unfit stops only a save. */
export function ownData(): Schema {
  return schemaOf("own", 0, MOST_DATA_SIZE, []);
}

/** Any value, passed on as it is, for another check to judge. */
export function anything(): Schema {
  return schemaOf("anything", 0, 0, []);
}

// The five that follow change the schema that they are given, so give them a new one.

/** Bounds the length of a text or list. */
export function sized(schema: Schema, least: float, most: float): Schema {
  schema.least = least;
  schema.most = most;
  return schema;
}

export function limited(schema: Schema): Schema {
  schema.isLimit = true;
  return schema;
}

export function skippable(schema: Schema): Schema {
  schema.isSkippable = true;
  return schema;
}

export function nullable(schema: Schema): Schema {
  schema.isNullable = true;
  return schema;
}

/** Names the phrase for what is wanted, whose details are `least`, `most` and `names`. */
export function worded(schema: Schema, wanted: string): Schema {
  schema.wanted = wanted;
  return schema;
}

export function required(name: string, schema: Schema, help: string): Entry {
  return { name, schema, isRequired: true, fallback: undefined, help };
}

export function optional(name: string, schema: Schema, help: string): Entry {
  return { name, schema, isRequired: false, fallback: undefined, help };
}

export function defaulted(name: string, schema: Schema, fallback: Value, help: string): Entry {
  return { name, schema, isRequired: false, fallback, help };
}
