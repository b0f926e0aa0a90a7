import { expect, test } from "vitest";
import { expectRefusal, refusalOf, seeds } from "../../../test/expectations.ts";
import { METHODS, SHAKY_RULES, SPIRE_2, withMethod } from "../../../test/map-rules.ts";
import { mapFaults } from "../../../test/oracles/map.ts";
import { generateMap, survey } from "./index.ts";

test.each(METHODS)("no seed in 10,000 fails for lively or the example with %s", (method) => {
  for (const rules of [{ preset: "lively" }, SPIRE_2])
    expect(survey(withMethod(rules, method), { seeds: 10_000 }).failures).toEqual([]);
});

test.each(Object.entries(SHAKY_RULES))(
  "where a first climb may fail, no seed does: %s",
  (_, rules) => {
    for (const seed of seeds(30)) {
      const map = generateMap({ ...rules, seed });
      expect(mapFaults(map)).toEqual([]);
      if (seed % 3 === 0) expect(generateMap({ ...map.options, seed })).toEqual(map);
    }
  },
);

test("no seed in 1,000 runs out of variants", () => {
  expect(survey(SHAKY_RULES["no elite twice on a route"]).failures).toEqual([]);
});

test("giving up names the options whose loosening gives a map, and no others", () => {
  const rooms = {
    a: { total: [0, 500] },
    b: { repeat: false, perFloor: [3, 4] },
    c: { maxGap: 14 },
  };
  const { code, fields } = refusalOf(() => generateMap({ seed: 1, floors: 4, width: 4, rooms }));
  expect([code, fields.map((field) => field.join("."))]).toEqual([
    "gave-up",
    ["rooms.b.repeat", "rooms.b.perFloor"],
  ]);
});

test("too few variants are refused by name", () => {
  const rooms = { monster: { variants: { a: {}, b: {} }, variantGap: 2 } };
  expectRefusal(
    () => generateMap({ preset: "bare", floors: 3, rooms }),
    "gave-up",
    /rooms.monster.variantGap/,
  );
});
