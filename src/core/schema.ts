/**
 * Valibot schemas whose messages name the cause and a way out. Each message is the rest of a
 * sentence that `parse` begins with the name of the field.
 */
import * as v from "valibot";
import { type FieldPath, PathloomError } from "./error.ts";
import { show, suggest } from "./wording.ts";

type Message = (issue: v.BaseIssue<unknown>) => string;

/** Valibot's issues have no room for a code, so `parse` tells `too-large` by this opening. */
const PAST_LIMIT = "is past the limit:";

/** The message "must be `expected`, got …". */
export function mustBe(expected: string): Message {
  return (issue) => `must be ${expected}, got ${show(issue.input)}`;
}

/** As `mustBe`, for a documented limit: `parse` refuses it as `too-large`. */
export function withinLimit(expected: string): Message {
  return (issue) => `${PAST_LIMIT} it ${mustBe(expected)(issue)}`;
}

function wholeRange(
  min: number,
  max: number,
  tooHigh: (expected: string) => Message,
): v.GenericSchema<number> {
  const expected =
    max === Number.MAX_SAFE_INTEGER
      ? `a whole number, ${min} or more`
      : `a whole number from ${min} to ${max}`;
  const message = mustBe(expected);
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, tooHigh(expected)),
  );
}

export function wholeNumber(
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<number> {
  return wholeRange(min, max, mustBe);
}

/** A whole number that is `too-large`, not `invalid-input`, above `limit`. */
export function limitedNumber(min: number, limit: number): v.GenericSchema<number> {
  return wholeRange(min, limit, withinLimit);
}

export function numberBetween(min: number, max: number): v.GenericSchema<number> {
  const message = mustBe(`a number from ${min} to ${max}`);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function trueOrFalse(): v.GenericSchema<boolean> {
  return v.boolean(mustBe("true or false"));
}

export function text(): v.GenericSchema<string> {
  return v.string(mustBe("text"));
}

export function oneOf<Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, (issue) =>
    typeof issue.input === "string"
      ? `cannot be ${show(issue.input)}: ${suggest(issue.input, names)}`
      : mustBe(`one of ${names.join(", ")}`)(issue),
  );
}

export function listOf<Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, Message> {
  return v.array(item, mustBe("a list"));
}

/** An optional field, with the description that editors show from the JSON Schema. */
export function option<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  description: string,
): v.OptionalSchema<v.GenericSchema<Input, Output>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

function objectMessage(issue: v.BaseIssue<unknown>): string {
  return issue.expected === "Object" ? mustBe("an object")(issue) : "is missing: add it";
}

/** Options: an unknown name is refused, with the nearest known one. */
export function optionsObject<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, Message> {
  return v.strictObject(entries, (issue) =>
    issue.expected === "never"
      ? `is not an option: ${suggest(String(issue.input), Object.keys(entries))}`
      : objectMessage(issue),
  );
}

/** Stored data: unknown fields are passed over, so that a later release may add some. */
export function storedObject<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, Message> {
  return v.object(entries, objectMessage);
}

/** The `format` and `version` fields that open every stored document. */
export function formatHeader<Format extends string>(
  format: Format,
): { format: v.GenericSchema<Format>; version: v.GenericSchema<1> } {
  return {
    format: v.literal(format, mustBe(show(format))),
    version: v.literal(1, (issue) =>
      typeof issue.input === "number" && issue.input > 1
        ? `${issue.input} of ${format} is newer than this release, which reads version 1: upgrade Pathloom`
        : mustBe("1")(issue),
    ),
  };
}

/** `rooms.elite.perRoute[0]`; a key that is not a plain word is quoted. */
export function showField(field: FieldPath): string {
  return field.reduce((shown, key) => {
    if (/^\d+$/.test(key) && shown !== "") return `${shown}[${key}]`;
    const name = /^[\w$\u00a1-\u2027\u3001-\ud7ff-]{1,40}$/.test(key) ? key : show(key);
    return shown === "" ? name : `${shown}.${name}`;
  }, "");
}

/** When a union fails, the branch that got past its type check has the most useful message. */
function deepestIssue(issue: v.BaseIssue<unknown>): { message: string; field: string[] } {
  const field = (issue.path ?? []).map((step) => String(step.key));
  const inner = issue.issues?.find((each) => each.path !== undefined || each.kind !== "schema");
  if (inner === undefined) return { message: issue.message, field };
  const deepest = deepestIssue(inner);
  return { message: deepest.message, field: field.concat(deepest.field) };
}

const STOP_AT_FIRST_ISSUE = { abortEarly: true };

/**
 * Checks `input`, or throws a PathloomError for its first fault.
 *
 * @param subject What to call the input when it is at fault as a whole, such as "board options".
 * @param within Where the input lies in a larger document.
 */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  subject: string,
  within: FieldPath = [],
): v.InferOutput<Schema> {
  // Valibot takes a list for an object.
  const isStrayList = Array.isArray(input) && schema.expects === "Object";
  const result = v.safeParse(schema, input, STOP_AT_FIRST_ISSUE);
  if (result.success && !isStrayList) return result.output;
  const fault =
    result.issues === undefined || isStrayList
      ? { message: `must be an object, got ${show(input)}`, field: [] }
      : deepestIssue(result.issues[0]);
  const field = within.concat(fault.field);
  throw new PathloomError(
    fault.message.startsWith(PAST_LIMIT) ? "too-large" : "invalid-input",
    `${field.length === 0 ? subject : showField(field)} ${fault.message}`,
    field.length === 0 ? [] : [field],
  );
}
