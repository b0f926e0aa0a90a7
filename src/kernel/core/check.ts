/** The one checker of options and stored data. */
import type { float, int } from "../prelude/numbers.ts";
import { textLength } from "../prelude/text.ts";
import {
  asFloat,
  asInt,
  asList,
  asObject,
  asText,
  type Dictionary,
  fieldOf,
  foreignReason,
  getEntry,
  intsWithin,
  isFlag,
  isKeyed,
  isList,
  isNull,
  isNumber,
  isObject,
  isText,
  isWhole,
  lossReason,
  mayInherit,
  namesOf,
  plainNumber,
  reshaped,
  setEntry,
  type Value,
} from "../prelude/values.ts";
import { glimpse } from "./glimpse.ts";
import { MOST_NESTING } from "./limits.ts";
import { type ErrorCode, type Phrase, Refusal, say } from "./refusal.ts";
import { type Schema, UNBOUNDED } from "./schema.ts";
import { suggest } from "./suggest.ts";
import { wantedBy, wantedLength } from "./wanted.ts";

/** A copy of a value that has passed its schema, with its fields in the schema's order. */
export interface Checked {
  value: Value;
}

/**
 * Copies a value if it passes a schema, and otherwise refuses its first fault.
 *
 * @param subject The reason of the phrase that names the whole value, such as `board-options`.
 * @param within Where the value lies in a larger document.
 */
export function check(
  schema: Schema,
  value: Value,
  subject: string,
  within: readonly string[],
): Checked | Refusal {
  const checker = new Checker();
  const copy = checker.copyWhole(schema, value);
  if (copy !== undefined) return { value: copy };
  const field = within.concat(checker.steps);
  const { code, fault } = checker;
  if (field.length === 0) setEntry(fault.details, "field", say(subject, {}));
  else setEntry(fault.details, "field", field.slice());
  return new Refusal(code, fault, field.length === 0 ? [] : [field]);
}

/** Each method returns its copy, or else notes the fault and returns `undefined`. */
class Checker {
  code: ErrorCode = "invalid-input";
  fault: Phrase = say("", {});
  /** The keys that lead to the fault. They are gathered on the way out, so success costs nothing. */
  steps: string[] = [];
  /** The size so far of the data that is being copied. */
  private size: float = 0;
  private isStored: boolean = false;

  copyWhole(schema: Schema, value: Value): Value {
    this.isStored = schema.kind === "record";
    const isNoObject = isObjectKind(schema) && !isObject(value);
    return isNoObject ? this.mustBe(wantedBy(schema), value) : this.copy(schema, value);
  }

  private copy(schema: Schema, value: Value): Value {
    const { kind } = schema;
    if (schema.isNullable && isNull(value)) return value;
    if (!takesType(schema, value)) return this.copyMisfit(schema, value);
    if (kind === "whole" || kind === "number") return this.copyNumber(schema, value);
    if (kind === "choice") return this.copyChoice(schema, asText(value));
    if (kind === "list") return this.copyList(schema, value);
    if (kind === "options" || kind === "record") return this.copyEntries(schema, value);
    if (kind === "text") return this.fits(schema, textLength(asText(value)), value);
    if (kind === "version") return this.copyVersion(schema, value);
    if (kind === "dictionary") return this.copyDictionary(schema, value);
    if (kind === "data" || kind === "own") {
      this.size = 0;
      return this.copyData(value, 0, schema.most);
    }
    for (const form of schema.parts) {
      if (takesType(form, value)) return this.copy(form, value);
    }
    return value;
  }

  /** Lua has one empty table, so what it stored may have `{}` for `[]`, or the other way round. */
  private copyMisfit(schema: Schema, value: Value): Value {
    const noItems: Value[] = [];
    const noFields: Dictionary<Value> = {};
    if (this.isStored && isEmpty(value) && schema.kind !== "own") {
      if (takesType(schema, noItems)) return this.copy(schema, noItems);
      if (takesType(schema, noFields)) return this.copy(schema, noFields);
    }
    return this.mustBe(wantedBy(schema), value);
  }

  private copyNumber(schema: Schema, value: Value): Value {
    const amount = asFloat(value);
    const isSound = amount >= schema.least && (schema.kind === "number" || isWhole(value));
    if (isSound && amount <= schema.most) return plainNumber(amount);
    if (isSound && schema.isLimit) return this.pastLimit(wantedBy(schema), value);
    return this.mustBe(wantedBy(schema), value);
  }

  private copyChoice(schema: Schema, name: string): Value {
    const { names } = schema;
    if (names.indexOf(name) >= 0) return name;
    if (names.length === 1) return this.mustBe(wantedBy(schema), name);
    return this.fail("unknown-choice", { got: glimpse(name), advice: suggest(name, names) });
  }

  private copyVersion(schema: Schema, value: Value): Value {
    const version = asFloat(value);
    if (version > schema.most) {
      return this.fail("newer-version", { version, format: schema.names[0], newest: schema.most });
    }
    if (isWhole(value) && version >= schema.least) return plainNumber(version);
    return this.mustBe(wantedBy(schema), value);
  }

  private copyList(schema: Schema, value: Value): Value {
    const items = asList(value);
    if (this.fits(schema, items.length, value) === undefined) return undefined;
    const item = schema.parts[0];
    if (item.kind === "whole") {
      // A game may have its cells checked on every frame.
      const numbers = intsWithin(value, asInt(item.least), asInt(item.most));
      if (numbers !== undefined) return numbers;
    }
    const copies: Value[] = [];
    for (let at = 0; at < items.length; at++) {
      const copy = this.copy(item, items[at]);
      if (copy === undefined) return this.leave(`${at}`);
      copies.push(copy);
    }
    return copies;
  }

  private copyEntries(schema: Schema, value: Value): Value {
    const copies: Dictionary<Value> = {};
    const isRecord = schema.kind === "record";
    const isListed = !isRecord && isObject(value) && !mayInherit(value);
    let source: Value = copies;
    if (isObject(value)) source = isListed ? reshaped(value) : value;
    const named = isRecord ? 0 : namesOf(asObject(source)).length;
    let count = 0;
    for (const entry of schema.entries) {
      // Most calls give only the first few options of a long table.
      if (isListed && count === named && !schema.hasRequired) break;
      const given = fieldOf(source, entry.name);
      if (given === undefined && !entry.isRequired) continue;
      const copy = given === undefined ? this.fail("missing", {}) : this.copy(entry.schema, given);
      if (copy === undefined) {
        if (!entry.schema.isSkippable || !isRecord) return this.leave(entry.name);
        this.code = "invalid-input";
        this.steps = [];
        continue;
      }
      setEntry(copies, entry.name, copy);
      count++;
    }
    return isRecord || count === named ? copies : this.refuseStranger(schema, source, copies);
  }

  private refuseStranger(schema: Schema, source: Value, copies: Dictionary<Value>): Value {
    const known: string[] = [];
    for (const entry of schema.entries) known.push(entry.name);
    for (const name of namesOf(asObject(source))) {
      if (known.indexOf(name) >= 0 || getEntry(asObject(source), name) === undefined) continue;
      this.fail("unknown-option", { advice: suggest(name, known) });
      return this.leave(name);
    }
    return copies;
  }

  private copyDictionary(schema: Schema, value: Value): Value {
    const copies: Dictionary<Value> = {};
    const source = isKeyed(value) ? asObject(value) : copies;
    for (const name of namesOf(source)) {
      const given = getEntry(source, name);
      if (given === undefined) continue;
      if (this.copy(schema.parts[0], name) === undefined) return this.leave(name);
      const copy = this.copy(schema.parts[1], given);
      if (copy === undefined) return this.leave(name);
      setEntry(copies, name, copy);
    }
    return copies;
  }

  private copyData(value: Value, depth: int, most: float): Value {
    this.size += isText(value) ? 1 + textLength(asText(value)) : 1;
    if (this.size > most) return this.tooLarge("data-too-large", { most });
    // Data of limited size is a game's own, and must come back from a save as it is.
    const loss = most < UNBOUNDED ? lossReason(value) : "";
    if (loss !== "")
      return this.fail("must-be", { wanted: say("json-data", {}), got: say(loss, {}) });
    // Nought times a number that is not finite is NaN.
    if (isNumber(value) && 0 * asFloat(value) === 0) return plainNumber(asFloat(value));
    if (value === undefined || isNumber(value) || foreignReason(value) !== "") {
      return this.mustBe(say("json-data", {}), value);
    }
    if (!isList(value) && !isObject(value)) return value;
    if (depth === MOST_NESTING) return this.tooLarge("nested-too-deep", { most: MOST_NESTING });
    if (isList(value)) {
      const items: Value[] = [];
      for (const item of asList(value)) {
        const copy = this.copyData(item, depth + 1, most);
        if (copy === undefined) return this.leaveData(`${items.length}`);
        items.push(copy);
      }
      return items;
    }
    const copies: Dictionary<Value> = {};
    for (const name of namesOf(asObject(value))) {
      const given = getEntry(asObject(value), name);
      if (given === undefined) continue;
      this.size += textLength(name);
      const copy = this.copyData(given, depth + 1, most);
      if (copy === undefined) return this.leaveData(name);
      setEntry(copies, name, copy);
    }
    return copies;
  }

  /** The text or list itself, if its length is within bounds. */
  private fits(schema: Schema, length: int, value: Value): Value {
    if (length >= schema.least && length <= schema.most) return value;
    if (length > schema.most && schema.isLimit) return this.pastLimit(wantedLength(schema), value);
    return this.mustBe(wantedBy(schema), value);
  }

  private mustBe(wanted: Phrase, got: Value): Value {
    return this.fail("must-be", { wanted, got: glimpse(got) });
  }

  private pastLimit(wanted: Phrase, got: Value): Value {
    return this.tooLarge("past-limit", { wanted, got: glimpse(got) });
  }

  private tooLarge(reason: string, details: Dictionary<Value>): Value {
    this.code = "too-large";
    return this.fail(reason, details);
  }

  private fail(reason: string, details: Dictionary<Value>): Value {
    this.fault = say(reason, details);
    return undefined;
  }

  /** A limit is passed by the data as a whole, and not by the part that was reached last. */
  private leaveData(step: string): Value {
    return this.code === "too-large" ? undefined : this.leave(step);
  }

  private leave(step: string): Value {
    const outer = [step];
    this.steps = outer.concat(this.steps);
    return undefined;
  }
}

function isObjectKind(schema: Schema): boolean {
  return schema.kind === "options" || schema.kind === "record";
}

function isEmpty(value: Value): boolean {
  if (isList(value)) return asList(value).length === 0;
  return isObject(value) && namesOf(asObject(value)).length === 0;
}

function takesType(schema: Schema, value: Value): boolean {
  const { kind } = schema;
  if (kind === "whole" || kind === "number" || kind === "version") return isNumber(value);
  if (kind === "choice" || kind === "text") return isText(value);
  if (kind === "flag") return isFlag(value);
  if (kind === "list") return isList(value);
  if (kind === "dictionary" && schema.parts[0].isNumeral) return isKeyed(value);
  if (kind === "own" || kind === "dictionary") return isObject(value);
  // Some languages write an empty object as an empty list.
  if (isObjectKind(schema)) return isObject(value) || isEmpty(value);
  if (kind !== "either") return value !== undefined;
  for (const form of schema.parts) {
    if (takesType(form, value)) return true;
  }
  return false;
}
