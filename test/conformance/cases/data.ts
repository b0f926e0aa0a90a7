// A game's own data on boards, maps and nodes, through games, runs and saves.
import type { Cases, Step } from "../protocol.ts";

// Its names include those under which Lua counts from 1.
const DATA = {
  time: 60,
  share: 0.25,
  large: 2 ** 40,
  boss: false,
  标题: '"春天" 🀄\n]] \\',
  id: 0,
  next: [0, 1],
  waves: [{ from: 0, to: 2, cell: 3 }, "7"],
};

const nested = (depth: number) => (depth === 0 ? 1 : { inner: nested(depth - 1) });

const SAMPLES = {
  "of every type": DATA,
  "as deep as it may be": nested(32),
  "too deep": nested(33),
  "as large as it may be": { s: "x".repeat(99_997) },
  "too large": { s: "x".repeat(99_998) },
  "that is text": "mine",
  "that is a list": [1, 2],
};

export default ((library) => {
  const board = library.generateBoard({ seed: "data", rows: 2, cols: 4 });
  const map = library.generateMap({ seed: "data", floors: 2, width: 2, preset: "bare" });
  const [{ a, b }] = board.solution;
  const play: Step[] = [["play", a, b], ["reshuffle"], ["restore"], ["board"], ["save"]];
  const walk: Step[] = [["visit", 0], ["restore"], ["save"]];
  return Object.values(SAMPLES).flatMap((data) => {
    const nodes = map.nodes.map((node) => (node.id === 0 ? { ...node, data } : node));
    return [
      { call: "newGame", input: [{ ...board, data }], steps: play },
      { call: "newRun", input: [{ ...map, nodes, data }], steps: walk },
    ];
  });
}) satisfies Cases;
