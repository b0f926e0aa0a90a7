import { expect, test } from "vitest";
import { mean, seeds } from "../../../test/expectations.ts";
import { METHODS } from "../../../test/map-rules.ts";
import { roomFaults } from "../../../test/oracles/map.ts";
import { followEveryRoute } from "../../../test/oracles/map-routes.ts";
import { generateMap } from "./index.ts";

const BALANCED = {
  rooms: {
    monster: { weight: 45 },
    event: { weight: 22 },
    elite: { weight: 16, minFloor: 5, repeat: false, perRoute: [2, 3] },
    rest: { weight: 12, minFloor: 5, repeat: false, perRoute: [2, 4] },
    shop: { weight: 5, repeat: false, perRoute: [1, 2] },
    treasure: { weight: 0 },
  },
  fixed: { 0: "monster", 8: "treasure", "-1": "rest" },
  distinctForks: true,
};

test.each(METHODS)(
  "every route of a balanced %s map keeps the rules, and floors stay mixed",
  (method) => {
    const maps = seeds(150).map((seed) => generateMap({ seed, method, preset: "balanced" }));
    for (const map of maps) expect(roomFaults(map, BALANCED, followEveryRoute)).toEqual([]);
    const floors = maps.flatMap(({ nodes }) =>
      seeds(14).map((floor) => nodes.filter((node) => node.floor === floor)),
    );
    const filled = floors.filter(
      (nodes) =>
        nodes.length > 2 &&
        ["elite", "rest", "shop"].some((room) => nodes.every((node) => node.room === room)),
    );
    expect(filled.length).toBeLessThan(5);
  },
);

test("a preset scales: minimums round down, maximums up, the treasure floor to the nearest", () => {
  const { rooms, fixed } = generateMap({ seed: 1, preset: "balanced", floors: 20 }).options;
  expect(rooms.elite).toEqual({ weight: 16, minFloor: 6, repeat: false, perRoute: [2, 4] });
  expect([rooms.rest.perRoute, rooms.shop.perRoute]).toEqual([
    [2, 6],
    [1, 3],
  ]);
  expect(fixed).toEqual({ 0: "monster", 11: "treasure", "-1": "rest" });
  expect(generateMap({ floors: 3 }).options.fixed[1]).toBe("treasure");
});

test("rooms and fixed merge into a named preset, where null removes; alone they are all the rules", () => {
  const merged = generateMap({
    preset: "standard",
    rooms: { shop: null, forge: {}, elite: { weight: 1 } },
    fixed: { 8: null },
  });
  expect(Object.keys(merged.options.rooms)).toEqual([
    "elite",
    "event",
    "forge",
    "monster",
    "rest",
    "treasure",
  ]);
  expect(merged.options.rooms.elite).toEqual({ weight: 1, minFloor: 5, repeat: false });
  expect(merged.options.fixed).toEqual({ 0: "monster", "-1": "rest" });
  expect(generateMap({ rooms: { a: {} } }).options).toMatchObject({
    rooms: { a: { weight: 1 } },
    distinctForks: false,
  });
});

test.each(METHODS)("all the rules hold together with %s, under any room names", (method) => {
  const rules = JSON.parse(`{
    "rooms": {
      "怪物": { "weight": 9 },
      "constructor": { "weight": 2, "repeat": false, "maxGap": 5 },
      "__proto__": { "weight": 2, "minFloor": 2, "maxFloor": -3, "total": [3, 4] },
      "toString": { "weight": 3, "perRoute": [1, 3] }
    },
    "fixed": { "0": "怪物" },
    "distinctForks": true
  }`);
  for (const seed of seeds(40)) {
    const map = generateMap({ ...rules, seed, method, floors: 10 });
    expect(roomFaults(map, rules, followEveryRoute)).toEqual([]);
  }
});

test("rules that need whole floors of one room still get a map", () => {
  const { nodes } = generateMap({ seed: 1, boss: false, rooms: { a: { maxGap: 0 }, b: {} } });
  expect(new Set(nodes.map(({ room }) => room))).toEqual(new Set(["a"]));
});

test.each([{}, { perRoute: [0, 15], total: [0, 99], maxGap: 15 }])(
  "where no rule binds, shares follow the weights (%j)",
  (slack) => {
    const rooms = { a: { weight: 6 }, b: { weight: 3, ...slack }, c: { weight: 1 } };
    const nodes = seeds(200).flatMap((seed) => generateMap({ seed, rooms, boss: false }).nodes);
    for (const [room, share] of [
      ["a", 0.6],
      ["b", 0.3],
      ["c", 0.1],
    ]) {
      expect(Math.abs(mean(nodes.map((node) => Number(node.room === room))) - share)).toBeLessThan(
        0.015,
      );
    }
  },
);
