import { describe, expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { bare } from "../../../test/map-helpers.ts";
import { METHODS } from "../../../test/map-rules.ts";
import { mapFaults } from "../../../test/oracles/map.ts";
import { generateMap } from "./index.ts";

const linksOf = ({ nodes }) => nodes.map(({ next }) => next);

describe("two-pass linking", () => {
  test("keeps its four rules between every two widths that can be linked", () => {
    for (let lower = 1; lower <= 64; lower += lower < 16 ? 1 : 8) {
      for (let upper = Math.ceil(lower / 2); upper <= Math.min(64, 2 * lower); upper++) {
        for (const branching of [0, 1, 4]) {
          expect(
            mapFaults(bare({ seed: upper, widths: [lower, upper, lower], branching })),
          ).toEqual([]);
        }
      }
    }
  });

  test("at widths 4 to 6 gives about 1.4 links a node, and does not lean", () => {
    const maps = seeds(2000).map((seed) => bare({ seed }));
    const lower = maps.flatMap(({ nodes }) => nodes.filter(({ floor }) => floor < 7));
    expect(Math.abs(mean(lower.map(({ next }) => next.length)) - 1.4)).toBeLessThan(0.05);
    const slants = maps.flatMap(({ nodes }) =>
      nodes.flatMap(({ x, next }) => next.map((id) => nodes[id].x - x)),
    );
    expect(Math.abs(mean(slants))).toBeLessThan(0.5);
  });

  test("branching sets how many links there are", () => {
    const links = [0, 1, 4].map((branching) =>
      mean(seeds(50).map((seed) => linksOf(bare({ seed, branching })).flat().length)),
    );
    expect(links[0]).toBeLessThan(links[1]);
    expect(links[1]).toBeLessThan(links[2]);
  });
});

test.each(METHODS)("%s gives exactly the starts asked for", (method) => {
  for (const starts of [2, 3, 4, 5, 6]) {
    const { nodes } = generateMap({ seed: starts, method, starts });
    expect(nodes.filter(({ floor }) => floor === 0)).toHaveLength(starts);
  }
});

test("the pin changes nothing, and is recorded", () => {
  const map = generateMap({ seed: 1 });
  expect(map).toMatchObject({ generator: "map/2", version: 1, options: { generator: 2 } });
  expect(JSON.stringify(generateMap({ seed: 1, generator: 2 }))).toBe(JSON.stringify(map));
});

test("one seed gives one map, whatever the order of keys, and the record makes it again", () => {
  const rooms = { 商店: { weight: 2 }, constructor: { repeat: false }, a: { total: [3, 9] } };
  const map = generateMap({ seed: 7, rooms });
  const reversed = Object.fromEntries(Object.entries(rooms).reverse());
  expect(JSON.stringify(generateMap({ rooms: reversed, seed: "7" }))).toBe(JSON.stringify(map));
  expect(generateMap({ ...map.options, seed: map.seed })).toEqual(map);
});

test.each([
  [{ widths: [2, 5] }, "impossible", /floors 0 and 1 cannot be linked.*change widths/],
  [{ generator: 1 }, "invalid-input", /pathloom upgrade/],
  [{ method: "walk", starts: 7 }, "impossible", /7 starts need as many walks/],
  [{ method: "walk", width: 5 }, "invalid-input", /belongs to method two-pass/],
  [{ width: [6, 4] }, "invalid-input", /swap them/],
  [{ flors: 4 }, "invalid-input", /did you mean "floors"/],
  [{ floors: 1.5 }, "invalid-input", /whole number from 1 to 500, got 1.5/],
  [{ branching: Number.NaN }, "invalid-input", /from 0 to 4, got NaN/],
  [{ rooms: { a: { wieght: 1 } } }, "invalid-input", /rooms.a.wieght .* "weight"/],
  [{ rooms: { a: {}, boss: { weight: 1 } } }, "invalid-input", /boss takes only/],
  [{ fixed: { 3: "shpo" } }, "invalid-input", /did you mean "shop"/],
  [{ fixed: { 15: "shop" } }, "invalid-input", /use -15 to 14/],
  [{ floors: 501 }, "too-large", /500/],
  [
    { rooms: Object.fromEntries(seeds(65).map((room) => [`r${room}`, {}])) },
    "too-large",
    /64 room types/,
  ],
])("bad options are refused with a way out (%#)", (options, code, message) => {
  expectRefusal(() => generateMap(options), code, message);
});
