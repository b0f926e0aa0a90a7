import { describe, expect, test } from "vitest";
import { expectRefusal, mean, seeds } from "../../../test/expectations.ts";
import { GRAVITIES } from "../../../test/gravities.ts";
import { bestPath, clears, distance, isWinnable, legalMoves } from "../../../test/oracles/board.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { boardOptions, drawDifficulty } from "../../../test/soak/draw/board.ts";
import { diceFor } from "../../../test/soak/draw/dice.ts";
import { checkAsAsked, judgeBoard } from "../../../test/soak/judge/board.ts";
import { allTiles } from "../../../test/soak/judge/position.ts";
import * as pathloom from "./index.ts";

const { checkBoard, findPath, generateBoard, listMoves, solve } = pathloom;

describe("generating", () => {
  test("any mix gives a winnable board with just what was asked for", () => {
    const refusals = seeds(1500).filter((seed) => {
      const dice = diceFor(seed);
      const style = { tune: seed % 7 === 0 ? drawDifficulty : undefined };
      const options = boardOptions(dice, seed % 100 === 0 ? 24 : [4, 6, 10][seed % 3], style);
      return judgeBoard(pathloom, options, dice).refusal;
    });
    expect(refusals.length).toBeLessThan(50);
  });

  test("8 × 10 with up to eight of each obstacle never gives up", () => {
    for (const seed of seeds(400)) {
      const { whole, chance, oneOf } = drawing(seed);
      const [walls, gaps, ice] = seed % 2 ? [8, 8, 8] : [whole(0, 8), whole(0, 8), whole(0, 8)];
      const options = {
        ...{
          seed,
          rows: 8,
          cols: 10,
          walls,
          gaps,
          ice,
          partners: chance(0.5),
          border: chance(0.5),
        },
        stacks: 8 - ((walls + gaps) % 2),
        gravitySequence: [oneOf(GRAVITIES), oneOf(GRAVITIES)].slice(0, whole(1, 2)),
      };
      checkAsAsked(generateBoard(options), options);
    }
  });

  test.each([
    { stacks: 48 },
    { stacks: 48, gravity: "merge", difficulty: 0.2 },
    { ice: 46 },
    { ice: 36, gravity: "down" },
    { walls: 20 },
    { walls: 18, border: false, gravity: "left" },
    { cols: 9, walls: 3, gaps: 5, symmetry: "mirror" },
    { walls: 4, ice: 6, stacks: 6, partners: true, winRate: 0.5, gravity: "down" },
    { walls: 4, ice: 6, stacks: 6, partners: true, solvable: false },
  ])("6 × 8 with %j", (extra) => {
    for (const seed of seeds(5)) {
      const options = { seed, rows: 6, cols: 8, ...extra };
      checkAsAsked(generateBoard(options), options);
    }
  });

  test("couples of names become kinds 2k − 1 and 2k", () => {
    const partners = [
      ["cat", "猫"],
      ["dog", "狗"],
      ["2 + 2", "4"],
    ];
    const board = generateBoard({ seed: 1, rows: 2, cols: 3, partners });
    expect(board.names).toEqual(partners.flat());
    expect([...board.cells].sort()).toEqual([1, 2, 3, 4, 5, 6]);
    expect(generateBoard({ ...board.options, seed: 1 })).toEqual(board);
  });

  test("useKinds names the very kinds", () => {
    const board = generateBoard({ seed: 1, rows: 4, cols: 4, useKinds: [40, 7, 2_000_000_000] });
    expect(new Set(board.cells)).toEqual(new Set([7, 40, 2_000_000_000]));
    expect(generateBoard({ ...board.options, seed: 1 })).toEqual(board);
  });

  test("a shape of numbers is the same as its drawing", () => {
    const shape = [
      [5, 1, -1, 1],
      [1, 0, 1, 9],
    ];
    const { cells } = generateBoard({ seed: 1, shape: ["oo#o", "o.oo"] });
    expect(generateBoard({ seed: 1, shape }).cells).toEqual(cells);
  });

  test.each([
    [{ walls: 1 }, "impossible", /15 tiles.*change walls by one/],
    [{ walls: 8, gaps: 8 }, "impossible", /take 16 of the shape's 16 cells/],
    [{ stacks: 18 }, "impossible", /only 16 cells with a tile/],
    [{ ice: 15 }, "impossible", /lower it to 14/],
    [{ walls: 1, gaps: 1, symmetry: "mirror" }, "impossible", /walls is odd/],
    [
      { shape: ["ooo.", "ooo.", "ooo.", "oo.o"], walls: 10, symmetry: "mirror" },
      "impossible",
      /only 8/,
    ],
    [{ gravity: "up", gravitySequence: ["down", "up"] }, "invalid-input", /begins with down/],
    [{ gravitySequence: [] }, "invalid-input", /at least one item/],
    [{ partners: [["one"]] }, "invalid-input", /partners\[0\] must be two names/],
    [{ partners: [["a", "b"]], kinds: 2 }, "impossible", /needs 2 couples, and partners has 1/],
    [
      {
        partners: [
          ["big", "大"],
          ["large", "大"],
        ],
      },
      "invalid-input",
      /"大" is in partners\[0\] and/,
    ],
    [{ partners: true, kindPool: 2e9 }, "too-large", /couples are numbered up to/],
    [{ useKinds: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, "impossible", /useKinds names 9 kinds/],
    [{ useKinds: [3, 3] }, "invalid-input", /kind 3 twice/],
    [{ useKinds: [3], kinds: 2 }, "invalid-input", /useKinds names the kinds/],
    [{ minWinRate: 0.5, winRate: 0.6 }, "invalid-input", /minWinRate and winRate/],
  ])("4 × 4 with %j is refused", (options, code, message) => {
    expectRefusal(() => generateBoard({ rows: 4, cols: 4, ...options }), code, message);
  });
});

describe("obstacles matter in play", () => {
  const boards = seeds(60).map((seed) =>
    generateBoard({ seed, ice: 12, stacks: 20, partners: true }),
  );

  test("ice is as common in each quarter of the solution, but for the first", () => {
    const quarters = [0, 0, 0, 0];
    for (const { frozen, solution } of boards) {
      for (const cell of frozen) {
        const step = solution.findIndex(({ a, b }) => a === cell || b === cell);
        quarters[Math.floor((4 * step) / solution.length)]++;
      }
    }
    for (const count of quarters.slice(1)) expect(count / (60 * 12)).toBeGreaterThan(0.18);
  });

  test("the tile beneath seldom matches the one above, nor a word its neighbour", () => {
    const couple = (kind) => Math.ceil(kind / 2);
    const alike = boards.flatMap(({ cells, under }) =>
      under.flatMap((kind, cell) => (kind ? [Number(couple(kind) === couple(cells[cell]))] : [])),
    );
    expect(mean(alike)).toBeLessThan(0.06);
    const beside = boards.flatMap((board) =>
      legalMoves({ ...board, frozen: [] }).filter(({ a, b }) => distance(board, a, b) === 1),
    );
    expect((2 * beside.length) / (60 * 144)).toBeLessThan(0.12);
  });
});

describe("judging", () => {
  test("the solver agrees with exhaustive search on small shuffles with every mix", () => {
    const verdicts = { solvable: 0, unsolvable: 0 };
    for (const seed of seeds(8000)) {
      const options = { ...boardOptions(diceFor(seed), 4, { isCrowded: true }), solvable: false };
      let board: ReturnType<typeof generateBoard>;
      try {
        board = generateBoard(options);
      } catch (error) {
        expect(error.code).toBe("impossible");
        continue;
      }
      if (allTiles(board).length > 18) continue;
      const { verdict, solution } = solve(board);
      const isRight = isWinnable(board) ? clears(board, solution ?? []) : verdict === "unsolvable";
      if (!isRight) expect.unreachable(`${verdict}: ${JSON.stringify(board)}`);
      verdicts[verdict]++;
    }
    expect(verdicts.solvable).toBeGreaterThan(2000);
    expect(verdicts.unsolvable).toBeGreaterThan(300);
  });

  test("paths and moves respect ice and partners", () => {
    for (const seed of seeds(20)) {
      const board = generateBoard({
        seed,
        rows: 3,
        cols: 4,
        kinds: 2,
        ice: 3,
        partners: seed % 2 === 0,
      });
      expect(listMoves(board)).toEqual(legalMoves(board));
      for (const a of seeds(12)) {
        for (const b of seeds(a))
          expect(findPath(board, a, b) !== null).toBe(bestPath(board, a, b) !== null);
      }
      expect(allTiles(board)).toHaveLength(12);
    }
  });

  test.each([
    { cells: [1, 0], under: [1, 0] },
    { cells: [1, 1], frozen: [0] },
  ])("no reshuffle mends %j", (fields) => {
    expectRefusal(
      () => pathloom.reshuffle({ rows: 1, cols: 2, ...fields }),
      "impossible",
      /fewer than two/,
    );
  });

  test("says why partners cannot all go", () => {
    const board = { rows: 1, cols: 4, cells: [1, 2, 1, 1], match: "partner", names: ["cat", "猫"] };
    expect(solve(board).reason).toBe('kind "cat" has 3 tiles, and its partner "猫" has 1');
  });

  test.each([
    [{ frozen: [2] }, /frozen names cell 2 .*holds no tile/],
    [{ frozen: [3] }, /frozen names cell 3 /],
    [{ under: [1, 1] }, /under has 2 values/],
    [{ under: [0, 0, 1] }, /under names cell 2/],
    [{ version: 4 }, /newer than this release/],
  ])("a board with %j is malformed", (fields, message) => {
    const [problem] = checkBoard({ rows: 1, cols: 3, cells: [1, 1, 0], ...fields });
    expect(problem).toMatchObject({ code: "malformed", message: expect.stringMatching(message) });
  });

  test("recorded options may be the empty list that some languages write for {}", () => {
    expect(checkBoard({ rows: 1, cols: 2, cells: [1, 1], options: [] })).toEqual([]);
  });

  test("in a board of version 1, a field with a newer name is the game's own", () => {
    const board = {
      version: 1,
      rows: 1,
      cols: 2,
      cells: [1, 1],
      frozen: "until level 9",
      match: 3,
    };
    expect(checkBoard(board)).toEqual([]);
  });
});
