import { type Fields, isFields } from "../state/fields.ts";

const WORD = /^[\p{L}_][\p{L}\p{N}_-]*$/u;
const KEYWORD = /^(true|false|null)$/i;
const FLOORS = /^-?\d+(\.\.-?\d+)?$/;

function spellKey(key: string, asJson: boolean): string {
  return !asJson && FLOORS.test(key) ? key : spell(key, asJson);
}

/** A value on one line, as JSON or as the YAML that a person would write. */
export function spell(value: unknown, asJson: boolean): string {
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, asJson)).join(", ")}]`;
  if (isFields(value)) {
    const pairs = Object.entries(value).map(([key, inner]) => spellPair(key, inner, asJson));
    return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
  }
  const isWord = typeof value === "string" && WORD.test(value) && !KEYWORD.test(value);
  return isWord && !asJson ? value : JSON.stringify(value);
}

export function spellPair(key: string, value: unknown, asJson: boolean): string {
  return `${spellKey(key, asJson)}: ${spell(value, asJson)}`;
}

/** The lines of a setting at the top of a YAML file, where a group has one for each member. */
export function spellSetting(key: string, value: unknown): string[] {
  const members = isFields(value) ? Object.entries(value) : [];
  if (members.length === 0) return [spellPair(key, value, false)];
  const lines = members.map(([name, inner]) => `  ${spellPair(name, inner, false)}`);
  return [`${spellKey(key, false)}:`, ...lines];
}

export function spellFile(fields: Fields): string {
  return Object.entries(fields)
    .flatMap(([key, value]) => spellSetting(key, value))
    .map((line) => `${line}\n`)
    .join("");
}
