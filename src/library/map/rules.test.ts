import { describe, expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { make, twoRooms } from "../../../test/map-helpers.ts";
import { EVERY_OPTION, METHODS, TIGHT_RULES } from "../../../test/map-rules.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { mapFaults, roomFaults, routeFaults } from "../../../test/oracles/map.ts";
import { listRoutes, onFloor } from "../../../test/oracles/map-routes.ts";
import { checkMap, generateMap, MapRun, survey } from "./index.ts";

const countsOf = (map, room, from = 0, to = Infinity) =>
  listRoutes(map).map(
    (route) => route.slice(from, to + 1).filter((node) => node.room === room).length,
  );

describe.each(METHODS)("with %s", (method) => {
  test("every option holds at once, and the record makes the map again", () => {
    const maps = seeds(12).map((seed) => generateMap({ ...EVERY_OPTION, method, seed }));
    for (const map of maps) {
      expect([mapFaults(map), checkMap(map), checkMap(map, { ...EVERY_OPTION, method })]).toEqual([
        [],
        [],
        [],
      ]);
      expect(onFloor(map, 7)).toMatchObject([
        { room: "miniboss", next: onFloor(map, 8).map(({ id }) => id) },
      ]);
      expect(generateMap({ ...map.options, seed: map.seed })).toEqual(map);
    }
    expect(new Set(maps.map(({ floors }) => floors))).toEqual(new Set([15, 16, 17]));
    expect(new Set(maps.map(({ options }) => options.starts))).toEqual(new Set([3, 4, 5]));
  });

  test.each([
    ["balanced", 2, 3],
    ["risky", 1, 4],
  ])("%s keeps its promises on every route", (preset, least, most) => {
    for (const seed of seeds(20)) {
      const map = make({ seed, method, preset });
      const elites = countsOf(map, "elite");
      expect(Math.min(...elites)).toBeGreaterThanOrEqual(least);
      expect(Math.max(...elites)).toBeLessThanOrEqual(most);
      if (preset === "risky") expect(elites).toEqual(expect.arrayContaining([1, 4]));
      expect(Math.min(...countsOf(map, "shop", 6, 13))).toBeGreaterThan(0);
      expect(map.options.rooms.shop).toMatchObject({ perFloor: [0, 2], perRoute: [1, 2] });
      expect(mapFaults(map)).toEqual([]);
    }
  });

  test("the presets work from 3 floors to 150", () => {
    for (const floors of [...seeds(30).map((at) => at + 3), 45, 60, 99, 150]) {
      for (const preset of ["standard", "balanced", "risky"]) {
        const map = make({ seed: floors, floors, method, preset });
        expect([roomFaults(map, map.options), checkMap(map)]).toEqual([[], []]);
      }
    }
  });

  test("a choke point may follow a wide floor, and a stated width is met", () => {
    const grid = method === "walk" ? { walks: 12, columns: 15 } : { width: [6, 9] };
    for (const seed of seeds(10)) {
      const map = make({ seed, method, ...grid, floors: 10, starts: 1, widthAt: { 4: 1, 8: 3 } });
      expect(mapFaults(map)).toEqual([]);
    }
  });
});

test.each(Object.entries(TIGHT_RULES))("tight rules are met: %s", (_, rules) => {
  for (const seed of seeds(5)) expect(mapFaults(generateMap({ ...rules, seed }))).toEqual([]);
});

test.each(METHODS)("%s does not lean", (method) => {
  const maps = seeds(400).map((seed) => make({ seed, method, preset: "bare" }));
  const slants = maps.flatMap(({ nodes }) =>
    nodes.flatMap(({ x, next }) => next.map((id) => nodes[id].x - x)),
  );
  expect(Math.abs(mean(slants))).toBeLessThan(1.5);
});

test("hard rules do not push a room to a few floors", () => {
  const { elite, shop } = survey({ preset: "balanced" }, { seeds: 300 }).rooms;
  const sum = (shares) => shares.reduce((total, share) => total + share);
  expect(sum(shop.shareByFloor.slice(1, 5)) / sum(shop.shareByFloor)).toBeLessThan(0.3);
  const open = [5, 6, 7, 9, 10, 11, 12, 13].map((floor) => elite.shareByFloor[floor]);
  expect(Math.max(...open) / Math.min(...open)).toBeLessThan(2.5);
});

test("fixed wins over a room's floors, and a pool replaces the weights", () => {
  const map = make({
    seed: 1,
    preset: "standard",
    rooms: { rest: { maxFloor: -5 } },
    pools: { "1..2": { event: 1, treasure: 1 } },
  });
  expect(mapFaults(map)).toEqual([]);
  expect(new Set(onFloor(map, 14).map(({ room }) => room))).toEqual(new Set(["rest"]));
  expect(new Set([1, 2].flatMap((floor) => onFloor(map, floor)).map(({ room }) => room))).toEqual(
    new Set(["event", "treasure"]),
  );
});

test.each([{ fixed: { 9: "vault" } }, { vault: { perRoute: [2, 3] } }])(
  "a key comes in time for a room that every route needs (%j)",
  ({ fixed, vault }) => {
    const rooms = {
      a: { weight: 100 },
      b: { weight: 100 },
      key: {},
      vault: { after: "key", ...vault },
    };
    for (const seed of seeds(10))
      expect(mapFaults(make({ seed, floors: 12, rooms, fixed }))).toEqual([]);
  },
);

test("a map edited by hand breaks a rule exactly when the oracle says so", () => {
  const variants = { x: {}, y: {}, z: { minFloor: 2 } };
  const rules = {
    floors: 6,
    width: [2, 4],
    pools: { 1: { a: 1, b: 1 } },
    rooms: {
      a: { variants, variantGap: 1 },
      b: { perFloor: [0, 2], someRoute: { atMost: 1, atLeast: 3 } },
      c: { perRouteIn: { "2..-2": [1, 2] }, notAfter: ["d"] },
      d: { after: "b" },
    },
  };
  const codes = seeds(500).flatMap((seed) => {
    const { oneOf } = drawing(seed);
    const map = make({ ...rules, seed: seed % 40 });
    const edit = {
      room: oneOf(["a", "b", "c", "d"]),
      variant: oneOf(["x", "y", "z", "w", undefined, undefined, undefined]),
    };
    Object.assign(oneOf(map.nodes.slice(0, -1)), edit);
    const problems = checkMap(map);
    const faults = [...roomFaults(map, map.options), ...routeFaults(map, map.options)];
    expect(problems.length === 0, `seed ${seed}: ${faults}`).toBe(faults.length === 0);
    return problems.length === 0 ? "none" : problems.map(({ code }) => code);
  });
  expect(new Set(codes)).toEqual(
    new Set([
      "none",
      "pool",
      "per-floor",
      "some-route",
      "per-route-in",
      "not-after",
      "after",
      "variant",
      "variant-gap",
    ]),
  );
  expect(checkMap(make({ ...rules, seed: 1 }), { widthAt: { 2: 1 } })).toMatchObject([
    { code: "width" },
  ]);
});

test("two rooms may each have a route of their own", () => {
  const lane = { someRoute: { atLeast: 6 } };
  for (const seed of seeds(5)) {
    expect(mapFaults(make({ seed, floors: 6, rooms: { fight: lane, event: lane } }))).toEqual([]);
  }
});

test("a range gives only numbers that the rules allow, whatever the seed", () => {
  const rooms = { a: {}, b: { weight: 0, total: [0, 4] } };
  const rules = { floors: [6, 9], starts: [2, 6], widthAt: { 7: 1 }, fixed: { 0: "b" }, rooms };
  const maps = seeds(40).map((seed) => make({ ...rules, seed }));
  expect(new Set(maps.map(({ floors }) => floors))).toEqual(new Set([8, 9]));
  expect(new Set(maps.map(({ options }) => options.starts))).toEqual(new Set([2, 3, 4]));
});

test("the heights that the rules allow are equally likely", () => {
  const rules = { floors: [10, 15], fixed: { 13: "event" } };
  const heights = seeds(400).map((seed) => make({ ...rules, seed }).floors);
  expect(mean(heights)).toBeCloseTo(14.5, 1);
});

test("a pool for one floor frees a preset's fixed floor, and can be checked by itself", () => {
  const pools = { 8: { shop: 1, event: 1 } };
  const map = make({ seed: 1, pools });
  expect([mapFaults(map), Object.keys(map.options.fixed)]).toEqual([[], ["0", "-1"]]);
  const plain = make({ seed: 1, floors: 3, width: 1, rooms: { a: {}, b: { weight: 0 } } });
  expect(checkMap(plain, { pools: { 1: { b: 1 } } })).toMatchObject([{ code: "pool" }]);
});

test("a game's own field called variant does not stop a 1.0 map from opening", () => {
  const map = generateMap({ seed: 1 });
  for (const [id, variant] of [2, null, "own"].entries()) map.nodes[id].variant = variant;
  expect(checkMap(map)).toEqual([]);
});

test("the save of a map in rings has version 2", () => {
  expect(new MapRun(make({ layout: { orientation: "inward" } })).save().version).toBe(2);
});

test.each([
  [{ floors: [9, 5] }, "invalid-input", /floors must be \[least, most\]/],
  [{ widthAt: { 15: 1 } }, "invalid-input", /use -15 to 14/],
  [{ widthAt: { 3: 20 } }, "impossible", /cannot be linked.*widthAt/],
  [{ widthAt: { 0: 1 }, starts: 3 }, "impossible", /two widths/],
  [{ widthAt: { 3: 9 }, method: "walk" }, "impossible", /as many walks/],
  [{ widthAt: { 0: 2 }, widths: [2, 2] }, "invalid-input", /widthAt and widths/],
  [{ pools: { "1-3": {} } }, "invalid-input", /such as 7, 1..3/],
  [{ pools: { "5..3": {} } }, "invalid-input", /lower floor first/],
  [{ pools: { 3: { shpo: 1 } } }, "invalid-input", /did you mean "shop"/],
  [
    { pools: { 3: { shop: 1 }, "2..4": { event: 1 } } },
    "invalid-input",
    /both give the rooms of floor 3/,
  ],
  [{ pools: { 3: { elite: 1 } } }, "impossible", /rooms.elite.minFloor or pools\[3\]/],
  [twoRooms({ perFloor: 1, minFloor: 2 }), "impossible", /perFloor or rooms.b.minFloor/],
  [twoRooms({ perFloor: 7 }), "impossible", /perFloor or width/],
  [twoRooms({ perRouteIn: { "1..2": 3 } }), "impossible", /floors 1 to 2/],
  [
    twoRooms({ perRoute: [2, 3], someRoute: { atMost: 1 } }),
    "impossible",
    /someRoute or rooms.b.perRoute/,
  ],
  [
    twoRooms({ perRoute: [2, 3], someRoute: { atLeast: 4 } }),
    "impossible",
    /someRoute or rooms.b.perRoute/,
  ],
  [
    { preset: "balanced", rooms: { shop: { perRouteIn: { 10: 1 } } } },
    "impossible",
    /floor 10 .* rooms.shop.perRouteIn\[10\] or rooms.shop.perFloor or width/,
  ],
  [
    twoRooms({ perFloor: [1, 2], repeat: false }, { widthAt: { 6: 1 } }),
    "impossible",
    /every floor must hold "b", and floor 5 cannot: change rooms.b.perFloor/,
  ],
  [twoRooms({ perRouteIn: { "2..9": 2 }, total: 3 }), "impossible", /total or rooms.b.perRouteIn/],
  [{ preset: "risky", width: 1 }, "impossible", /rooms.elite.someRoute or width/],
  [{ preset: "risky", method: "walk", columns: 1 }, "impossible", /someRoute or columns/],
  [twoRooms({ after: "a" }, { fixed: { 0: "b" } }), "impossible", /rooms.b.after or fixed/],
  [twoRooms({ notAfter: ["a"] }, { fixed: { 0: "a", 1: "b" } }), "impossible", /rooms.b.notAfter/],
  [twoRooms({ after: "c" }), "invalid-input", /not in rooms/],
  [twoRooms({ variantGap: 1 }), "invalid-input", /no variants/],
  [twoRooms({ variants: { x: { maxFloor: 3 } } }), "invalid-input", /floor 4/],
])("bad options are refused with a way out (%#)", (options, code, message) => {
  expectRefusal(() => make(options), code, message);
});

test("a survey tells of its progress, to a function and nothing else", () => {
  const tried = [];
  survey({ floors: 2 }, { seeds: 3, onProgress: (count) => tried.push(count) });
  expect(tried).toEqual([1, 2, 3]);
  expect(() => survey({}, { onProgress: 1 })).toThrow("onProgress must be a function");
});
