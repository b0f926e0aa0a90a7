import type { float, int } from "../prelude/numbers.ts";
import {
  asFlag,
  asFloat,
  asInt,
  asObject,
  asText,
  type Dictionary,
  fieldOf,
  namesOf,
  type Value,
} from "../prelude/values.ts";
import { check } from "./check.ts";
import { Refusal } from "./refusal.ts";
import { isSameValue } from "./same.ts";
import type { Schema } from "./schema.ts";

/** Checked options, read by name. One that was not given has the default of its table. */
export class Options {
  private readonly table: Schema;
  /** Only those that were given. */
  private readonly checked: Value;

  constructor(table: Schema, checked: Value) {
    this.table = table;
    this.checked = checked;
  }

  /** Whether the caller gave this option. */
  has(name: string): boolean {
    return this.given(name) !== undefined;
  }

  /** `undefined` if it was not given, whatever its default. */
  given(name: string): Value {
    return fieldOf(this.checked, name);
  }

  /** `undefined` if it was not given and has no default. A default is shared: never change it. */
  value(name: string): Value {
    const given = this.given(name);
    return given === undefined ? this.fallbackOf(name) : given;
  }

  /** Whether both give the same options. Seeds may differ. */
  isSameAs(other: Options): boolean {
    return this.isWithin(other) && other.isWithin(this);
  }

  whole(name: string): int {
    return asInt(this.value(name));
  }

  number(name: string): float {
    return asFloat(this.value(name));
  }

  flag(name: string): boolean {
    return asFlag(this.value(name));
  }

  text(name: string): string {
    return asText(this.value(name));
  }

  /** The options within an option, such as a map's `layout`, whose own table is `table`. */
  within(name: string, table: Schema): Options {
    const none: Dictionary<Value> = {};
    return new Options(table, givenOr(this.given(name), none));
  }

  private isWithin(other: Options): boolean {
    for (const name of namesOf(asObject(this.checked))) {
      if (name !== "seed" && !isSameValue(this.given(name), other.given(name))) return false;
    }
    return true;
  }

  private fallbackOf(name: string): Value {
    for (const entry of this.table.entries) {
      if (entry.name === name) return entry.fallback;
    }
    return undefined;
  }
}

/** The fallback stands in for an absent value, and not for a null. */
export function givenOr(value: Value, fallback: Value): Value {
  return value === undefined ? fallback : value;
}

/** Checks a caller's options against their table. Giving none is giving an empty object. */
export function readOptions(table: Schema, given: Value, subject: string): Options | Refusal {
  const none: Dictionary<Value> = {};
  if (given === undefined) return new Options(table, none);
  const checked = check(table, given, subject, []);
  if (checked instanceof Refusal) return checked;
  return new Options(table, checked.value);
}
