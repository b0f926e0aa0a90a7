import { type Fields, isFields } from "../state/fields.ts";
import { braced, entriesOf, quoted } from "./literal.ts";

const MOST_INT = 2 ** 31 - 1;

function isScalar(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) <= MOST_INT;
  return typeof value === "string" || typeof value === "boolean";
}

/** Whether an initializer can say it with no type named, beyond the layout's. */
function isPlain([name, value]: [string, unknown]): boolean {
  if (name === "layout" && isFields(value)) return entriesOf(value).every(isPlain);
  return Array.isArray(value) ? value.length > 0 && value.every(isScalar) : isScalar(value);
}

function spell(value: unknown): string {
  if (Array.isArray(value)) return `new[] ${braced(value.map(spell).join(", "))}`;
  if (isFields(value)) return initializer("LayoutOptions", value);
  return typeof value === "string" ? quoted(value) : String(value);
}

function initializer(type: string, fields: Fields): string {
  const properties = entriesOf(fields).map(
    ([name, value]) => `${name[0].toUpperCase()}${name.slice(1)} = ${spell(value)}`,
  );
  return `new ${type} ${braced(properties.join(", "))}`;
}

/** Rooms and word pairs would need a class named at every level, so they go as JSON. */
export function csharpOptions(type: string, options: Fields): string {
  if (entriesOf(options).every(isPlain)) return initializer(type, options);
  return `${type}.FromJson(${quoted(JSON.stringify(options))})`;
}
