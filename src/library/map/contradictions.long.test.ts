import { expect, test } from "vitest";
import { refusalOf, seeds } from "../../../test/expectations.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import {
  roomFaults,
  routeFaults,
  shapeFaults,
  structureFaults,
} from "../../../test/oracles/map.ts";
import { planMap } from "../../kernel/map/index.ts";
import { generateMap } from "./index.ts";

test.each([
  [
    { floors: 6, rooms: { a: {}, b: { repeat: false, perRoute: [4, 6] } } },
    /rooms.b.perRoute or rooms.b.repeat/,
  ],
  [
    { floors: 6, rooms: { a: { perRoute: [4, 6] }, b: { perRoute: [3, 6] } } },
    /add up to 7.*rooms.a.perRoute or rooms.b.perRoute/,
  ],
  [{ preset: "standard", rooms: { rest: { total: 0 } } }, /fixed.-1 or rooms.rest.total/],
  [{ fixed: { 13: "rest" } }, /may not repeat/],
  [{ rooms: { a: { maxFloor: 3 } } }, /no room is allowed on floor 4/],
  [{ rooms: { a: {}, b: { minFloor: 6, maxGap: 4 } } }, /rooms.b.maxGap/],
  [{ rooms: { a: { total: [0, 9] }, b: { total: [0, 9] } } }, /maximums add up/],
])("a clash is refused as impossible, naming its rules (%#)", (options, message) => {
  const refusal = refusalOf(() => generateMap(options));
  expect(refusal.code).toBe("impossible");
  expect(refusal.message).toMatch(message);
});

/** Every way to choose one item from each list. */
const product = (lists) =>
  lists.reduce((ways, list) => ways.flatMap((way) => list.map((item) => [...way, item])), [[]]);

/** Every map of one or two nodes a floor that these options allow, without rooms. */
function listSkeletons(options) {
  const { floors } = options;
  const sizes = options.width?.[1] === 1 && !options.widthAt ? [1] : [1, 2];
  return product(seeds(floors).map(() => sizes)).flatMap((widths) => {
    const places = widths.flatMap((width, floor) =>
      seeds(width).map((column) => ({ floor, column })),
    );
    const exits = places.map(({ floor }) => {
      const above = places.flatMap((place, id) => (place.floor === floor + 1 ? id : []));
      return above.length === 2 ? [[above[0]], [above[1]], above] : [above];
    });
    return product(exits)
      .map((next) => ({
        floors,
        nodes: places.map((place, id) => ({ ...place, id, room: "a", next: next[id] })),
      }))
      .filter((map) => structureFaults(map).length + shapeFaults(map, options).length === 0);
  });
}

function hasAnswer(options) {
  return listSkeletons(options).some((map) =>
    product(map.nodes.map(() => Object.keys(options.rooms))).some((rooms) => {
      const nodes = map.nodes.map((node, id) => ({ ...node, room: rooms[id] }));
      const filled = { ...map, nodes };
      if (roomFaults(filled, options).length > 0) return false;
      return routeFaults(filled, options).length === 0;
    }),
  );
}

function tightOptions(seed) {
  const { whole, maybe, oneOf, chance } = drawing(seed);
  const bounds = (most) => [whole(0, most), whole(0, most)].sort((a, b) => a - b);
  const floors = whole(1, 3);
  const room = () => ({
    weight: chance(0.1) ? 0 : 1,
    minFloor: maybe(0.2, () => whole(0, 1)),
    maxFloor: maybe(0.2, () => whole(1, 2)),
    repeat: chance(0.7),
    total: maybe(0.3, () => bounds(5)),
    perRoute: maybe(0.3, () => bounds(3)),
    maxGap: maybe(0.2, () => whole(0, 2)),
  });
  return {
    floors,
    boss: false,
    ...oneOf([
      { width: [1, 1] },
      { width: [1, 2] },
      { width: [2, 2] },
      { method: "walk", walks: 2, columns: 2 },
    ]),
    rooms: chance(0.7) ? { a: room(), b: room() } : { a: room(), b: room(), c: room() },
    fixed: maybe(0.3, () => ({ [whole(0, floors - 1)]: oneOf(["a", "b"]) })),
    distinctForks: chance(0.4),
  };
}

const isCalledImpossible = (options) => planMap(options).code === "impossible";

test("impossible is never said of rules that brute force can meet", () => {
  const all = seeds(1500).map(tightOptions);
  const refused = all.filter(isCalledImpossible);
  expect(refused.length).toBeGreaterThan(400);
  expect(refused.filter(hasAnswer)).toEqual([]);
  // The search for an answer does find them, where there are some.
  expect(all.slice(0, 100).filter(hasAnswer).length).toBeGreaterThan(30);
});

/** The same, with the rules that name floors or other rooms. */
function tighterOptions(seed) {
  const options = JSON.parse(JSON.stringify(tightOptions(seed)));
  const { whole, maybe, oneOf, chance } = drawing(seed + 77_777);
  const bounds = (most) => [whole(0, most), whole(0, most)].sort((a, b) => a - b);
  const span = () => bounds(options.floors - 1).join("..");
  for (const name of Object.keys(options.rooms)) {
    options.rooms[name] = {
      ...(chance(0.4) && options.rooms[name]),
      perFloor: maybe(0.2, () => bounds(2)),
      perRouteIn: maybe(0.2, () => ({ [span()]: bounds(2) })),
      someRoute: maybe(0.2, () => ({ atMost: whole(0, 3), atLeast: whole(0, 3) })),
      notAfter: maybe(0.2, () => [oneOf(["a", "b"])]),
      after: maybe(0.15, () => oneOf(["a", "b"])),
    };
  }
  return {
    ...options,
    pools: maybe(0.2, () => ({ [span()]: { a: whole(0, 1), b: 1 } })),
    widthAt: maybe(0.2, () => ({ [whole(0, options.floors - 1)]: whole(1, 2) })),
  };
}

/** The same, with the rules against dull routes, on maps tall enough for them to bind. */
function livelyOptions(seed) {
  const { whole, maybe, oneOf, chance } = drawing(seed + 99_999);
  const bounds = (most) => [whole(0, most), whole(0, most)].sort((a, b) => a - b);
  const isLine = chance(0.6);
  const floors = isLine ? whole(3, 7) : whole(2, 3);
  const room = () => ({
    maxStreak: maybe(0.4, () => whole(1, 3)),
    minGap: maybe(0.2, () => whole(0, 3)),
    maxGap: maybe(0.2, () => whole(1, 3)),
    perRoute: maybe(0.3, () => bounds(floors)),
    totalIn: maybe(0.3, () => ({ [bounds(floors - 1).join("..")]: bounds(3) })),
  });
  return JSON.parse(
    JSON.stringify({
      floors,
      boss: false,
      width: isLine ? [1, 1] : [2, 2],
      rooms: { a: room(), b: room() },
      fixed: maybe(0.4, () => ({ [whole(0, floors - 1)]: "a", [whole(0, floors - 1)]: "a" })),
      distinctForks: oneOf([false, true, { except: ["a"] }]),
      distinctBranches: chance(0.3),
      maxCorridor: maybe(0.3, () => whole(1, 2)),
    }),
  );
}

test.each([
  [tighterOptions, 1200],
  [livelyOptions, 2400],
])("nor is it of more rules (%#)", (optionsFor, count) => {
  const all = seeds(count).map(optionsFor);
  const refused = all.filter(isCalledImpossible);
  expect(refused.length).toBeGreaterThan(400);
  expect(refused.filter(hasAnswer)).toEqual([]);
  // Walks always offer two starts unless told otherwise, which the list of answers does not know.
  const soluble = all
    .slice(0, 300)
    .filter((options) => options.method !== "walk" && hasAnswer(options));
  expect(soluble.length).toBeGreaterThan(50);
  for (const options of soluble)
    expect(generateMap({ ...options, seed: 1 }).floors).toBe(options.floors);
});
