import { expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { make } from "../../../test/map-helpers.ts";
import { ENCOUNTERS, SHAKY_RULES } from "../../../test/map-rules.ts";
import { mapFaults } from "../../../test/oracles/map.ts";
import { checkMap } from "./index.ts";

const withVariants = (variants, more) => ({ seed: 1, rooms: { a: { variants, ...more } } });

test("variants follow their weights, and change neither links, rooms nor the drawing", () => {
  const variants = { rat: { weight: 3 }, bat: {}, none: { weight: 0 } };
  const nodes = seeds(100).flatMap((seed) => {
    const map = make({ seed, preset: "balanced", rooms: { monster: { variants } } });
    const plain = map.nodes.map(({ variant: _, ...node }) => node);
    expect(plain).toEqual(make({ seed, preset: "balanced" }).nodes);
    return map.nodes.filter(({ room }) => room === "monster");
  });
  expect(mean(nodes.map(({ variant }) => Number(variant === "rat")))).toBeCloseTo(0.75, 1);
  expect(new Set(nodes.map(({ variant }) => variant))).toEqual(new Set(["rat", "bat"]));
});

test.each([1, 2, 4])("one more of them than a gap of %i is always enough", (variantGap) => {
  const variants = Object.fromEntries(seeds(variantGap + 1).map((at) => [`v${at}`, {}]));
  for (const seed of seeds(10)) {
    const rooms = { monster: { variants, variantGap } };
    expect(mapFaults(make({ seed, preset: "bare", branching: 2, rooms }))).toEqual([]);
  }
});

test.each([
  [["b", "a"], { a: {}, b: {} }],
  [
    { a: 3, b: { minFloor: 2 } },
    { a: { weight: 3 }, b: { minFloor: 2 } },
  ],
])("%j is short for %j", (short, long) => {
  expect(JSON.stringify(make(withVariants(short)))).toBe(JSON.stringify(make(withVariants(long))));
});

test("each node has its own copy of its room's data, with its variant's over it", () => {
  const map = make({ ...ENCOUNTERS, seed: 1 });
  const dataOf = (name) => map.nodes.find(({ room, variant }) => (variant ?? room) === name).data;
  expect(["slime", "knight", "dragon", "heart", "well", "shop"].map(dataOf)).toEqual([
    { gold: 10, loot: { potion: 0.25 } },
    { gold: 30, relic: true },
    { gold: 99, relic: true, drops: ["scale"] },
    { music: "last" },
    undefined,
    undefined,
  ]);
  map.nodes[0].data.loot.potion = 1;
  expect([map.nodes[1].data.loot, map.options.rooms.monster.data.loot]).toEqual([
    { potion: 0.25 },
    { potion: 0.25 },
  ]);
  expect(checkMap(map)).toEqual([]);
});

test("a unique variant is on one node at most, and as likely high as low", () => {
  const floors = seeds(200).flatMap((seed) => {
    const { nodes } = make({
      ...withVariants({ rat: {}, king: { unique: true } }),
      seed,
      boss: false,
    });
    const kings = nodes.filter(({ variant }) => variant === "king");
    expect(kings).toHaveLength(1);
    return kings[0].floor;
  });
  expect(Math.abs(mean(floors) - 7)).toBeLessThan(1);
});

test("checkMap finds a unique variant that is there twice", () => {
  const map = make(withVariants({ rat: {}, king: { unique: true } }));
  map.nodes.find(({ variant }) => variant === "rat").variant = "king";
  expect(checkMap(map)).toMatchObject([{ code: "variant-unique" }]);
});

test.each(["no elite twice on a route", "two variants for a gap of 2", "every event unique"])(
  "where no variants fit, rooms and links give way: %s",
  (name) => {
    for (const seed of seeds(12))
      expect(mapFaults(make({ ...SHAKY_RULES[name], seed }))).toEqual([]);
  },
);

const text = "x".repeat(60_000);

test.each([
  [withVariants(["x", "y", "x"]), "invalid-input", /lists "x" twice/],
  [withVariants("x"), "invalid-input", /a list of names, or weights/],
  [withVariants({ x: "rare" }), "invalid-input", /a weight, or the variant's options/],
  [withVariants(["x"], { data: 3 }), "invalid-input", /rooms.a.data must be/],
  [
    withVariants({ x: { data: { one: text } } }, { data: { two: text } }),
    "too-large",
    /variants.x.data/,
  ],
  [{ floors: 500, width: 64, rooms: { a: { data: { text } } } }, "too-large", /rooms.a.data.*312/],
  [withVariants({ x: { unique: true } }), "impossible", /at least 60 "a".*enough for 1/],
])("bad encounters are refused with a way out (%#)", (options, code, message) => {
  expectRefusal(() => make(options), code, message);
});
