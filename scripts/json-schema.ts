// The kernel's schemas, as the JSON Schema (draft 7) that editors read.
import { TEXT_KEYS } from "../src/formats/read/yaml.ts";
import { type Entry, type Schema, UNBOUNDED } from "../src/kernel/core/schema.ts";

export type JsonSchema = Record<string, unknown>;

/** What is checked beyond a schema's own kind, by the name of the phrase for what it wants. */
const REFINEMENTS: Record<string, JsonSchema> = {
  "a-floor-number": { pattern: "^(0|-?[1-9]\\d*)$" },
};

function bounds({ least, most }: Schema, low: string, high: string, lowest: number): JsonSchema {
  return { ...(least > lowest && { [low]: least }), ...(most < UNBOUNDED && { [high]: most }) };
}

function property({ name, schema, help, fallback }: Entry): JsonSchema {
  const description = `${help.charAt(0).toUpperCase()}${help.slice(1)}.`;
  const exact = toJsonSchema(schema);
  // To an editor `name: 1` is a number, while the readers take the text that was written.
  const typed = TEXT_KEYS.includes(name) ? { anyOf: [exact, { type: "number" }] } : exact;
  return { ...typed, ...(help !== "" && { description }), default: fallback };
}

function ofKind(schema: Schema): JsonSchema {
  const { kind, parts, entries } = schema;
  switch (kind) {
    case "whole":
    case "version":
    case "number": {
      const type = kind === "number" ? "number" : "integer";
      return { type, ...bounds(schema, "minimum", "maximum", -UNBOUNDED) };
    }
    case "flag":
      return { type: "boolean" };
    case "text":
      return { type: "string", ...bounds(schema, "minLength", "maxLength", 0) };
    case "choice":
      return { type: "string", enum: schema.names };
    case "list":
      return {
        type: "array",
        items: toJsonSchema(parts[0]),
        ...bounds(schema, "minItems", "maxItems", 0),
      };
    case "dictionary":
      return {
        type: "object",
        propertyNames: toJsonSchema(parts[0]),
        additionalProperties: toJsonSchema(parts[1]),
      };
    case "options":
    case "record":
      return {
        type: "object",
        properties: Object.fromEntries(entries.map((entry) => [entry.name, property(entry)])),
        required: entries.filter(({ isRequired }) => isRequired).map(({ name }) => name),
        ...(kind === "options" && { additionalProperties: false }),
      };
    case "either":
      return { anyOf: parts.map(toJsonSchema) };
    default:
      return {};
  }
}

export function toJsonSchema(schema: Schema): JsonSchema {
  const json = { ...ofKind(schema), ...REFINEMENTS[schema.wanted] };
  return schema.isNullable ? { anyOf: [json, { type: "null" }] } : json;
}
