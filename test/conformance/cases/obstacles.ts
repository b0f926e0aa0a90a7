// Boards with each obstacle: made, judged, played carelessly, and refused.
import { gameSteps } from "../../draws/play.ts";
import { drawing } from "../../oracles/dice.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const SMALL = { rows: 4, cols: 6 };
const DRAWN = [
  [0, 1, 1, 0],
  [1, 7, -1, 1],
  [1, 1, 7, 1],
  [-2, 1, 0, 0],
];

const OPTIONS = [
  {},
  { ...SMALL, difficulty: 0.1 },
  { ...SMALL, difficulty: 0.9, gravity: "down" },
  { ...SMALL, winRate: 0.5, border: false },
  { ...SMALL, minWinRate: 0.9, kinds: 8 },
  { ...SMALL, walls: 2, gaps: 2, symmetry: "mirror" },
  { ...SMALL, ice: 4 },
  { ...SMALL, stacks: 4, gravity: "left" },
  { ...SMALL, partners: true },
  {
    rows: 2,
    cols: 4,
    partners: [
      ["猫", "cat"],
      ["狗", "🐶"],
    ],
  },
  { ...SMALL, gravitySequence: ["down", "left", "none"] },
  { ...SMALL, useKinds: [40, 3, 2 ** 31 - 1] },
  { shape: DRAWN },
  { ...SMALL, walls: 2, ice: 3, stacks: 2, partners: true, gravitySequence: ["up", "right"] },
];

const BAD_OPTIONS = [
  { generator: 3 },
  { generator: 1 },
  { ...SMALL, walls: 1 },
  { ...SMALL, ice: 24 },
  { ...SMALL, stacks: 25 },
  { ...SMALL, useKinds: [1, 1] },
  { ...SMALL, partners: [["alone"]] },
  { ...SMALL, gravity: "up", gravitySequence: ["down", "left"] },
  { shape: [[1, -3]] },
];

const ROW = { rows: 1, cols: 4, cells: [1, 1, 2, 2] };
const BAD_BOARDS = [
  { ...ROW, frozen: [4] },
  { ...ROW, under: [1] },
  { ...ROW, cells: [1, 1, 0, 0], under: [0, 0, 2, 2] },
  { ...ROW, match: "twin" },
];

const generating = (options): Case => ({ call: "generateBoard", input: [options] });

/** Wins by the board's own solution, and takes it all back, looking at the tiles after each step. */
function thereAndBack({ solution }): Step[] {
  const moves = solution.map(({ a, b }): Step => ["play", a, b]);
  const steps = [...moves, ...moves.map((): Step => ["undo"])];
  return steps.flatMap((step): Step[] => [step, ["tiles"], ["board"]]);
}

function using(library, options, seed: number): Case[] {
  const board = library.generateBoard(options);
  const careless = gameSteps(library, board, drawing(seed), () => [["hint"]]);
  return [
    { call: "solve", input: [board] },
    { call: "rate", input: [board, { games: 5, player: "scanning" }] },
    { call: "newGame", input: [board], steps: thereAndBack(board) },
    { call: "newGame", input: [board], steps: careless },
  ];
}

export default ((library) => {
  const seeded = OPTIONS.map((options, seed) => ({ ...options, seed }));
  return [
    ...seeded.map(generating),
    ...seeded.slice(1).flatMap((options, seed) => using(library, options, seed)),
    ...BAD_OPTIONS.map((options) => generating({ ...options, seed: 1 })),
    ...BAD_BOARDS.map((board): Case => ({ call: "solve", input: [board] })),
  ];
}) satisfies Cases;
