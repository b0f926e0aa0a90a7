import {
  type Describable,
  describe,
  type Phrase,
  roomStyle,
  tileStyle,
} from "../../src/formats/index.ts";
import { isFields, type Path } from "../state/fields.ts";
import type { Refusal } from "../work/refusal.ts";
import { lookUp, type Texts } from "./index.ts";
import { ON_PAGE } from "./on-page.ts";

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

/** What the form calls any option. */
export function labelOfField(t: Texts, field: Path): string {
  return lookUp(t.options, field.join("."))?.[0] ?? labelOf(t, field) ?? spellField(field);
}

function labelsFor(t: Texts, fields: readonly Path[]): Record<string, string> {
  const labels = new Map([
    ["rooms", t.groups.rooms],
    ["fixed", t.groups.fixed],
    ["layout", t.groups.layout],
  ]);
  for (const [name, label] of Object.entries(t.roomRules)) labels.set(name, label);
  for (const [name, [label]] of Object.entries(t.options)) labels.set(name, label);
  for (const field of fields) {
    const label = labelOf(t, field);
    if (label !== undefined) labels.set(spellField(field), label);
  }
  // A campaign names them from their stage.
  for (const [name, label] of Array.from(labels)) {
    for (const type of ["board", "map"]) labels.set(`${type}.${name}`, label);
  }
  return Object.fromEntries(Array.from(labels, ([name, label]) => [name, t.label(label)]));
}

/** The reasons that name a tile by the number of its kind, with the `match` of their boards. */
const OF_KINDS: Record<string, { match?: "partner" }> = {
  "odd-kind": {},
  "shut-in-kind": {},
  "uneven-couple": { match: "partner" },
};

/** The page shows a kind as a picture, so it is called by that picture's name. */
function withPictures(t: Texts, { reason, details }: Phrase): Phrase {
  const kinds = lookUp(OF_KINDS, reason);
  const entries = Object.entries(details).map(([name, value]) => {
    if (isPhrase(value)) return [name, withPictures(t, value)];
    const isKind = kinds && typeof value === "number" && (name === "kind" || name === "partner");
    return [name, isKind ? tileStyle(value, undefined, kinds.match, t.language).label : value];
  });
  return { reason, details: Object.fromEntries(entries) };
}

function isPhrase(value: unknown): value is Phrase {
  return isFields(value) && typeof value.reason === "string" && isFields(value.details);
}

/** The command's flags for word lists are controls here. */
function withControls({ words, label }: Texts, sentence: string): string {
  const controls: Record<string, string> = {
    columns: words.columns[0],
    separator: words.separator[0],
    "row-separator": words.rowSeparator[0],
    header: `${words.firstRow} › ${words.headings}`,
    "no-header": `${words.firstRow} › ${words.pair}`,
    encoding: words.encoding,
  };
  return sentence.replace(/--([a-z-]+)/g, (flag, name: string) => {
    const control = lookUp(controls, name);
    return control === undefined ? flag : label(control);
  });
}

/** The sentence for a refusal or a note. It names options by their labels, unless it is of a file. */
export function explain(t: Texts, said: Refusal | Describable, isOfFile = false): string {
  const { code, message = "", fields = [] } = said as Partial<Refusal>;
  if (code === "failed") return t.failure(message);
  const own = isPhrase(said) ? lookUp(ON_PAGE[t.language], said.reason)?.(said.details) : undefined;
  const phrase = isPhrase(said) ? { ...said, ...withPictures(t, said) } : said;
  const labels = isOfFile ? {} : labelsFor(t, fields);
  return own ?? withControls(t, describe(phrase, t.language, { labels }));
}
