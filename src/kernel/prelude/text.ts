/** Text is measured, hashed and sorted by UTF-16 unit, whatever a language stores. */
import type { float, int } from "./numbers.ts";

export function textLength(text: string): int {
  return text.length;
}

export function unitsOf(text: string): int[] {
  const units: int[] = [];
  for (let at = 0; at < text.length; at++) units.push(text.charCodeAt(at));
  return units;
}

export function textOf(units: readonly int[]): string {
  let text = "";
  for (const unit of units) text += String.fromCharCode(unit);
  return text;
}

/** The parts between the separators, empty ones included. The separator is ASCII, and not empty. */
export function splitText(text: string, separator: string): string[] {
  return text.split(separator);
}

export function joinTexts(texts: readonly string[], separator: string): string {
  return texts.join(separator);
}

/** Sorts in place. */
export function sortTexts(texts: string[]): void {
  texts.sort();
}

/** The shortest digits that read back as this number, as JavaScript writes them: 7.0 is "7". */
export function numberText(value: float): string {
  return String(value);
}
