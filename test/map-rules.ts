// Rules that designers have asked for, which generator 2 must meet for every seed.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

const balanced = (more) => ({ generator: 2, preset: "balanced", ...more });

export const EVERY_OPTION = parse(
  readFileSync(new URL("fixtures/designer-rules.yaml", import.meta.url), "utf8"),
);

/** Generator 1 refuses each of these for some seeds, or for all. */
export const TIGHT_RULES = {
  "five rooms counted": balanced({
    rooms: { monster: { perRoute: [4, 7] }, event: { perRoute: [2, 4] } },
  }),
  "branching 2": balanced({ branching: 2 }),
  "exactly 3 elites": balanced({ rooms: { elite: { perRoute: [3, 3] } } }),
  "4 to 6 elites in all": balanced({ rooms: { elite: { total: [4, 6] } } }),
  "3 shops in all": balanced({ rooms: { shop: { total: 3 } } }),
  "one start": { generator: 2, starts: 1 },
  "a rest every 6 floors": { generator: 2, preset: "standard", rooms: { rest: { maxGap: 5 } } },
};
