/** Options as an element's attributes, which follow from the kernel's tables. */
import type { ComplexAttributeConverter } from "lit";
import { type Fields, isRecord } from "../formats/fields.ts";
import { loosen } from "../formats/read/loosen.ts";
import { check } from "../kernel/core/check.ts";
import { Refusal } from "../kernel/core/refusal.ts";
import type { Schema } from "../kernel/core/schema.ts";

/** A flag that may be on by default, and so is turned off by `="false"`. */
export const FLAG: ComplexAttributeConverter<boolean> = {
  fromAttribute: (text) => text !== "false",
};

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The options of a group, such as `layout`, are attributes too. */
export function attributesOf(table: Schema): string[] {
  return table.entries.flatMap(({ name, schema }) => [
    kebabCase(name),
    ...(schema.kind === "options" ? attributesOf(schema) : []),
  ]);
}

function jsonIn(text: string): unknown[] {
  try {
    return /^\s*[[{]/.test(text) ? [JSON.parse(text)] : [];
  } catch {
    return [];
  }
}

/** The first reading that the option takes. If it takes none, the generator explains the first. */
function readAttribute(schema: Schema, text: string): unknown {
  const words = text.split(/[\s,，]+/).filter(Boolean);
  const readings = [...jsonIn(text), text, words.length > 0 ? words : true];
  const values = readings.map((reading) => loosen(schema, reading));
  return values.find((value) => !(check(schema, value, "", []) instanceof Refusal)) ?? values[0];
}

/** An element's options: those that are `given`, over those in its attributes. */
export function optionsOf(element: Element, table: Schema, given: unknown): unknown {
  if (given !== undefined && !isRecord(given)) return given;
  const options: Fields = { ...given };
  for (const { name, schema } of table.entries) {
    const text = element.getAttribute(kebabCase(name));
    if (options[name] === undefined && text !== null) options[name] = readAttribute(schema, text);
    if (
      schema.kind === "options" &&
      attributesOf(schema).some((each) => element.hasAttribute(each))
    ) {
      options[name] = optionsOf(element, schema, options[name]);
    }
  }
  return options;
}
