import { describe, expect, test } from "vitest";
import { mean, refusalOf, seeds } from "../../../test/expectations.ts";
import { GRAVITIES } from "../../../test/gravities.ts";
import { clears, scanningEffort } from "../../../test/oracles/board.ts";
import { dice } from "../../../test/oracles/dice.ts";
import { checkAsAsked } from "../../../test/soak/judge/board.ts";
import { generateBoard, rate, reshuffle } from "./index.ts";

const effortOf = (board) => rate(board, { player: "scanning", games: 40 }).effort;
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

function plainEffort(board, games) {
  const random = dice(games);
  return mean(seeds(games).map(() => scanningEffort(board, random)));
}

describe("the scanning player", () => {
  test("pays the tiles in view over the weights of the legal pairs", () => {
    // Two pairs at a distance of 1 cost 4 / 2, and then one costs 2 / 1.
    expect(effortOf({ rows: 1, cols: 4, cells: [1, 1, 2, 2] })).toBe(2);
    // One pair 3 apart costs 2 / (1/3), twice, as the stacks count once.
    expect(effortOf({ rows: 1, cols: 4, cells: [1, 0, 0, 1], under: [2, 0, 0, 2] })).toBe(6);
    expect(rate({ rows: 1, cols: 2, cells: [1, 1] })).not.toHaveProperty("effort");
  });

  test.each([
    [{ rows: 4, cols: 6 }, 300],
    [{ rows: 4, cols: 6, gravity: "merge", ice: 4, stacks: 6, partners: true }, 300],
    // So many matches that the legal ones are sampled.
    [{ rows: 10, cols: 12, kinds: 2 }, 6],
  ])("agrees with a plain one on %j", (options, games) => {
    const board = generateBoard({ seed: 1, ...options });
    const { effort } = rate(board, { player: "scanning", games: 4 * games });
    expect(Math.abs(effort / plainEffort(board, games) - 1)).toBeLessThan(0.08);
  });
});

describe("difficulty", () => {
  test.each([
    [8, 18, 180],
    [10, 6, 30],
  ])(
    "at %i × %i, means one effort under every gravity, from 4 or less to %i",
    (rows, cols, top) => {
      const medians = [0, 0.5, 1].map((difficulty) => {
        const boards = GRAVITIES.flatMap((gravity, at) =>
          seeds(4).map((seed) =>
            generateBoard({ seed: `${at}/${seed}`, rows, cols, gravity, difficulty }),
          ),
        );
        const efforts = boards.map(effortOf);
        const usual = median(efforts);
        const near = efforts.filter((effort) => Math.abs(effort / usual - 1) <= 0.25);
        expect(near.length / efforts.length, `difficulty ${difficulty}`).toBeGreaterThanOrEqual(
          0.9,
        );
        expect(clears(boards[47], boards[47].solution)).toBe(true);
        return usual;
      });
      expect(medians[0]).toBeLessThanOrEqual(4);
      expect(medians[2]).toBeGreaterThanOrEqual(top);
      expect(Math.abs(medians[1] / Math.sqrt(medians[0] * medians[2]) - 1)).toBeLessThan(0.1);
    },
  );

  const OBSTACLES = { walls: 8, ice: 12, stacks: 20 };
  test.each([
    { ...OBSTACLES, gravitySequence: ["down", "left"] },
    { ...OBSTACLES, gravity: "merge" },
    { gravitySequence: ["down", "left", "up", "right"] },
    { walls: 7, ice: 12, stacks: 21, gravitySequence: ["up", "right"], partners: true },
    { walls: 6, gaps: 4, symmetry: "mirror", gravitySequence: ["split", "left"] },
  ])("where tiles tumble, effort rises from 10 or less, and is as recorded: %j", (options) => {
    const efforts = [0, 0.25, 0.5].map((difficulty) => {
      const boards = seeds(3).map((seed) => generateBoard({ seed, difficulty, ...options }));
      return boards.map((board) => {
        checkAsAsked(board, options);
        const { effort } = rate(board, { player: "scanning", games: 600 });
        expect(Math.abs(board.rating.effort / effort - 1)).toBeLessThanOrEqual(0.25);
        return effort;
      });
    });
    expect(Math.max(...efforts[0])).toBeLessThanOrEqual(10);
    expect(Math.max(...efforts[0])).toBeLessThan(Math.min(...efforts[1]));
    expect(Math.max(...efforts[1])).toBeLessThan(Math.min(...efforts[2]));
  });

  test.each([1, 2, 3])(
    "odd walls and gaps on each side leave seed %i easy under shears",
    (seed) => {
      const gravitySequence = ["shear-vertical", "shear-horizontal"];
      const options = { walls: 6, gaps: 6, symmetry: "mirror", gravitySequence };
      const board = generateBoard({ seed, difficulty: 0, ...options });
      checkAsAsked(board, options);
      expect(rate(board, { player: "scanning", games: 600 }).effort).toBeLessThanOrEqual(10);
    },
  );

  test("the plain player finds an easy board easy under a turning gravity", () => {
    const options = { ...OBSTACLES, gravitySequence: ["down", "left"], difficulty: 0 };
    expect(plainEffort(generateBoard({ seed: 1, ...options }), 4)).toBeLessThanOrEqual(10);
  });

  test("the plain player finds the effort that a board records", () => {
    const ratios = seeds(8).map((seed) => {
      const board = generateBoard({
        seed,
        rows: 10,
        cols: 6,
        difficulty: 0.6,
        gravity: GRAVITIES[seed],
      });
      return plainEffort(board, 10) / board.rating.effort;
    });
    expect(Math.abs(mean(ratios) - 1)).toBeLessThan(0.12);
  });

  test.each(["none", "down", "split"])(
    "under %s every seed gives another layout at 0",
    (gravity) => {
      const pattern = ({ cells }) =>
        cells.map((kind, cell) => Number(kind === cells[cell + 1])).join("");
      const layouts = seeds(20).map((seed) =>
        pattern(generateBoard({ seed, gravity, difficulty: 0 })),
      );
      expect(new Set(layouts).size).toBe(20);
    },
  );

  test.each([
    { rows: 4, cols: 4 },
    { rows: 8, cols: 10, kinds: 4 },
    { rows: 8, cols: 10, kinds: 40 },
    { rows: 9, cols: 9, shape: "ring" },
    { rows: 8, cols: 10, walls: 8, ice: 8, stacks: 8, fill: "tail" },
  ])("effort rises along the scale with %j", (options) => {
    const efforts = [0, 0.5, 1].map((difficulty) =>
      mean(seeds(5).map((seed) => effortOf(generateBoard({ seed, difficulty, ...options })))),
    );
    expect(efforts[1] / efforts[0]).toBeGreaterThan(1.15);
    expect(efforts[2] / efforts[1]).toBeGreaterThan(1.15);
  });

  test("is never an error, however little it can do", () => {
    for (const options of [
      { rows: 1, cols: 2 },
      { rows: 2, cols: 2, kinds: 1 },
      { shape: ["o#o", "...", "o#o"] },
    ]) {
      for (const difficulty of [0, 1]) {
        const board = generateBoard({ seed: 1, difficulty, ...options });
        expect(clears(board, board.solution)).toBe(true);
      }
    }
  });

  test("a reshuffle keeps it, unless it is given another", () => {
    const board = generateBoard({ seed: 1, difficulty: 0.1 });
    expect(effortOf(reshuffle(board, { seed: 1 }))).toBeLessThan(8);
    expect(effortOf(reshuffle(board, { seed: 1, difficulty: 0.9 }))).toBeGreaterThan(90);
  });
});

describe("traps", () => {
  test.each(GRAVITIES)("at difficulty 0.3 a floor of 0.7 is met under %s", (gravity) => {
    const board = generateBoard({
      seed: 1,
      rows: 10,
      cols: 6,
      gravity,
      difficulty: 0.3,
      minWinRate: 0.7,
    });
    expect(rate(board, { games: 600 }).winRate).toBeGreaterThanOrEqual(0.7);
    expect(Math.abs(effortOf(board) / 7.9 - 1)).toBeLessThan(0.35);
  });

  test("a low floor is met on a board too large for many games", () => {
    const board = generateBoard({ seed: 1, rows: 60, cols: 60, kinds: 20, minWinRate: 0.1 });
    expect(board.rating.winRate).toBeGreaterThan(0.1);
  });

  test.each([
    {
      seed: 15,
      rows: 6,
      cols: 10,
      walls: 12,
      stacks: 10,
      gravitySequence: ["up", "none", "right"],
    },
    { seed: 277, rows: 9, cols: 7, walls: 12, gaps: 3, ice: 22, stacks: 8, gravity: "split" },
  ])("walls and stacks are placed anew until they allow a floor: %j", (options) => {
    const board = generateBoard({ ...options, keepShape: true, minWinRate: 0.6 });
    checkAsAsked(board, { ...options, keepShape: true });
    expect(rate(board, { games: 600 }).winRate).toBeGreaterThanOrEqual(0.6);
  });

  test("one kind sets no traps, and is refused a win rate at once", () => {
    for (const [seed, gravity] of GRAVITIES.entries()) {
      const options = { seed, rows: 3, cols: 4, kinds: 1, gravity, border: false };
      const variety = { gaps: 2, keepShape: seed % 2 === 0, partners: seed % 3 > 0 };
      expect(rate(generateBoard({ ...options, ...variety }), { games: 50 }).winRate).toBe(1);
      expect(
        refusalOf(() => generateBoard({ ...options, ...variety, winRate: 0.9 })),
      ).toMatchObject({
        code: "impossible",
        reason: "one-kind",
      });
    }
    expect(generateBoard({ seed: 1, rows: 2, cols: 2, winRate: 1 }).rating.winRate).toBe(1);
  });

  test("pairs alone set no traps where nothing slides", () => {
    expect(refusalOf(() => generateBoard({ kinds: 72, winRate: 0.5 })).reason).toBe("no-traps");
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

  test.each([
    { rows: 12, cols: 8, difficulty: 0.7, minWinRate: 0.7 },
    { rows: 10, cols: 6, difficulty: 0.8, minWinRate: 0.8 },
  ])("a floor that few deals meet is met for every seed: %j", (options) => {
    for (const seed of seeds(12)) {
      const board = generateBoard({ seed, gravity: "down", ...options });
      expect(clears(board, board.solution)).toBe(true);
      expect(rate(board, { games: 1000 }).winRate).toBeGreaterThanOrEqual(options.minWinRate);
    }
  });

  test("a floor out of reach is refused with the range found", () => {
    const options = {
      ...{ rows: 12, cols: 18, walls: 20, stacks: 60, gravitySequence: ["down", "left", "up"] },
      ...{ border: false, difficulty: 1, minWinRate: 0.99 },
    };
    const error = refusalOf(() => generateBoard({ seed: 1, ...options }));
    expect(error).toMatchObject({ code: "gave-up", fields: [["minWinRate"], ["difficulty"]] });
    expect(error.message).toMatch(/ran from about 0\.\d\d to 0\.\d\d/);
  });

  test.each([
    [{ gravity: "split" }, 0.1],
    [{ gravity: "split-vertical" }, 0.1],
    [{ fill: "mirror" }, 0.1],
    [{ fill: "tail" }, 0.1],
    [{ gravity: "merge" }, 0.9],
  ])("with %j a win rate of %f is reached", (options, winRate) => {
    const board = generateBoard({ seed: 1, winRate, ...options });
    expect(clears(board, board.solution)).toBe(true);
    expect(Math.abs(rate(board, { games: 1500 }).winRate - winRate)).toBeLessThan(0.05);
  });

  test("with no tuning, careless play wins about as often as on the shuffles that can be won", () => {
    const winRate = mean(
      seeds(500).map((seed) => rate(generateBoard({ seed }), { games: 6 }).winRate),
    );
    expect(Math.abs(winRate - 0.45)).toBeLessThan(0.05);
  });
});
