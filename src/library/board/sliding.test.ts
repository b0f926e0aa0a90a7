import { expect, test } from "vitest";
import { drawBoard } from "../../../test/draw.ts";
import { expectRefusal, seeds } from "../../../test/expectations.ts";
import { mixedBoard } from "../../../test/mixed-boards.ts";
import { afterMove, clears, isWinnable, legalMoves } from "../../../test/oracles/board.ts";
import { BoardGame, listMoves, reshuffle, solve } from "./index.ts";

const ROW = { rows: 1, cols: 7, cells: [1, 0, 2, 3, 0, 2, 1] };

test.each([
  [{ ...ROW, gravity: "left" }, [2, 5], [1, 3, 1, 0, 0, 0, 0]],
  [{ ...ROW, gravity: "left", settle: "shift" }, [2, 5], [1, 0, 3, 0, 1, 0, 0]],
  [{ ...ROW, gravityMap: ["<<<<<<<"], settle: "shift" }, [2, 5], [1, 0, 3, 0, 1, 0, 0]],
  [{ ...ROW, gravityMap: [">>.<>><"] }, [2, 5], [0, 1, 0, 3, 0, 0, 1]],
  [
    { ...ROW, gravity: "left", settle: "shift", under: [0, 0, 3, 0, 0, 0, 0] },
    [2, 5],
    [1, 0, 3, 3, 0, 1, 0],
  ],
])("%j after the move %j", (board, [a, b], cells) => {
  const game = new BoardGame(board);
  game.play(a, b);
  expect(game.board.cells).toEqual(cells);
  expect(afterMove(board, { a, b }).cells).toEqual(cells);
});

test.each([
  ["down", "vvvvv vvvvv vvvvv"],
  ["split-vertical", "^^^^^ vvvvv vvvvv"],
  ["merge-horizontal", ">><<< >><<< >><<<"],
  ["shear-horizontal", "<<<<< >>>>> >>>>>"],
  ["shear-vertical", "vv^^^ vv^^^ vv^^^"],
])("%s is the drawing %s", (gravity, arrows) => {
  const board = drawBoard("AB.CA .BCDD EE#FF");
  for (const { a, b } of legalMoves(board)) {
    const named = new BoardGame({ ...board, gravity });
    const drawn = new BoardGame({ ...board, gravityMap: arrows.split(" ") });
    expect(drawn.play(a, b)).toEqual(named.play(a, b));
  }
});

test("the solver agrees with exhaustive search under drawn and shifting gravity", () => {
  const verdicts = seeds(400).map((seed) => {
    const board = mixedBoard(seed);
    const { verdict, solution } = solve(board);
    expect(verdict).toBe(isWinnable(board) ? "solvable" : "unsolvable");
    if (solution) expect(clears(board, solution)).toBe(true);
    return verdict;
  });
  expect(new Set(verdicts).size).toBe(2);
});

test.each([
  [{}, 1],
  [{ gravity: "down", settle: "pack" }, 1],
  [{ gravitySequence: ["down", "up"], frozen: [3] }, 2],
  [{ gravity: "down", settle: "shift" }, 3],
  [{ gravityMap: ["v<", ".."] }, 3],
  [{ gravityMap: ["v<", ".."], frozen: [3] }, 3],
])("a board with %j, and its save, are version %i", (rules, version) => {
  const board = { ...drawBoard("AA BB"), ...rules };
  const game = new BoardGame(board);
  const saved = game.save();
  const written = [game.board, reshuffle(board, { seed: 1 }), saved, saved.board];
  expect(written.map((each) => each.version)).toEqual([version, version, version, version]);
  expect("settle" in game.board).toBe(rules.settle === "shift");
});

test.each([1, 2])(
  "in a board of version %i, other uses of those names are the game's own",
  (version) => {
    const game = new BoardGame({
      ...ROW,
      version,
      gravity: "left",
      gravityMap: ["LLL"],
      settle: 7,
    });
    game.play(2, 5);
    expect(game.board).toMatchObject({ version: 1, cells: [1, 3, 1, 0, 0, 0, 0] });
  },
);

test.each([{ gravityMap: ["<<<<<<<"] }, { gravity: "left", settle: "shift" }])(
  "%j holds when it is added to a board that says version 1",
  (rules) => {
    const game = new BoardGame({ ...ROW, version: 1, ...rules });
    game.play(2, 5);
    const { cells } = afterMove({ ...ROW, ...rules }, { a: 2, b: 5 });
    expect(game.board).toMatchObject({ version: 3, cells });
  },
);

test.each([
  [{ gravityMap: ["vv", "vv"], gravity: "down" }, /gravityMap and gravity both/],
  [{ gravityMap: ["vv", "vv"], gravitySequence: ["none"] }, /gravityMap and gravitySequence both/],
  [{ gravityMap: ["vv"] }, /each of the board's 2, and has 1/],
  [{ gravityMap: ["vv", "v"] }, /gravityMap\[1\] has 1 cell, and a row of the board has 2/],
  [{ gravityMap: ["vv", "v↓"] }, /gravityMap\[1\] has "↓"/],
  [{ gravityMap: "vv" }, /gravityMap must be a list/],
  [{ gravity: "merge", settle: "shift" }, /merge packs the board twice/],
  [{ gravitySequence: ["up", "split"], settle: "shift" }, /split packs the board twice/],
  [{ settle: "shfit" }, /did you mean "shift"/],
])("%j is refused", (rules, message) => {
  expectRefusal(() => listMoves({ ...drawBoard("AA BB"), ...rules }), "invalid-input", message);
});
