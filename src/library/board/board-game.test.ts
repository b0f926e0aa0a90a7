import { describe, expect, test } from "vitest";
import { drawBoard } from "../../../test/draw.ts";
import { expectRefusal, seeds } from "../../../test/expectations.ts";
import { legalMoves } from "../../../test/oracles/board.ts";
import { BoardGame, generateBoard, rate, reshuffle } from "./index.ts";

test.each([
  [0, 0, "same-cell"],
  [0, 1, "different-kinds"],
  [0, 2, "no-path"],
  [0, 4, "no-tile"],
  [0, 5, "off-board"],
  [0, 0.5, "off-board"],
])("the move %d, %d is refused as %s", (a, b, reason) => {
  const game = new BoardGame(drawBoard("ABAB.", { border: false }));
  expect(game.play(a, b)).toEqual({ ok: false, reason, message: expect.any(String) });
  expect(game.canUndo).toBe(false);
});

test("fast taps cannot remove three tiles", () => {
  const game = new BoardGame(drawBoard("AAAA"));
  game.play(0, 1);
  expect(game.play(1, 2).reason).toBe("no-tile");
  expect(game.board.cells).toEqual([0, 0, 1, 1]);
});

test("the dead end and the hint are judged after the tiles have fallen", () => {
  const picture = "AB .. BA CC";
  const [still, falling] = ["none", "down"].map(
    (gravity) => new BoardGame(drawBoard(picture, { gravity, border: false })),
  );
  expect(still.play(6, 7).status).toBe("playing");
  expect(falling.play(6, 7).status).toBe("stuck");
  expect(falling.hint()).toEqual({ verdict: "unsolvable", move: null });
});

test.each(["none", "down", "merge"])(
  "hints alone win under %s, with no search at all",
  (gravity) => {
    const game = new BoardGame(generateBoard({ seed: 1, gravity, difficulty: 1 }));
    for (const _ of seeds(72)) {
      const { verdict, move } = game.hint({ budget: 0 });
      expect(verdict).toBe("solvable");
      game.play(move.a, move.b);
    }
    expect(game.status).toBe("won");
  },
);

test("with no plan and no budget, a hint says so and offers a legal pair", () => {
  const { solution, ...board } = generateBoard({ seed: 1, gravity: "down" });
  const game = new BoardGame(board);
  const { verdict, move } = game.hint({ budget: 0 });
  expect(verdict).toBe("undecided");
  expect(legalMoves(board)).toContainEqual(move);
  expect(game.wouldLose(move.a, move.b, { budget: 0 })).toBeUndefined();
});

test("a replay repeats a reshuffle, and a second one differs", () => {
  const [one, other] = seeds(2).map(() => new BoardGame(generateBoard({ seed: 1 })));
  expect(one.reshuffle()).toEqual(other.reshuffle());
  one.reshuffle();
  expect(one.board.cells).not.toEqual(other.board.cells);
});

test("reshuffle can be a button's handler", () => {
  const [one, other] = seeds(2).map(() => new BoardGame(generateBoard({ seed: 1 })));
  expect(one.reshuffle({ x: 3, type: "pointerdown" })).toEqual(other.reshuffle());
  expectRefusal(() => one.reshuffle({ difficulty: 2 }), "invalid-input", /difficulty/);
});

test("a reshuffle keeps the difficulty that the board was made at, unless it is given another", () => {
  const effortOf = (board) => rate(board, { player: "scanning", games: 12 }).effort;
  const easy = generateBoard({ seed: 1, rows: 6, cols: 10, difficulty: 0.1 });
  const game = new BoardGame(easy);
  game.reshuffle();
  const kept = [game.board, reshuffle(reshuffle(game.board, { seed: 1 }), { seed: 2 })];
  for (const board of kept) expect(effortOf(board)).toBeLessThan(1.5 * effortOf(easy));
  game.reshuffle({ difficulty: 0.9 });
  expect(effortOf(game.board)).toBeGreaterThan(3 * effortOf(easy));
});

describe("a damaged save is refused by name", () => {
  const game = new BoardGame(drawBoard("AABB CCDD"));
  game.play(0, 1);
  game.reshuffle();
  const saved = game.save();
  const [play, shuffle] = saved.history;

  test.each([
    [{ format: "pathloom-run" }, /format must be "pathloom-game"/],
    [{ version: 4 }, /newer than this release/],
    [{ board: { ...saved.board, rows: "2" } }, /board.rows must be/],
    [{ undone: 3 }, /undone is 3/],
    [{ cells: saved.board.cells }, /cells is not what/],
    [
      { history: [{ ...play, cells: [0, 2] }] },
      /history\[0\] cannot be replayed: .* different kinds/,
    ],
    [
      { history: [play, { ...shuffle, cells: [2, 2, 4, 5, 6, 7] }] },
      /history\[1\] .* exactly the cells/,
    ],
    ...[
      { cells: [2, 2, 4, 5, 6, 7] },
      { cells: [2, 3, 4, 5] },
      { cells: [2, 3, 4, 5, 6, 8] },
      { cells: [2, 3, 4, 5, 6, 16] },
      { frozen: [0] },
      { frozen: [3, 2] },
    ].map((damage) => [
      { history: [play, { ...shuffle, action: "rescue", ...damage }] },
      /history\[1\] .* a place of its own/,
    ]),
    [{ history: [play, { ...shuffle, solution: [] }] }, /history\[1\] .* leaves 6/],
  ])("%j", (damage, message) => {
    expectRefusal(() => BoardGame.restore({ ...saved, ...damage }), "invalid-input", message);
  });
});
