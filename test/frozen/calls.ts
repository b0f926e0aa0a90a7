import { GRAVITIES } from "../gravities.ts";

const WALLS = ["oo#####oo", "#oo###oo#", "##oo#oo##", "###ooo###", "####o####"];
const ROOMS = {
  怪物: { weight: 5 },
  rest: { maxGap: 5, repeat: false },
  shop: { total: [2, 3], perRoute: [0, 1] },
};

/** A call for every method and mode. Adding to the list is fine; changing an entry is not. */
export const FROZEN_CALLS = [
  ...GRAVITIES.map((gravity) => ["generateBoard", { gravity }]),
  ...["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"].map((shape) => [
    "generateBoard",
    { shape, rows: 9, cols: 11, keepShape: true, gravity: "merge" },
  ]),
  ...[
    { fill: "mirror" },
    { fill: "tail", solvable: false },
    { kinds: 72, border: false },
    { kinds: 2, kindPool: 50 },
    { rows: 30, cols: 40 },
    { shape: WALLS, border: false },
    { shape: WALLS, border: false, gravity: "left" },
    { rows: 6, cols: 8, difficulty: 0.2 },
    { rows: 6, cols: 8, difficulty: 1 },
    { rows: 6, cols: 8, difficulty: 0.6, gravity: "down" },
    { rows: 6, cols: 10, winRate: 0.9 },
    { rows: 4, cols: 6, winRate: 0.8, gravity: "down" },
  ].map((options) => ["generateBoard", options]),
  ...["two-pass", "walk"].flatMap((method) =>
    [
      { preset: "standard" },
      { preset: "balanced" },
      { preset: "bare" },
      { rooms: ROOMS, floors: 10, starts: 3 },
    ].map((options) => ["generateMap", { method, ...options }]),
  ),
  ...["up", "down", "left", "right"].map((orientation) => [
    "generateMap",
    { widths: [9, 18, 30, 15], branching: 3, layout: { orientation } },
  ]),
  ...[1, 2, 3, 4].map((act) => ["generateSpireMap", { act, ascension: act - 1 }]),
];

/**
 * Everything that a seed decides, as JSON text by name. It is also run as source text in other
 * engines, so it uses nothing from outside itself.
 */
export function frozenOutputs(library, calls) {
  const outputs = {};
  for (const [name, options] of calls) {
    const seed = name === "generateSpireMap" ? "V1" : "第一版";
    outputs[`${name} ${JSON.stringify(options)}`] = JSON.stringify(
      library[name]({ seed, ...options }),
    );
  }
  const board = library.generateBoard({ seed: 1, rows: 6, cols: 8, gravity: "down" });
  const game = new library.BoardGame(board);
  game.reshuffle();
  const stage = {
    name: "a",
    levels: 4,
    board: { rows: 4, cols: { from: 4, to: 9 }, gravity: { cycle: ["up", "split"] } },
  };
  outputs.rate = JSON.stringify(library.rate(board, { games: 50 }));
  outputs.reshuffle = JSON.stringify(library.reshuffle(board, { seed: 1 }));
  outputs["BoardGame.reshuffle"] = JSON.stringify(game.save());
  outputs.generatePack = JSON.stringify(
    Array.from(library.generatePack({ seed: 1, stages: [stage] })),
  );
  return outputs;
}
