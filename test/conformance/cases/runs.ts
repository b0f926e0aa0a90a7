// Runs with stray visits, and route analysis.
import { someMap } from "../../draws/levels.ts";
import { runSteps } from "../../draws/play.ts";
import { drawing } from "../../oracles/dice.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const MAPS = 10;

function onSomeMap(library, seed: number): Case[] {
  const dice = drawing(seed);
  const { level } = someMap(dice, library);
  const from = { from: dice.whole(0, level.nodes.length - 1) };
  return [
    { call: "newRun", input: [level], steps: runSteps(library, level, dice) },
    { call: "analyzeMap", input: seed % 2 === 0 ? [level] : [level, from] },
    { call: "bestRoute", input: [level, { elite: 2, monster: -0.5, unheard: 9 }, from] },
  ];
}

export default ((library) => {
  const rooms = { 怪物: {}, "🔥": {}, "～": {}, 10: {}, 9: {} };
  const map = library.generateMap({ seed: 1, floors: 3, width: 2, rooms });
  const route = library.bestRoute(map, {}).nodes.map((id): Step => ["visit", id]);
  const looks = ["finished", "current", "visited", "choices", "reachable"].map(
    (name): Step => [name],
  );
  const run = (steps: Step[]): Case => ({ call: "newRun", input: [map], steps });
  const cut = {
    ...map,
    nodes: map.nodes.map((node) => (node.floor === 1 ? { ...node, next: [] } : node)),
  };
  // More routes than 64 bits can count.
  const tall = library.generateMap({
    seed: 1,
    preset: "bare",
    floors: 150,
    width: 3,
    branching: 4,
  });
  return [
    ...Array.from({ length: MAPS }, (_, seed) => onSomeMap(library, seed)).flat(),
    run([...looks, ["undo"], ...route, ...looks, ["visit", 0], ["visit", 99], ["undo"], ...looks]),
    run([
      ["visible", -1],
      ["visible", 0],
      ["visible", 1000],
    ]),
    { ...run([0.5, "0", true, 1e12].map((id): Step => ["visit", id])), untyped: true },
    { call: "analyzeMap", input: [map] },
    { call: "analyzeMap", input: [cut] },
    { call: "analyzeMap", input: [tall] },
    { call: "bestRoute", input: [map, { "🔥": 1, 9: 2 }] },
    { call: "bestRoute", input: [cut, { 怪物: 1 }] },
    { call: "analyzeMap", input: [map, { from: 99 }], quotesIndex: true },
    { call: "bestRoute", input: [map, { 怪物: "many" }], untyped: true },
  ];
}) satisfies Cases;
