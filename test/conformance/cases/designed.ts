// Boards as designers draw them, and the searches that follow when a quick one has missed.
import type { Case, Cases } from "../protocol.ts";

const SMALL = { rows: 4, cols: 6 };
const FUNNEL = ["vv..^^", "vv..^^", "vv..^^", "<<<>>>"];
const CORNERS = ["o....o", "......", "......", "o....o"];

const OPTIONS = [
  { gravityMap: FUNNEL },
  { gravityMap: FUNNEL, settle: "shift", difficulty: 0.3 },
  { gravityMap: FUNNEL, minWinRate: 0.8 },
  { ...SMALL, gravity: "left", settle: "shift", winRate: 0.5 },
  { ...SMALL, counts: [12, 0, 8, 4], useKinds: [9, 2, 5, 7], partners: true },
  { ice: CORNERS, walls: 2, gaps: 2, symmetry: "rotate" },
  { stacks: CORNERS, ice: 3, solvable: false },
  { rows: 5, cols: 5, walls: 3, symmetry: "rotate" },
];

/** These need bricks, with and without a spare cell, and a climb. */
const PERSISTENT = [
  { rows: 6, cols: 8, walls: 2, stacks: 6, gravitySequence: ["down", "left"], difficulty: 0 },
  { rows: 6, cols: 8, walls: 3, stacks: 7, gravitySequence: ["up", "right"], difficulty: 0 },
  { seed: 3155, ...SMALL, winRate: 0.02 },
];

const BAD_OPTIONS = [
  { gravityMap: FUNNEL, gravity: "down" },
  { gravityMap: ["v↓"] },
  { gravity: "split", settle: "shift" },
  { ...SMALL, counts: [21, 3] },
  { ...SMALL, counts: [20, 2] },
  { ...SMALL, counts: [24], fill: "even" },
  { shape: ["o.", ".o"], ice: [".o", ".."] },
  { gravityMap: FUNNEL, stacks: ["oo"] },
  { ice: ["o🧊"] },
  { shape: ["oo.oo"], ice: ["...oo"] },
  { ...SMALL, walls: 1, gaps: 1, symmetry: "rotate" },
];

const generating = (options): Case => ({ call: "generateBoard", input: [options] });

export default ((library) => {
  const seeded = OPTIONS.map((options, seed) => ({ ...options, seed }));
  const boards = seeded.slice(0, 2).map((options) => library.generateBoard(options));
  return [
    ...seeded.map(generating),
    ...[...PERSISTENT, ...BAD_OPTIONS].map((options) => generating({ seed: 1, ...options })),
    ...boards.flatMap((board): Case[] => [
      { call: "rate", input: [board, { games: 5, player: "scanning" }] },
      { call: "newGame", input: [board], steps: [["reshuffle"], ["save"]] },
    ]),
  ];
}) satisfies Cases;
