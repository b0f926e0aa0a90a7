import { expect, test } from "vitest";
import { generateBoard } from "../../src/index.ts";
import { releasedBoard } from "../../src/upgrade/index.ts";
import { makeLevel } from "./level.ts";

const OPTIONS = { seed: 1, rows: 4, cols: 4, difficulty: 0.5 };
const open = (level) =>
  makeLevel({ tab: "board", order: { source: {}, opened: { name: "a", level } } });

test.each([
  ["this release", generateBoard(OPTIONS), true],
  ["the retired generator", releasedBoard(OPTIONS), false],
])("an untouched board of %s opens whole", (_, board, isAsRecorded) => {
  const made = open(board);
  expect([made.level, made.isAsRecorded]).toEqual([board, isAsRecorded]);
});

test("a board that its options do not make loses them, even if its solution still holds", () => {
  const board = generateBoard(OPTIONS);
  const { level } = open({ ...board, cells: board.cells.map(() => 1) });
  expect([level.options, level.seed, level.rating.winRate]).toEqual([undefined, undefined, 1]);
});
