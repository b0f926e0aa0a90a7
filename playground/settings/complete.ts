/** What a JSON Schema allows at the cursor of a file that is being typed. */
import { isPair, isSeq, visit } from "yaml";
import type { Path } from "../state/fields.ts";
import { documentOf, lineEnd, lineStart } from "./place.ts";

/** As much of a JSON Schema as tells of names. */
export interface JsonSchema {
  type?: string;
  description?: string;
  enum?: readonly string[];
  anyOf?: readonly JsonSchema[];
  items?: JsonSchema;
  properties?: Readonly<Record<string, JsonSchema>>;
  additionalProperties?: JsonSchema | false;
}

export interface Offer {
  word: string;
  isKey: boolean;
  description?: string;
}

/** Stands in for the word at the cursor, so that the parser tells where that is. */
const MARK = "\uE000";

function formsOf(schema: JsonSchema): JsonSchema[] {
  return schema.anyOf?.flatMap(formsOf) ?? [schema];
}

function formsAt(schema: JsonSchema, path: Path): JsonSchema[] {
  const partOf = ({ items, properties = {}, additionalProperties }: JsonSchema, key: string) =>
    items ?? (Object.hasOwn(properties, key) ? properties[key] : additionalProperties);
  return path.reduce(
    (forms, key) => forms.flatMap((form) => formsOf(partOf(form, key) || {})),
    formsOf(schema),
  );
}

interface Cursor {
  path: Path;
  /** For a key, those that its mapping has already. */
  taken?: string[];
}

function findMark(text: string): Cursor | undefined {
  let found: Cursor | undefined;
  visit(documentOf(text), {
    Scalar(role, scalar, above) {
      if (scalar.value !== MARK) return;
      const chain = [...above, scalar];
      const path = above.flatMap((node, depth) => {
        if (isPair(node)) return String(node.key);
        return isSeq(node) ? String(node.items.indexOf(chain[depth + 1])) : [];
      });
      const { items = [] } = (above.at(-2) ?? {}) as { items?: unknown[] };
      const taken = items.filter(isPair).map(({ key }) => String(key));
      found = role === "key" ? { path: path.slice(0, -1), taken } : { path };
    },
  });
  return found;
}

function offersFor(schema: JsonSchema, { path, taken }: Cursor): Offer[] {
  return formsAt(schema, path).flatMap(({ type, enum: names = [], properties = {} }): Offer[] => {
    if (taken === undefined) {
      const words = type === "boolean" ? ["true", "false"] : names;
      return words.map((word) => ({ word, isKey: false }));
    }
    return Object.entries(properties)
      .filter(([word]) => word !== "$schema" && !taken.includes(word))
      .map(([word, { description }]) => ({ word, isKey: true, description }));
  });
}

/** The keys or the values that may take the place of the word from `from` to `to`. */
export function offersAt(schema: JsonSchema, text: string, from: number, to: number): Offer[] {
  // Alone on its line, the word may be a key that has no colon yet.
  const isAlone = /^[\s-]*$/.test(
    text.slice(lineStart(text, from), from) + text.slice(to, lineEnd(text, to)),
  );
  const offers = (isAlone ? [`${MARK}:`, MARK] : [MARK]).flatMap((mark) => {
    const cursor = findMark(text.slice(0, from) + mark + text.slice(to));
    return cursor ? offersFor(schema, cursor) : [];
  });
  return offers.filter(({ word }, at) => offers.findIndex((it) => it.word === word) === at);
}
