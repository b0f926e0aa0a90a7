import { describe, expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { codesOf, make, twoRooms } from "../../../test/map-helpers.ts";
import { METHODS, SPIRE_2, withMethod } from "../../../test/map-rules.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { mapFaults, roomFaults, routeFaults } from "../../../test/oracles/map.ts";
import { dullnessOf } from "../../../test/oracles/map-choices.ts";
import { listRoutes } from "../../../test/oracles/map-routes.ts";
import { analyzeMap, checkMap, generateMap } from "./index.ts";

describe.each(METHODS)("with %s", (method) => {
  test("lively is risky with three more rules, which every route keeps", () => {
    const { options } = make({ method, preset: "risky" });
    options.rooms.monster.maxStreak = 3;
    for (const seed of seeds(20)) {
      const map = make({ seed, method, preset: "lively" });
      expect(map.options).toEqual({ ...options, distinctBranches: true, maxCorridor: 4 });
      expect(mapFaults(map)).toEqual([]);
      expect(generateMap({ ...map.options, seed })).toEqual(map);
    }
  });

  test("lively works from 3 floors to 150", () => {
    for (const floors of [...seeds(11).map((at) => at + 3), 20, 31, 150])
      expect(checkMap(make({ seed: floors, floors, method, preset: "lively" }))).toEqual([]);
  });

  test("the example in the style of the second game keeps its rules", () => {
    for (const seed of seeds(10))
      expect(mapFaults(make({ ...withMethod(SPIRE_2, method), seed }))).toEqual([]);
  });

  test("forks come to no floor in particular, and lean to no side", () => {
    const maps = seeds(200).map((seed) => make({ seed, method, preset: "lively" }));
    const nodes = maps.flatMap((map) => map.nodes);
    const forks = seeds(14).map((floor) =>
      mean(nodes.filter((node) => node.floor === floor).map(({ next }) => Number(next.length > 1))),
    );
    expect(Math.max(...forks) / Math.min(...forks)).toBeLessThan(3);
    const slants = maps.flatMap((map) =>
      map.nodes.flatMap(({ x, next }) => next.map((id) => map.nodes[id].x - x)),
    );
    expect(Math.abs(mean(slants))).toBeLessThan(1.5);
  });

  test("links give way on wide maps, and where there is only one room", () => {
    const wide = method === "walk" ? { walks: 30, columns: 30 } : { width: [28, 32] };
    for (const seed of seeds(3)) {
      const narrow = { seed, method, preset: "bare" };
      expect(mapFaults(make({ ...narrow, ...wide, maxCorridor: 3 }))).toEqual([]);
      expect(mapFaults(make({ ...narrow, distinctBranches: true }))).toEqual([]);
    }
  });

  test("minGap above maxGap leaves a short map the one floor that suits both", () => {
    for (const seed of seeds(5)) {
      const rooms = { a: {}, b: {}, rest: { minGap: 3, maxGap: 2 } };
      const { nodes } = generateMap({ seed, method, floors: 5, rooms });
      expect(nodes.filter(({ room }) => room === "rest")).toEqual(
        nodes.filter(({ floor }) => floor === 2),
      );
    }
  });

  test("minGap spaces out a room that every route needs, and keeps it from its fixed floor", () => {
    const rooms = { a: {}, b: {}, rest: { minGap: 3, perRoute: 3 } };
    for (const seed of seeds(10))
      expect(mapFaults(make({ seed, method, rooms, fixed: { "-1": "rest" } }))).toEqual([]);
  });
});

test("steered links are about as many as those of the two passes", () => {
  const linksOf = (options) =>
    mean(
      seeds(60)
        .flatMap((seed) => make({ seed, preset: "bare", floors: 15, ...options }).nodes)
        .map(({ next }) => next.length),
    );
  for (const branching of [0, 1, 2, 4])
    expect(linksOf({ branching, maxCorridor: 13 })).toBeCloseTo(linksOf({ branching }), 1);
});

test("only the rooms that distinctForks excepts share a fork", () => {
  const shared = seeds(10).flatMap((seed) => {
    const { nodes } = make({ seed, rooms: { a: {}, b: {} }, distinctForks: { except: ["b"] } });
    const forks = nodes.map(({ next }) => next.map((id) => nodes[id].room));
    return forks.filter(([left, right]) => right !== undefined && left === right).flat();
  });
  expect(new Set(shared)).toEqual(new Set(["b"]));
});

test("a preset's rules can be removed", () => {
  const removed = { maxCorridor: null, distinctBranches: false };
  expect(
    make({ seed: 1, preset: "lively", ...removed, rooms: { monster: { maxStreak: null } } }),
  ).toEqual(make({ seed: 1, preset: "risky" }));
});

test.each([
  ["max-streak", { rooms: { a: { maxStreak: 3 }, b: {} } }],
  ["min-gap", { rooms: { a: {}, b: { minGap: 1 } } }],
  ["total-in", { rooms: { a: {}, b: { totalIn: { "1..-2": [2, 4] } } } }],
  ["distinct-forks", { distinctForks: { except: ["a"] } }],
  ["distinct-branches", { distinctBranches: true }],
  ["max-corridor", { maxCorridor: 3 }],
])("checkMap finds %s on any map exactly when the oracle does", (code, rules) => {
  const broken = seeds(200).filter((seed) => {
    const { oneOf, chance, whole } = drawing(seed);
    const shape = chance(0.5) ? { width: [1, 4], branching: 2 } : { method: "walk", columns: 3 };
    const map = make({ seed, preset: "bare", floors: whole(3, 8), boss: chance(0.5), ...shape });
    delete map.options;
    for (const node of map.nodes) if (node.room !== "boss") node.room = oneOf(["a", "a", "b"]);
    const all = { rooms: { a: {}, b: {} }, ...rules };
    const faults = [...roomFaults(map, all), ...routeFaults(map, all)];
    expect([...new Set(codesOf(map, rules))], `seed ${seed}`).toEqual(faults.length ? [code] : []);
    return faults.length > 0;
  });
  expect(broken.length).toBeGreaterThan(15);
  expect(broken.length).toBeLessThan(185);
});

test("a problem says where the rule is broken", () => {
  const map = make({ seed: 1, preset: "bare", widths: [2, 2, 2] });
  const links = [[2, 3], [3], [4], [4, 5]];
  for (const node of map.nodes) node.next = links[node.id] ?? [];
  const rules = { distinctBranches: true, maxCorridor: 0, rooms: { monster: { maxStreak: 2 } } };
  expect(checkMap(map, rules).map(({ message }) => message)).toEqual([
    "from node 0 to 4, the ways through 2 and 3 pass the same rooms",
    "from node 1 a route goes 1 node with no choice, but maxCorridor is 0",
    'from node 0 a route passes 3 "monster" in a row, but its maxStreak is 2',
  ]);
});

test("analyzeMap finds the dullest routes, from the start or from any node", () => {
  for (const seed of seeds(60)) {
    const { oneOf, chance } = drawing(seed);
    const shape = { method: oneOf(METHODS), boss: chance(0.5), widthAt: { 4: [1, 3] } };
    const map = make({ seed, floors: 10, ...shape });
    const from = oneOf(map.nodes);
    expect(analyzeMap(map)).toMatchObject(dullnessOf(map, listRoutes(map)));
    expect(analyzeMap(map, { from: from.id })).toMatchObject(
      dullnessOf(map, listRoutes(map, [from])),
    );
  }
});

test.each([
  [twoRooms({ maxStreak: 0 }), "invalid-input", /maxStreak must be/],
  [twoRooms({ totalIn: { 3: [2, 1] } }), "invalid-input", /swap them/],
  [{ distinctForks: { except: ["monstre"] } }, "invalid-input", /did you mean "monster"/],
  [{ distinctForks: "yes" }, "invalid-input", /true, false or \{ except/],
  [
    { rooms: { a: { maxStreak: 3 } } },
    "impossible",
    /too close together: change rooms.a.maxStreak/,
  ],
  [twoRooms({ minGap: 2 }, { fixed: { 1: "b", 3: "b" } }), "impossible", /minGap or fixed/],
  [twoRooms({ minGap: 4, perRoute: 4 }), "impossible", /at most 3 fit.*rooms.b.minGap/],
  [twoRooms({ maxStreak: 2, perRoute: 11 }), "impossible", /at most 10 fit.*rooms.b.maxStreak/],
  [twoRooms({ minGap: 4, maxGap: 3 }), "impossible", /maxGap or rooms.b.minGap/],
  [twoRooms({ totalIn: { "1..2": 13 } }), "impossible", /floors 1 to 2, but only \[0, 12\]/],
  [twoRooms({ totalIn: { "1..5": 4 }, total: 3 }), "impossible", /totalIn.* or rooms.b.total/],
  [twoRooms({ totalIn: { 1: 0 } }, { fixed: { 1: "b" } }), "impossible", /totalIn\[1\] or fixed/],
])("bad options are refused with a way out (%#)", (options, code, message) => {
  expectRefusal(() => make(options), code, message);
});
