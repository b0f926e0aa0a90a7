import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, drawBoard } from "../../../test/draw.ts";
import { expectRefusal, frozen, seeds } from "../../../test/expectations.ts";
import { fixtureLines } from "../../../test/fixture.ts";
import { clears, isWinnable } from "../../../test/oracles/board.ts";
import { checkBoard, generateBoard, solve } from "./index.ts";

test("agrees with brute force on any small board", () => {
  const property = fc.property(anyBoard(4, 5), (board) => {
    const { verdict, solution } = solve(frozen(board));
    expect(verdict).toBe(isWinnable(board) ? "solvable" : "unsolvable");
    if (verdict === "solvable") expect(clears(board, solution)).toBe(true);
  });
  fc.assert(property, { numRuns: 1500 });
});

test.each(fixtureLines("board-verdicts.jsonl"))(
  "a full board that is $expected under $gravity",
  ({ expected, ...board }) => {
    const { verdict, solution } = solve(board);
    expect(verdict).toBe(expected);
    if (solution) expect(clears(board, solution)).toBe(true);
  },
);

test.each([
  ["AAA.", {}, /kind 1 has an odd count: 3 tiles/],
  ["AB BA", {}, /no first move/],
])("gives a simple reason: %s", (picture, rules, reason) => {
  expect(solve(drawBoard(picture, rules))).toMatchObject({
    verdict: "unsolvable",
    reason: expect.stringMatching(reason),
  });
});

test("walls that part the two tiles of a kind are named", () => {
  expect(solve(drawBoard("AAB#BCC", { border: false })).reason).toMatch(/walls shut cell 2 /);
});

test("a spent budget is undecided, never a guess", () => {
  const { solution, ...board } = generateBoard({ seed: 1, gravity: "down" });
  expect(solve(board, { budget: 5 })).toEqual({ verdict: "undecided", steps: 5 });
  expectRefusal(() => solve(board, { budget: -1 }), "invalid-input", /budget must be/);
});

test("a stored solution is not trusted", () => {
  const board = drawBoard("AB BA", {
    solution: [
      { a: 0, b: 3 },
      { a: 1, b: 2 },
    ],
  });
  expect(solve(board).verdict).toBe("unsolvable");
  expect(checkBoard(board).map(({ code }) => code)).toEqual(["bad-solution", "unsolvable"]);
});

test("5,000 moves deep, the stack holds", () => {
  const board = {
    rows: 100,
    cols: 100,
    cells: seeds(10_000).map((cell) => 1 + (cell >> 1)),
    gravity: "left",
  };
  expect(solve(board).solution).toHaveLength(5000);
});

test("checkBoard passes a good board, and reports one that is malformed or undecided", () => {
  const { solution, ...board } = generateBoard({ seed: 1 });
  expect(checkBoard({ ...board, solution })).toEqual([]);
  expect(checkBoard(board)).toEqual([]);
  expect(checkBoard({ ...board, solution: solution.slice(0, -1) })[0].message).toMatch(/leaves 2/);
  expect(checkBoard({ ...board, gravity: "down" }, { budget: 1 })[0].code).toBe("undecided");
  expect(checkBoard({ rows: 1 })[0].code).toBe("malformed");
});
