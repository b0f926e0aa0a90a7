// The soak must draw all that the tables of options offer, in requests that give a level.
import { expect, test } from "vitest";
import * as pathloom from "../../src/index.ts";
import { EDIT_OPTIONS } from "../../src/kernel/board/game/edit.ts";
import { SPAWN_OPTIONS } from "../../src/kernel/board/game/spawn.ts";
import { BOARD_OPTIONS, GAME_RESHUFFLE_OPTIONS } from "../../src/kernel/board/options/table.ts";
import { MAP_OPTIONS } from "../../src/kernel/map/options/table.ts";
import { SPIRE_OPTIONS } from "../../src/kernel/spire/options.ts";
import { MIXES, trialOf } from "./mixes.ts";

const TABLES = {
  generateBoard: BOARD_OPTIONS,
  generateMap: MAP_OPTIONS,
  generateSpireMap: SPIRE_OPTIONS,
  spawn: SPAWN_OPTIONS,
  edit: EDIT_OPTIONS,
  reshuffle: GAME_RESHUFFLE_OPTIONS,
};
const TYPES = { whole: "number", number: "number", text: "string", list: "list" };
const REQUESTS = 2000;
const GAMES = 100;

/** Each option's path, with each type of value that it takes, and each name or flag. */
function offered({ kind, entries, parts, names }, path) {
  if (kind === "either") return parts.flatMap((form) => offered(form, path));
  if (kind === "choice") return names.map((name) => `${path}=${name}`);
  if (kind === "flag") return [`${path}=true`, `${path}=false`];
  const inner = entries.flatMap(({ name, schema }) => offered(schema, `${path}.${name}`));
  const items = parts.length > 0 ? offered(parts.at(-1), `${path}.*`) : [];
  return [`${path}:${TYPES[kind] ?? "object"}`, ...inner, ...items];
}

/** The same of a value. Where a name is the user's own, the schema has a `*`. */
function formsOf(value, { kind, entries, parts }, path) {
  if (kind === "either") return parts.flatMap((form) => formsOf(value, form, path));
  if (typeof value !== "object") return [`${path}:${typeof value}`, `${path}=${value}`];
  if (value === null) return [];
  const inner = Object.entries(value).flatMap(([key, item]) => {
    const entry = entries.find(({ name }) => name === key);
    if (entry) return formsOf(item, entry.schema, `${path}.${key}`);
    return parts.length > 0 ? formsOf(item, parts.at(-1), `${path}.*`) : [];
  });
  return [`${path}:${Array.isArray(value) ? "list" : "object"}`, ...inner];
}

test("every option is drawn, in each of its forms and with each of its choices", () => {
  const all = Object.entries(TABLES).flatMap(([call, table]) => offered(table, call));
  const missing = new Set(all);
  const formsIn = ([call, given]) => (call in TABLES ? formsOf(given, TABLES[call], call) : []);
  for (const mix of MIXES) {
    for (let seed = 0; seed < (mix.isPlayed ? GAMES : REQUESTS); seed++) {
      const { options, judge } = trialOf(mix, seed);
      const asked = [mix.call, options];
      if (!mix.isPlayed && !formsIn(asked).some((form) => missing.has(form))) continue;
      const { level, steps = [] } = judge(pathloom);
      for (const form of level ? [asked, ...steps].flatMap(formsIn) : []) missing.delete(form);
    }
  }
  expect(all.length).toBeGreaterThan(200);
  expect([...missing]).toEqual([]);
});

test("the mixes' shares make a whole", () => {
  expect(MIXES.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
});
