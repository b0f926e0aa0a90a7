import { expect, test } from "vitest";
import { expectRefusal, frozen, seeds } from "../../../test/expectations.ts";
import { listRoutes } from "../../../test/oracles/map-routes.ts";
import { analyzeMap, bestRoute, generateMap } from "./index.ts";

const maps = seeds(20).map((seed) =>
  frozen(generateMap({ seed, floors: 10, method: seed % 2 ? "walk" : "two-pass" })),
);

test("counts agree with a list of every route, from the start and from any node", () => {
  for (const map of maps) {
    for (const from of [undefined, 0, 9, map.nodes.length - 1]) {
      const routes = listRoutes(map, from === undefined ? undefined : [map.nodes[from]]);
      const analysis = analyzeMap(map, { from });
      expect(analysis.routes).toBe(routes.length);
      for (const room of ["monster", "elite", "shop", "treasure", "boss"]) {
        const held = routes.map((route) => route.filter((node) => node.room === room));
        const counts = held.map((nodes) => nodes.length);
        expect(analysis.rooms[room]).toEqual({
          total: new Set(held.flat()).size,
          minPerRoute: Math.min(...counts),
          maxPerRoute: Math.max(...counts),
        });
      }
    }
  }
});

test("the best route is a route, and none scores more", () => {
  const scores = { elite: 3, shop: 0.5, monster: -1 };
  const scoreOf = (route) => route.reduce((sum, { room }) => sum + (scores[room] ?? 0), 0);
  for (const map of maps) {
    const routes = listRoutes(map);
    const { nodes, score } = bestRoute(map, scores);
    expect(routes.map((route) => route.map(({ id }) => id))).toContainEqual(nodes);
    expect(scoreOf(nodes.map((id) => map.nodes[id]))).toBe(score);
    expect(score).toBe(Math.max(...routes.map(scoreOf)));
  }
});

test("a tall map's routes are counted past 2^53", () => {
  const { routes } = analyzeMap(generateMap({ seed: 1, floors: 500 }));
  expect(routes).toBeGreaterThan(2 ** 53);
  expect(routes).toBeLessThan(Infinity);
});

test("a bad node or score is refused", () => {
  expectRefusal(() => analyzeMap(maps[0], { from: 999 }), "invalid-input", /from must be/);
  expectRefusal(() => bestRoute(maps[0], { elite: Number.NaN }), "invalid-input", /scores.elite/);
});
