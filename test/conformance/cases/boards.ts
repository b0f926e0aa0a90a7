// Boards with every mix of obstacles and tuning.
import { GRAVITIES } from "../../gravities.ts";
import { boardOptions, drawDifficulty } from "../../soak/draw/board.ts";
import { diceFor } from "../../soak/draw/dice.ts";
import type { Cases } from "../protocol.ts";

const SMALL = { rows: 4, cols: 6 };
const CHOSEN = [
  {},
  { rows: 10, cols: 6, difficulty: 0.8 },
  { ...SMALL, winRate: 0.4 },
  { ...SMALL, gravity: "merge", difficulty: 0.3, minWinRate: 0.7 },
  { ...SMALL, kinds: 1, difficulty: 0 },
  { ...SMALL, ice: 20 },
  { ...SMALL, stacks: 24 },
  { ...SMALL, walls: 8, border: false },
  { ...SMALL, useKinds: [9, 2_000_000_000] },
  {
    ...SMALL,
    partners: [
      ["cat", "猫"],
      ["😀", "smile"],
    ],
  },
  { ...SMALL, walls: 2, ice: 2, stacks: 2, partners: true, solvable: false },
  {
    shape: [
      [1, 0, 2],
      [-1, 1, 1],
    ],
  },
  { generator: 1 },
  { walls: 1 },
  ...GRAVITIES.map((gravity, at) => ({ ...SMALL, gravity, difficulty: at / 12 })),
];

export default ((library) => {
  const mixes = Array.from({ length: 120 }, (_, seed) =>
    boardOptions(diceFor(seed), 6, { tune: seed % 6 === 0 ? drawDifficulty : undefined }),
  );
  const shuffles = Array.from({ length: 12 }, (_, seed) =>
    library.generateBoard({
      seed,
      ...SMALL,
      ice: 4,
      stacks: 4,
      partners: seed % 2 === 0,
      solvable: false,
    }),
  );
  return [
    ...[...CHOSEN.map((options, seed) => ({ seed, ...options })), ...mixes].map((options) => ({
      call: "generateBoard",
      input: [options],
      quotesIndex: true,
    })),
    ...shuffles.flatMap((board) => [
      { call: "solve", input: [board] },
      { call: "rate", input: [board, { player: "scanning", games: 5 }] },
    ]),
  ];
}) satisfies Cases;
