import { describe, expect, test } from "vitest";
import { generateMap } from "../src/index.ts";
import { seeds } from "./expectations.ts";
import { METHODS } from "./map-rules.ts";
import { drawing } from "./oracles/dice.ts";
import { mapFaults } from "./oracles/map.ts";
import { followEveryRoute } from "./oracles/map-routes.ts";

const ofRoom = (b) => ({ rooms: { a: {}, b, c: {} } });

describe("on a map of 200 floors, whose routes are too many to list", () => {
  const bare = generateMap({ seed: 1, floors: 200, width: 3, branching: 4, rooms: { a: {} } });
  const low = bare.nodes.find(({ floor }) => floor === 190);
  const above = (node) => bare.nodes[node.next[0]];
  const [middle, high] = [above(low), above(above(low))];

  /** The faults under `rules`, if the nodes in `planted` hold room `b`. */
  function faultsWith(rules, planted) {
    const b = { room: "b", variant: rules.rooms.b.variants && "x" };
    const nodes = bare.nodes.map((node) => (planted.includes(node) ? { ...node, ...b } : node));
    return mapFaults({ ...bare, nodes, options: { ...bare.options, ...rules } });
  }

  test.each([
    ["maxStreak", { maxStreak: 1 }, [low, high], [low, middle]],
    ["minGap", { minGap: 1 }, [low, high], [low, middle]],
    ["notAfter", { notAfter: ["b"] }, [low, high], [low, middle]],
    ["variantGap", { variants: { x: {} }, variantGap: 1 }, [low, high], [low, middle]],
    ["unique", { variants: { x: { unique: true } } }, [low], [low, high]],
    ["variants", { variants: { x: { maxFloor: 190 } } }, [low], [middle]],
    ["perRouteIn", { perRouteIn: { "190..191": [0, 1] } }, [low, high], [low, middle]],
    ["atLeast", { someRoute: { atLeast: 2 } }, [low, high], [low]],
    ["atMost", { someRoute: { atMost: 0 } }, [low], bare.nodes.slice(0, 3)],
    ["after", { after: "a" }, [low], [bare.nodes[0]]],
  ])("one breach of %s is caught", (name, rule, sound, faulty) => {
    expect(faultsWith(ofRoom(rule), sound)).toEqual([]);
    expect(faultsWith(ofRoom(rule), faulty)).toEqual([`${name} of b`]);
  });

  test("a long corridor and twin ways are caught", () => {
    const map = generateMap({ seed: 1, floors: 200, preset: "lively" });
    expect(mapFaults(map)).toEqual([]);
    const faultsOf = (change) =>
      mapFaults({
        ...map,
        nodes: map.nodes.map((it) => (it.floor > 150 ? { ...it, ...change(it) } : it)),
      });
    expect(faultsOf(({ next }) => ({ next: next.slice(0, 1) }))).toContain("maxCorridor");
    expect(faultsOf(() => ({ room: "monster" }))).toContain("distinctBranches");
  });
});

test("following routes as one finds the same faults as listing them", () => {
  const rules = ofRoom({
    maxStreak: 2,
    minGap: 1,
    maxGap: 4,
    perRoute: [0, 3],
    someRoute: { atMost: 1, atLeast: 3 },
    notAfter: ["c"],
    after: "a",
  });
  for (const seed of seeds(200)) {
    const { oneOf } = drawing(seed);
    const method = oneOf(METHODS);
    const map = generateMap({ seed, method, floors: 6, ...ofRoom({}) });
    Object.assign(map.options, rules, { maxCorridor: 2 });
    expect(mapFaults(map), `seed ${seed}`).toEqual(mapFaults(map, followEveryRoute));
  }
});
