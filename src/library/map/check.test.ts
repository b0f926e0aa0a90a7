import { expect, test } from "vitest";
import { seeds } from "../../../test/expectations.ts";
import { fixtureJson } from "../../../test/fixture.ts";
import { codesOf } from "../../../test/map-helpers.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { mapFaults } from "../../../test/oracles/map.ts";
import { followEveryRoute } from "../../../test/oracles/map-routes.ts";
import { checkMap, generateMap } from "./index.ts";

const rooms = {
  a: {},
  b: { repeat: false, total: [3, 6] },
  c: { minFloor: 1, perRoute: [1, 2] },
  d: { maxGap: 4 },
};

const EDITS = [
  (node, _, { oneOf }) => Object.assign(node, { room: oneOf(["a", "b", "c", "d"]) }),
  (node, _, { whole }) =>
    Object.assign(node, { x: node.x + whole(-70, 70), y: node.y + whole(-70, 70) }),
  (node) => node.next.pop(),
  (node, { nodes }, { oneOf }) =>
    node.next.push(oneOf(nodes.filter(({ floor }) => floor === node.floor + 1)).id),
];

test("a map edited by hand has problems exactly when the oracle finds faults", () => {
  const verdicts = seeds(600).map((seed) => {
    const draw = drawing(seed);
    const map = generateMap({
      seed: seed % 30,
      floors: 6,
      width: [2, 4],
      rooms,
      distinctForks: true,
    });
    EDITS[seed % EDITS.length](draw.oneOf(map.nodes.slice(0, -1)), map, draw);
    const isGood = mapFaults(map, followEveryRoute).length === 0;
    expect(checkMap(map).length === 0, `seed ${seed}`).toBe(isGood);
    return isGood;
  });
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(100);
  expect(verdicts.filter(Boolean).length).toBeLessThan(500);
});

test("given options replace the recorded ones", () => {
  const map = generateMap({ seed: 1 });
  expect(codesOf(map)).toEqual([]);
  expect(codesOf(map, { preset: "balanced" })).toContain("per-route");
  expect(codesOf(map, { floors: 10 })).toEqual(["floors"]);
});

test("a stored map/1 is judged by the preset that it was made to keep", () => {
  const map = fixtureJson("version-1/balanced-map.json");
  expect([codesOf(map), codesOf(map, { preset: "balanced" })]).toEqual([[], []]);
  expect(codesOf({ ...map, generator: undefined }, { preset: "balanced" })).toEqual(["per-floor"]);
});

test("crossings, stray nodes and damage are named", () => {
  const map = generateMap({ seed: 1, preset: "bare", widths: [2, 2], branching: 0 });
  const linked = (...next) => ({
    ...map,
    nodes: map.nodes.map((node, id) => ({ ...node, next: next[id] ?? [] })),
  });
  expect(codesOf(linked([3], [2]))).toEqual(["crossing"]);
  expect(codesOf(linked([2]))).toEqual(["dead-end", "unreachable"]);
  expect(codesOf(linked([2, 2], [3]))).toEqual(["duplicate-link"]);
  expect(codesOf(linked([9]))).toEqual(["malformed"]);
});
