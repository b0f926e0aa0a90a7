/** The little GDScript that the views' printers write. */
import { bracketed, textLiteral } from "../literals.ts";

export const quoted = (text: string): string => textLiteral(text).text;

export const list = (items: readonly string[]): string => bracketed("[", items, "]");

/** @param entries Each key as text, and its value as code. */
export function dictionary(entries: readonly (readonly [string, string])[]): string {
  return bracketed(
    "{",
    entries.map(([key, value]) => `${quoted(key)}: ${value}`),
    "}",
  );
}

/**
 * A script that has no class name, and runs in the editor too. Its tables are variables, because
 * before Godot 4.5 two threads cannot safely read one constant array.
 */
export function helperScript(summary: string, lines: readonly string[]): string {
  return `@tool\nextends RefCounted\n# ${summary}\n\n${lines.join("\n")}\n`;
}
