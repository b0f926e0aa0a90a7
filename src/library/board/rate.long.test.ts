import { expect, test } from "vitest";
import { drawBoard } from "../../../test/draw.ts";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { legalMoves, playCarelessly } from "../../../test/oracles/board.ts";
import { dice } from "../../../test/oracles/dice.ts";
import { checkBoard, generateBoard, rate } from "./index.ts";

test.each([
  { rows: 4, cols: 6, border: false },
  { rows: 4, cols: 6, gravity: "down" },
  { rows: 5, cols: 6, gravity: "split", border: false },
  { rows: 6, cols: 6, kinds: 2, border: false },
  { rows: 6, cols: 8, kinds: 1 },
])("agrees with a plain careless player on %j", (options) => {
  const board = generateBoard({ ...options, seed: 3 });
  const random = dice(1);
  const games = seeds(800).map(() => playCarelessly(board, random));
  const turns = games.flatMap((game) => game.turns);
  const rating = rate(board, { games: 4000 });
  expect(Math.abs(rating.winRate - mean(games.map(({ won }) => Number(won))))).toBeLessThan(0.05);
  expect(rating.choices / mean(games.flatMap((game) => game.choices))).toBeCloseTo(1, 1);
  expect(rating.openingMoves).toBe(legalMoves(board).length);
  Object.values(rating.links).forEach((share, count) => {
    expect(Math.abs(share - mean(turns.map((each) => Number(each === count))))).toBeLessThan(0.025);
  });
});

test("a board with no move rates 0, within Wilson's interval", () => {
  expect(rate(drawBoard("AB BA"), { games: 100 })).toMatchObject({
    winRate: 0,
    winRateLow: 0,
    winRateHigh: 0.037,
    choices: 0,
  });
});

test("is repeatable, and follows its seed", () => {
  const board = generateBoard({ seed: 1 });
  expect(rate(board, { games: 50 })).toEqual(rate(board, { games: 50 }));
  expect(rate(board, { games: 50, seed: "other" })).not.toEqual(rate(board, { games: 50 }));
  expectRefusal(() => rate(board, { games: 0 }), "invalid-input", /games must be/);
});

test("a stored effort below 0 is refused with the least that it may be", () => {
  const board = { rows: 1, cols: 2, cells: [1, 1] };
  const [{ message }] = checkBoard({ ...board, rating: { ...rate(board), effort: -1 } });
  expect(message).toMatch(/^rating\.effort must be a number from 0 /);
});
