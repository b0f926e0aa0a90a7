import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectRefusal, frozen, mean, seeds } from "../../../test/expectations.ts";
import { GRAVITIES } from "../../../test/gravities.ts";
import { clears, countKinds } from "../../../test/oracles/board.ts";
import { generateBoard, rate } from "./index.ts";

const SHAPES = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"];
const countsOf = (options) => countKinds(generateBoard({ ...options, solvable: false }).cells);

describe("every board carries moves that clear it", () => {
  test("under any size, fill, shape and rules", () => {
    const options = fc.record({
      seed: fc.nat(),
      rows: fc.integer({ min: 3, max: 9 }),
      cols: fc.integer({ min: 3, max: 9 }),
      shape: fc.constantFrom(...SHAPES),
      keepShape: fc.boolean(),
      fill: fc.constantFrom("even", "mirror", "tail"),
      gravity: fc.constantFrom(...GRAVITIES),
      border: fc.boolean(),
    });
    const property = fc.property(options, (given) => {
      const board = generateBoard(frozen({ ...given }));
      expect(clears(board, board.solution)).toBe(true);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test.each(GRAVITIES)("with two copies of each kind and no border, under %s", (gravity) => {
    const board = generateBoard({
      seed: 1,
      rows: 15,
      cols: 20,
      kinds: 150,
      gravity,
      border: false,
    });
    expect(clears(board, board.solution)).toBe(true);
  });

  test.each([
    [1, 2],
    [2, 1],
    [1, 100],
    [100, 100],
  ])("at %i × %i", (rows, cols) => {
    const board = generateBoard({ seed: 1, rows, cols, kinds: (rows * cols) / 2 });
    expect(clears(board, board.solution)).toBe(true);
  });

  test("among walls that leave each tile few partners", () => {
    const shape = ["oo#####oo", "#oo###oo#", "##oo#oo##", "###ooo###", "####o####"];
    for (const seed of seeds(100)) {
      const board = generateBoard({ seed, shape, border: false });
      expect(clears(board, board.solution)).toBe(true);
    }
  });
});

test.each([
  ["none", 0.35, 0.7],
  ["down", 0, 0.5],
])("with gravity %s a board plays like a fair shuffle", (gravity, least, most) => {
  const rates = seeds(200).map(
    (seed) => rate(generateBoard({ seed, gravity }), { games: 10, seed }).winRate,
  );
  expect(mean(rates)).toBeGreaterThan(least);
  expect(mean(rates)).toBeLessThan(most);
});

describe("the fills", () => {
  const deals = (fill) => seeds(1000).map((seed) => [...countsOf({ seed, fill }).values()]);

  test("even deals every kind, within one pair of the others", () => {
    const counts = [...countsOf({ seed: 1, kinds: 25 }).values()];
    expect([counts.length, Math.min(...counts), Math.max(...counts)]).toEqual([25, 4, 6]);
  });

  test("mirror leaves a kind out as often as 72 free draws do", () => {
    const missing = mean(deals("mirror").map((counts) => 36 - counts.length));
    expect(missing).toBeCloseTo(36 * (35 / 36) ** 72, 0);
  });

  test("tail completes every odd count, even past a kind that was never drawn", () => {
    const all = deals("tail");
    expect(all.flat().filter((count) => count % 2 === 1)).toEqual([]);
    expect(all.filter((counts) => counts.length < 36).length).toBeGreaterThan(700);
  });

  test("tail gives about half of its 36 spare places to one kind, which already had 3.5", () => {
    expect(mean(deals("tail").map((counts) => Math.max(...counts)))).toBeCloseTo(21.5, 0);
  });

  test("solvable changes the places, never the counts", () => {
    const board = generateBoard({ seed: 5, fill: "tail" });
    expect(countKinds(board.cells)).toEqual(countsOf({ seed: 5, fill: "tail" }));
  });

  test("a plain shuffle has no solution, and makes each arrangement equally often", () => {
    const boards = seeds(3000).map((seed) =>
      generateBoard({ seed, rows: 2, cols: 2, kinds: 2, solvable: false }),
    );
    const times = [...countKinds(boards.map(({ cells }) => Number(cells.join("")))).values()];
    expect(boards[0]).not.toHaveProperty("solution");
    expect(times).toHaveLength(6);
    for (const count of times) expect(Math.abs(count - 500)).toBeLessThan(70);
  });

  test("kindPool draws different kinds from board to board", () => {
    const kinds = seeds(100).map((seed) => [
      ...countsOf({ seed, rows: 2, cols: 4, kinds: 3, kindPool: 9 }).keys(),
    ]);
    expect(kinds.every((drawn) => drawn.length === 3)).toBe(true);
    expect([...new Set(kinds.flat())].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });
});

test("a drawn shape sets the size, and keepShape makes its gaps holes", () => {
  const shape = ["o.#", "ooo"];
  expect(generateBoard({ shape, kinds: 1 }).cells).toEqual([1, 0, -1, 1, 1, 1]);
  expect(generateBoard({ shape, kinds: 1, keepShape: true }).cells).toEqual([1, -2, -1, 1, 1, 1]);
});

test("seeds: a number is its text, and one that is chosen is recorded", () => {
  expect(generateBoard({ seed: 7 })).toEqual(generateBoard({ seed: "7" }));
  expect(generateBoard({ seed: "007" }).cells).not.toEqual(generateBoard({ seed: 7 }).cells);
  const board = generateBoard({ gravity: "merge", shape: "heart", difficulty: 0.3 });
  expect(generateBoard({ ...board.options, seed: board.seed })).toEqual(board);
});

test("the pin changes no level", () => {
  expect(generateBoard({ seed: 1, generator: 2 })).toEqual(generateBoard({ seed: 1 }));
});

test.each([
  [{ generator: 1 }, "invalid-input", /pathloom upgrade/],
  [{ rows: 5, cols: 5 }, "impossible", /5 × 5 is 25 cells, and tiles go in pairs: change a side/],
  [{ kinds: 73 }, "impossible", /lower kinds to 72/],
  [{ kinds: 9, kindPool: 8 }, "impossible", /raise kindPool to 9/],
  [{ shape: ["ooo"] }, "impossible", /has 3 tiles/],
  [{ shape: ["o###", "##o#", "####"] }, "impossible", /cell 0 \(row 0, col 0\)/],
  [{ shape: ["ooo#.", "###o#", "..###"] }, "impossible", /walls shut cell/],
  [{ shape: ["o.###", "#..##", "##..o"], border: false }, "impossible", /no partner .* cell/],
  [{ shape: ["oo", "o"] }, "invalid-input", /pad the shorter row/],
  [{ shape: ["oo"], rows: 3 }, "invalid-input", /leave rows out/],
  [{ shape: "hart" }, "invalid-input", /did you mean "heart"/],
  [{ colums: 4 }, "invalid-input", /did you mean "cols"/],
  [{ rows: Number.NaN }, "invalid-input", /rows must be a whole number from 1 to 100, got NaN/],
  [{ rows: 2.5 }, "invalid-input", /got 2.5/],
  [{ seed: 0.5 }, "invalid-input", /seed must be text or a whole number/],
  [{ difficulty: 0.5, winRate: 0.5 }, "invalid-input", /give only one/],
  [{ difficulty: 0.5, solvable: false }, "invalid-input", /give only one/],
  [{ cols: 101 }, "too-large", /from 1 to 100/],
  [{ seed: "x".repeat(1025) }, "too-large", /1024 characters/],
])("bad options are refused with a way out (%#)", (options, code, message) => {
  expectRefusal(() => generateBoard(options), code, message);
});
