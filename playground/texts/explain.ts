import { type Describable, describe, roomStyle } from "../../src/formats/index.ts";
import type { Path } from "../state/fields.ts";
import type { Refusal } from "../work/refusal.ts";
import { lookUp, type Texts } from "./index.ts";

/** As the library names an option: `rooms.elite.perRoute[0]`. */
function spellField(path: Path): string {
  return path.reduce((name, key) => {
    if (/^\d+$/.test(key)) return `${name}[${key}]`;
    return `${name}.${/^[\p{L}\d_$-]+$/u.test(key) ? key : JSON.stringify(key)}`;
  });
}

/** What the form calls an option that is not in the library's table: a room's rule, or a floor. */
function labelOf(t: Texts, [group, key, rule, ...parts]: Path): string | undefined {
  if (key === undefined) return undefined;
  if (group === "fixed") return `${t.groups.fixed} › ${t.room.floor(key)}`;
  if (group === "widthAt" || group === "pools") return `${t.options[group][0]} › ${key}`;
  if (group !== "rooms") return lookUp(t.options, group)?.[0];
  const room = roomStyle(key, undefined, false, t.language).label;
  if (rule === undefined) return room;
  const { atMost, atLeast } = t.room;
  const names = { ...t.roomRules, atMost, atLeast };
  const isEnd = parts.length === 1 && /^[01]$/.test(parts[0]) && !rule.endsWith("In");
  return [room, ...[rule, ...(isEnd ? [] : parts)].map((part) => lookUp(names, part) ?? part)].join(
    " › ",
  );
}

function labelsFor(t: Texts, fields: readonly Path[]): Record<string, string> {
  const labels = new Map([
    ["rooms", t.groups.rooms],
    ["fixed", t.groups.fixed],
    ["layout", t.groups.layout],
  ]);
  for (const [name, [label]] of Object.entries(t.options)) labels.set(name, label);
  for (const field of fields) {
    const label = labelOf(t, field);
    if (label !== undefined) labels.set(spellField(field), label);
  }
  return Object.fromEntries(Array.from(labels, ([name, label]) => [name, t.label(label)]));
}

/** The sentence for a refusal or a note. It names options by their labels, unless it is of a file. */
export function explain(t: Texts, said: Refusal | Describable, isOfFile = false): string {
  const { code, message = "", fields = [] } = said as Partial<Refusal>;
  if (code === "failed") return t.failure(message);
  return describe(said, t.language, { labels: isOfFile ? {} : labelsFor(t, fields) });
}
