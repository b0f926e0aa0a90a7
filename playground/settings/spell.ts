import { type Fields, isFields } from "../state/fields.ts";

const WORD = /^[\p{L}_][\p{L}\p{N}_./-]*$/u;
const KEYWORD = /^(true|false|null)$/i;
const FLOORS = /^-?\d+(\.\.-?\d+)?$/;

export function spellKey(key: string, asJson: boolean): string {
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

function spellMembers(value: unknown): string[] {
  const members = isFields(value) ? Object.entries(value) : [];
  return members.map(([name, inner]) => spellPair(name, inner, false));
}

/** The lines of an item of a YAML list, where a group has one for each member. */
export function spellItem(value: unknown): string[] {
  const [first = spell(value, false), ...others] = spellMembers(value);
  return [`- ${first}`, ...others.map((line) => `  ${line}`)];
}

/** The lines of a YAML setting, where a group, or a list of groups, has one for each member. */
export function spellSetting(key: string, value: unknown): string[] {
  const isTable = Array.isArray(value) && value.every(isFields);
  const lines = isTable ? value.flatMap(spellItem) : spellMembers(value);
  if (lines.length === 0) return [spellPair(key, value, false)];
  return [`${spellKey(key, false)}:`, ...lines.map((line) => `  ${line}`)];
}

export function spellFile(fields: Fields): string {
  return Object.entries(fields)
    .flatMap(([key, value]) => spellSetting(key, value))
    .map((line) => `${line}\n`)
    .join("");
}
