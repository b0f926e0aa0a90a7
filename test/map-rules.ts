// Rules that designers have asked for, which must be met for every seed.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

const balanced = (more) => ({ preset: "balanced", ...more });

const read = (path) => parse(readFileSync(new URL(path, import.meta.url), "utf8"));

export const METHODS = ["two-pass", "walk"];
export const EVERY_OPTION = read("fixtures/designer-rules.yaml");
export const SPIRE_2 = read("../examples/rules/spire-2.yaml");

export function withMethod({ walks, columns, ...rules }, method) {
  return method === "walk" && walks ? { ...rules, method, walks, columns } : { ...rules, method };
}

export const ENCOUNTERS = {
  preset: "standard",
  rooms: {
    monster: { variants: ["slime", "蝙蝠"], data: { gold: 10, loot: { potion: 0.25 } } },
    event: { variants: { well: 3, shrine: 1 } },
    elite: {
      data: { gold: 30, relic: true },
      variants: { knight: 2, dragon: { unique: true, data: { gold: 99, drops: ["scale"] } } },
    },
    boss: { variants: ["heart"], data: { music: "last" } },
  },
};

export const LAYOUT_BY_FLOOR = {
  0: { nodeSpacing: 40 },
  "1..3": { floorSpacing: 50, jitterAcross: 0, jitterAlong: 0 },
  "-2": { nodeSpacing: 130 },
  boss: { floorSpacing: 300, jitterAcross: 9 },
};

const uniques = (names) => Object.fromEntries(names.map((name) => [name, { unique: true }]));

/** The first climb, or its variants, fail for some seeds of each of these. */
export const SHAKY_RULES = {
  "a key before a vault": read("fixtures/key-vault.yaml"),
  "no elite twice on a route": read("fixtures/no-repeat-elites.yaml"),
  "two variants for a gap of 2": {
    preset: "standard",
    rooms: { monster: { variants: ["a", "b"], variantGap: 2 } },
  },
  "every event unique": {
    preset: "standard",
    rooms: { event: { variants: uniques([..."abcde"]) } },
  },
  "branching 4": balanced({ branching: 4 }),
  "one height too many for the variants": {
    floors: [2, 4],
    rooms: { a: { variants: ["x", "y", "z"], variantGap: 4 } },
  },
};

export const TIGHT_RULES = {
  "five rooms counted": balanced({
    rooms: { monster: { perRoute: [4, 7] }, event: { perRoute: [2, 4] } },
  }),
  "branching 2": balanced({ branching: 2 }),
  "exactly 3 elites": balanced({ rooms: { elite: { perRoute: [3, 3] } } }),
  "4 to 6 elites in all": balanced({ rooms: { elite: { total: [4, 6] } } }),
  "3 shops in all": balanced({ rooms: { shop: { total: 3 } } }),
  "one start": { starts: 1 },
  "a rest every 6 floors": { preset: "standard", rooms: { rest: { maxGap: 5 } } },
};
