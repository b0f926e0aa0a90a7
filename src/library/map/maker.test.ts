import { expect, test } from "vitest";
import { drawing } from "../../../test/oracles/dice.ts";
import * as kernel from "../../kernel/map/index.ts";
import { generateMap } from "./index.ts";

const REQUESTS = [
  {},
  { floors: 15 },
  { floors: 9 },
  { floors: 9, boss: false },
  { floors: [5, 12] },
  { floors: [5, 6], starts: [2, 4] },
  { preset: "bare" },
  { preset: "balanced", floors: 9 },
  { preset: "risky", floors: 9 },
  { preset: "lively", floors: 9 },
  { method: "walk", starts: 3 },
  { starts: 1 },
  { distinctForks: false },
  { widths: [2, 3, 2, 3] },
  { widths: [2, 3, 2, 4] },
  { widthAt: { 3: [2, 3] }, pools: { 1: { shop: 1 } }, distinctForks: { except: ["shop"] } },
  { preset: "standard", rooms: { shop: null } },
  { preset: "standard", rooms: { shop: {} } },
  { preset: "standard", rooms: { shop: { data: { stock: [1, { a: null }] } } } },
  { preset: "standard", rooms: { shop: { data: { stock: [1, { b: null }] } } } },
  { layout: { at: { 1: { nodeSpacing: 60 } } } },
  { layout: { nodeSpacing: 60 } },
  { rooms: { fight: { weight: 1 }, chest: { weight: 1 } } },
];

/** Overwrites every value within a map, as a game is free to. */
function scribbleOn(value) {
  for (const key of Object.keys(value)) {
    if (typeof value[key] === "object" && value[key] !== null) scribbleOn(value[key]);
    else value[key] = 0;
  }
}

test("a map does not depend on those made before it, or on what was done to them", () => {
  const { chance, whole } = drawing(1);
  let request = REQUESTS[0];
  for (let seed = 0; seed < 600; seed++) {
    if (chance(0.5)) request = REQUESTS[whole(0, REQUESTS.length - 1)];
    const map = generateMap({ ...request, seed });
    expect(JSON.stringify(map)).toBe(JSON.stringify(kernel.generateMap({ ...request, seed })));
    scribbleOn(map);
  }
});

test("nor does the order of its data's fields", () => {
  const stockOf = (item) => {
    const { options } = generateMap({ seed: 1, rooms: { shop: { data: { stock: [item] } } } });
    return Object.keys(options.rooms.shop.data.stock[0]).join("");
  };
  expect([stockOf({ a: 1, b: 2 }), stockOf({ b: 2, a: 1 })]).toEqual(["ab", "ba"]);
});

test("inherited options count, and one called __proto__ is refused like any stranger", () => {
  generateMap({});
  expect(generateMap(Object.create({ floors: 4 })).floors).toBe(4);
  expect(generateMap(Object.assign(Object.create({ floors: 4 }), { seed: 1 })).floors).toBe(4);
  expect(() => generateMap(JSON.parse('{ "__proto__": { "floors": 4 } }'))).toThrow(/__proto__/);
});

test("options that are changed after a call count in the next", () => {
  const options = { seed: 1, floors: 9 };
  generateMap(options);
  options.floors = 10;
  expect(generateMap(options).floors).toBe(10);
});

test("with no seed, each map chooses its own", () => {
  generateMap({ seed: "first" });
  expect(new Set(["first", generateMap().seed, generateMap().seed]).size).toBe(3);
});
