/** Options as a literal of some language. */
import { type Fields, isFields } from "../state/fields.ts";

export interface Syntax {
  text(text: string): string;
  number?(number: number): string;
  null: string;
  list(items: string): string;
  /** What stands before a value in a dictionary. */
  key(name: string): string;
}

export function entriesOf(fields: Fields): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

export function braced(items: string): string {
  return items === "" ? "{}" : `{ ${items} }`;
}

export function literal(syntax: Syntax, value: unknown): string {
  const spell = (item: unknown): string => literal(syntax, item);
  if (value === null) return syntax.null;
  if (typeof value === "string") return syntax.text(value);
  if (typeof value === "number") return (syntax.number ?? String)(value);
  if (Array.isArray(value)) return syntax.list(value.map(spell).join(", "));
  if (!isFields(value)) return String(value);
  const entries = entriesOf(value).map(([name, item]) => syntax.key(name) + spell(item));
  return braced(entries.join(", "));
}

/** As in JSON, but C# also ends a line at three characters that JSON leaves bare. */
export function quoted(text: string): string {
  const escaped = (end: string): string => `\\u${end.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\u0085\u2028\u2029]/g, escaped);
}
