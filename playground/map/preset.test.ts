import fc from "fast-check";
import { expect, test } from "vitest";
import { generateMap } from "../../src/index.ts";
import { fixedInForce, floorsOf, presetOf, presetRules, roomsInForce } from "./preset.ts";

const rules = fc.record(
  {
    preset: fc.constantFrom("standard", "balanced", "lively", "bare"),
    floors: fc.integer({ min: 1, max: 20 }),
    rooms: fc.dictionary(fc.constantFrom("treasure", "rest", "cave"), fc.constantFrom(null, {})),
    fixed: fc.dictionary(
      fc.constantFrom("0", "3", "8", "14", "-1", "-7"),
      fc.constantFrom(null, "monster", "cave"),
      { maxKeys: 2 },
    ),
  },
  { requiredKeys: [] },
);

function attempt(options) {
  try {
    return generateMap({ ...options, seed: 1 });
  } catch {
    return undefined;
  }
}

test("the form lists the rooms and the fixed floors that the map records", () => {
  const property = fc.property(rules, (values) => {
    const map = attempt(values);
    fc.pre(map !== undefined);
    const base = presetRules(presetOf(values), floorsOf(values));
    const byFloor = (entries) =>
      Object.fromEntries(
        entries.map(([key, room]) => [(map.floors + Number(key)) % map.floors, room]),
      );
    expect(roomsInForce(values, base).sort()).toEqual(Object.keys(map.options.rooms).sort());
    expect(byFloor(fixedInForce(values, base))).toEqual(byFloor(Object.entries(map.options.fixed)));
  });
  fc.assert(property, { seed: 18, numRuns: 150 });
});
