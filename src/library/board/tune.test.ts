import { expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { clears } from "../../../test/oracles/board.ts";
import { generateBoard, rate } from "./index.ts";

/** The mean ratings at five difficulties, from games that had no part in the tuning. */
function curve(options, boards) {
  return [0, 0.25, 0.5, 0.75, 1].map((difficulty) => {
    const ratings = seeds(boards).map((seed) => {
      const board = generateBoard({ ...options, seed, difficulty });
      expect(clears(board, board.solution)).toBe(true);
      return rate(board, { games: 40, seed });
    });
    return {
      winRate: mean(ratings.map((r) => r.winRate)),
      choices: mean(ratings.map((r) => r.choices)),
    };
  });
}

function expectFallingChoices(points) {
  for (let step = 1; step < 5; step++)
    expect(points[step].choices).toBeLessThan(points[step - 1].choices);
  expect(points[4].choices).toBeLessThanOrEqual(points[0].choices / 2);
}

test.each(["none", "down"])("at 8 × 18 under %s, difficulty spans the whole range", (gravity) => {
  const points = curve({ gravity }, 25);
  expectFallingChoices(points);
  expect(points[0].winRate).toBeGreaterThanOrEqual(0.95);
  expect(points[4].winRate).toBeLessThanOrEqual(0.05);
});

test.each([
  { kinds: 72 },
  { rows: 4, cols: 6 },
  { rows: 6, cols: 8, fill: "mirror", gravity: "merge" },
  { rows: 7, cols: 9, shape: "heart", keepShape: true, gravity: "left" },
  { rows: 6, cols: 8, fill: "tail", border: false },
])("choices fall at each step of difficulty with %j", (options) => {
  expectFallingChoices(curve(options, 20));
});

test.each(["none", "down"])("winRate is met within 0.05 under %s", (gravity) => {
  const misses = seeds(20).map((seed) => {
    const winRate = [0.1, 0.3, 0.5, 0.7, 0.9][seed % 5];
    const board = generateBoard({ seed, gravity, winRate });
    expect(clears(board, board.solution)).toBe(true);
    expect(Math.abs(board.rating.winRate - winRate)).toBeLessThanOrEqual(0.0251);
    return Math.abs(rate(board, { games: 4000, seed }).winRate - winRate);
  });
  expect(misses.filter((miss) => miss <= 0.05).length).toBeGreaterThanOrEqual(19);
});

test.each(["split", "merge"])(
  "dominoes survive both packings of %s, so difficulty 0 is easy",
  (gravity) => {
    const rates = seeds(20).map(
      (seed) => rate(generateBoard({ seed, gravity, difficulty: 0 }), { games: 40, seed }).winRate,
    );
    expect(mean(rates)).toBeGreaterThan(0.85);
  },
);

test("a tuned board records what was measured on it", () => {
  const board = generateBoard({ seed: 2, difficulty: 0.75 });
  const fresh = rate(board);
  expect(Math.abs(board.rating.winRate - fresh.winRate)).toBeLessThan(0.15);
  expect(Math.abs(board.rating.choices / fresh.choices - 1)).toBeLessThan(0.15);
  expect(board.rating.openingMoves).toBe(fresh.openingMoves);
});

test("a winRate out of reach is an error that gives the range", () => {
  expectRefusal(() => generateBoard({ kinds: 72, winRate: 0.5 }), "impossible", /from 1 to 1/);
  expectRefusal(
    () => generateBoard({ seed: 1, rows: 2, cols: 4, kinds: 1, winRate: 0.5 }),
    "gave-up",
    /about 1.00 to 1.00/,
  );
});
