import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectRefusal, seeds } from "../../../test/expectations.ts";
import { bare, make } from "../../../test/map-helpers.ts";
import { LAYOUT_BY_FLOOR } from "../../../test/map-rules.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { drawingFaults, mapFaults } from "../../../test/oracles/map.ts";
import { onFloor } from "../../../test/oracles/map-routes.ts";
import { generateSpireMap } from "../spire/index.ts";
import { generateMap } from "./index.ts";

const essence = ({ nodes }) => nodes.map(({ room, next }) => ({ room, next }));

describe("the layout", () => {
  test("is clear at any width, spacing, jitter and orientation, with the boss", () => {
    const pixels = (min) => fc.integer({ min, max: 120 });
    const layout = fc.record({
      orientation: fc.constantFrom("up", "down", "left", "right"),
      floorSpacing: pixels(1),
      nodeSpacing: pixels(1),
      jitterAcross: pixels(0),
      jitterAlong: pixels(0),
      nodeRadius: pixels(1),
    });
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 64 }),
      layout,
      (seed, widest, given) => {
        expect(
          mapFaults(
            bare({ seed, floors: 4, width: [1, widest], boss: true, layout: { ...given } }),
          ),
        ).toEqual([]);
      },
    );
    fc.assert(property, { numRuns: 300 });
  });

  test.each([
    ["up", "y", -1],
    ["down", "y", 1],
    ["left", "x", -1],
    ["right", "x", 1],
  ])("runs %s", (orientation, axis, sign) => {
    const { nodes } = generateMap({ seed: 1, layout: { orientation } });
    expect(Math.sign(nodes.at(-1)[axis] - nodes[0][axis])).toBe(sign);
  });

  test("leaves links and rooms alone", () => {
    const moved = generateMap({ seed: 1, layout: { orientation: "left", jitterAcross: 0 } });
    expect(essence(moved)).toEqual(essence(generateMap({ seed: 1 })));
  });
});

describe.each(["inward", "outward"])("%s", (orientation) => {
  test("floors are rings round the middle, and links and rooms are left alone", () => {
    const map = make({ seed: 1, starts: 1, layout: { orientation } });
    const middle = map.picture.width / 2;
    const radii = seeds(16).map((floor) =>
      onFloor(map, floor).map(({ x, y }) => Math.hypot(x - middle, y - middle)),
    );
    if (orientation === "inward") radii.reverse();
    expect(radii[0]).toEqual([0]);
    for (const ring of seeds(15))
      expect(Math.min(...radii[ring + 1])).toBeGreaterThan(Math.max(...radii[ring]));
    expect(essence(map)).toEqual(essence(make({ seed: 1, starts: 1 })));
    expect(map.version).toBe(2);
  });

  test("the drawing is clear at any width, spacing and jitter", () => {
    for (const seed of seeds(40)) {
      const { whole, chance, maybe } = drawing(seed);
      const sizes = ["floorSpacing", "nodeSpacing", "jitterAcross", "jitterAlong", "nodeRadius"];
      const layout = {
        orientation,
        ...Object.fromEntries(sizes.map((size) => [size, whole(1, 120)])),
      };
      const shape = {
        floors: 6,
        width: [1, whole(1, 24)],
        boss: chance(0.5),
        widthAt: maybe(0.3, () => ({ 3: 1 })),
      };
      expect(drawingFaults(make({ seed, preset: "bare", ...shape, layout }))).toEqual([]);
    }
  });
});

describe("at", () => {
  const still = { jitterAcross: 0, jitterAlong: 0 };

  test("gives floors their own spacings, about one axis", () => {
    const at = { 1: { nodeSpacing: 60, floorSpacing: 150 }, boss: { floorSpacing: 300 } };
    const map = bare({
      widths: [2, 2, 2],
      boss: true,
      layout: { ...still, orientation: "down", at },
    });
    expect(map.nodes.map(({ x }) => x)).toEqual([80, 160, 90, 150, 80, 160, 120]);
    expect(map.nodes.map(({ y }) => y)).toEqual([80, 80, 230, 230, 310, 310, 610]);
  });

  test("gives floors their own jitters", () => {
    const map = bare({
      seed: 1,
      width: 5,
      layout: { ...still, at: { "2..3": { jitterAlong: 20 } } },
    });
    const isLevel = (floor) => new Set(onFloor(map, floor).map(({ y }) => y)).size === 1;
    expect(seeds(5).map(isLevel)).toEqual([true, true, false, false, true]);
  });

  test.each(["inward", "outward"])(
    "measures from the floor below in rings too: %s",
    (orientation) => {
      const map = bare({
        seed: 1,
        layout: { ...still, orientation, at: { 3: { floorSpacing: 900 } } },
      });
      const middle = map.picture.width / 2;
      const [below, above] = [2, 3].map((floor) => onFloor(map, floor)[0]);
      const radius = ({ x, y }) => Math.hypot(x - middle, y - middle);
      expect(Math.abs(radius(above) - radius(below))).toBeGreaterThan(898);
    },
  );

  test("keeps the drawing clear, whatever each floor is given", () => {
    for (const seed of seeds(300)) {
      const { whole, oneOf, maybe, chance } = drawing(seed);
      const sizes = ["floorSpacing", "nodeSpacing", "jitterAcross", "jitterAlong"];
      const own = () =>
        Object.fromEntries(sizes.map((size) => [size, maybe(0.7, () => whole(1, 300))]));
      const layout = {
        orientation: oneOf(["up", "down", "left", "right", "inward", "outward"]),
        nodeRadius: whole(1, 40),
        at: Object.fromEntries([...seeds(5), "boss"].map((floor) => [floor, own()])),
      };
      const shape = chance(0.5) ? { method: "walk" } : { width: [1, whole(1, 12)] };
      expect(drawingFaults(bare({ seed, floors: 5, boss: true, ...shape, layout }))).toEqual([]);
    }
  });

  test("leaves links and rooms alone, on Spire maps too", () => {
    const layout = { at: LAYOUT_BY_FLOOR };
    for (const generate of [generateMap, generateSpireMap]) {
      const map = generate({ seed: "A", layout });
      expect(essence(map)).toEqual(essence(generate({ seed: "A" })));
      expect([map.options.layout.at, drawingFaults(map)]).toEqual([LAYOUT_BY_FLOOR, []]);
    }
  });

  test.each([
    [{ 8: {} }, /use -8 to 7/],
    [{ boss: {} }, /has no boss/],
    [{ 1: { nodeRadius: 3 } }, /layout.at\[1\].nodeRadius/],
    [{ "1..3": { nodeSpacing: 50 }, 2: { nodeSpacing: 60 } }, /floor 2 two values of nodeSpacing/],
  ])("is refused with a way out (%#)", (at, message) => {
    expectRefusal(() => bare({ layout: { at } }), "invalid-input", message);
  });
});
