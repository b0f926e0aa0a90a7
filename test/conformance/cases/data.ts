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

const CARRIED = [DATA, nested(32), { s: "x".repeat(99_997) }];
const PASSED_OVER = [nested(33), { s: "x".repeat(99_998) }, "mine", [1, 2]];

export default ((library) => {
  const board = library.generateBoard({ seed: "data", rows: 2, cols: 4 });
  const map = library.generateMap({ seed: "data", floors: 2, width: 2, preset: "bare" });
  const [{ a, b }] = board.solution;
  const play: Step[] = [["play", a, b], ["reshuffle"], ["restore"], ["board"], ["save"]];
  return [...CARRIED, ...PASSED_OVER].flatMap((data) => {
    const nodes = map.nodes.map((node) => (node.id === 0 ? { ...node, data } : node));
    // Where a language allows it, a visit shows a node as the game gave it, whatever it holds.
    const visits: Step[] = CARRIED.includes(data) ? [["visit", 0]] : [];
    const walk: Step[] = [...visits, ["restore"], ["save"]];
    return [
      { call: "newGame", input: [{ ...board, data }], steps: play },
      { call: "newRun", input: [{ ...map, nodes, data }], steps: walk },
    ];
  });
}) satisfies Cases;
