import { expect, test } from "vitest";
import { expectRefusal } from "../../../test/expectations.ts";
import { fixtureLines } from "../../../test/fixture.ts";
import { analyzeMap, checkMap } from "../map/index.ts";
import { generateSpireMap } from "./index.ts";

test.each(fixtureLines("spire-maps.jsonl"))(
  "$seed, act $act, ascension $ascension is the game's map",
  (expected) => {
    const { seed, act, ascension } = expected;
    const map = generateSpireMap({ seed, act, ascension });
    const nodes = map.nodes.slice(0, -1);
    const edges = nodes
      .filter(({ floor }) => floor < 14)
      .flatMap(({ floor, column, next }) => next.map((id) => [floor, column, nodes[id].column]));
    const burning = nodes
      .filter((node) => node.burning)
      .map(({ floor, column }) => [floor, column]);
    expect(nodes.map(({ floor, column, room }) => [floor, column, room])).toEqual(expected.nodes);
    expect(edges).toEqual(expected.edges);
    expect(burning).toEqual([expected.burningElite]);
    expect(checkMap(map)).toEqual([]);
  },
);

test.each([
  ["673465884448", "AGCK93XT"],
  ["3431382150268629", "18ISL35FYK4"],
  ["9223372036854775807", "2QIJMIKEYSYQ7"],
  ["-9223372036854775808", "2QIJMIKEYSYQ8"],
  ["-1", "5G24A25UXKXFF"],
  ["35", "10"],
])("a save file's %s is the seed %s", (decimalSeed, seed) => {
  expect(generateSpireMap({ decimalSeed })).toEqual(generateSpireMap({ seed: seed.toLowerCase() }));
  expect(generateSpireMap({ decimalSeed }).seed).toBe(seed);
});

test("a well-known seed forces the player into the burning elite", () => {
  const { nodes } = generateSpireMap({ seed: "18ISL35FYK4", ascension: 20 });
  expect(nodes.filter(({ floor }) => floor === 5)).toMatchObject([
    { column: 1, room: "elite", burning: true },
  ]);
});

test("seeds whose stream would start at zero share one stream", () => {
  const rooms = (decimalSeed, act) =>
    generateSpireMap({ decimalSeed, act }).nodes.map(({ room }) => room);
  expect(rooms(-200, 2)).toEqual(rooms(-1, 1));
  expect(rooms("9223372036854775807", 1)).toEqual(rooms(-1, 1));
});

test("act 4 is one line", () => {
  const map = generateSpireMap({ act: 4 });
  expect(map.nodes.map(({ room }) => room)).toEqual(["rest", "shop", "elite", "boss"]);
  expect([analyzeMap(map).routes, checkMap(map)]).toEqual([1, []]);
});

test("a bad seed is refused with a way out", () => {
  expectRefusal(() => generateSpireMap({ seed: "-5" }), "invalid-input", /as decimalSeed/);
  expectRefusal(
    () => generateSpireMap({ decimalSeed: "9223372036854775808" }),
    "invalid-input",
    /2\^63/,
  );
});
