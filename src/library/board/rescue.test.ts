import { expect, test } from "vitest";
import { drawBoard } from "../../../test/draw.ts";
import { expectRefusal, seeds } from "../../../test/expectations.ts";
import { fixtureJson } from "../../../test/fixture.ts";
import { clears, countKinds } from "../../../test/oracles/board.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { borrowEnding } from "../../kernel/board/game/rescue/ending.ts";
import { boardOf, gridOf } from "../../kernel/board/options/stored.ts";
import { Random } from "../../kernel/core/random.ts";
import { BoardGame, generateBoard, reshuffle } from "./index.ts";

const MIX = { rows: 6, cols: 8, walls: 8, ice: 8, stacks: 8, partners: true };
const tilesOf = (board) => countKinds([...board.cells, ...(board.under ?? [])]);

function careless(board, seed, mostMoves = Infinity) {
  const game = new BoardGame(board);
  const dice = drawing(seed);
  for (let left = mostMoves; left > 0 && game.status === "playing"; left--) {
    const moves = game.moves();
    const { a, b } = moves[dice.whole(0, moves.length - 1)];
    game.play(a, b);
  }
  return game;
}

/** Rescues a game, checks all that a rescue promises, and returns its change and its saved step. */
function rescued(game, means = "rescue") {
  const before = game.board;
  const change = game[means]();
  const saved = game.save();
  const step = saved.history.at(-1);
  expect(clears(game.board, step.solution)).toBe(true);
  expect(tilesOf(game.board)).toEqual(tilesOf(before));
  expect(saved.version).toBe(
    step.action === "rescue" ? Math.max(2, saved.board.version) : saved.board.version,
  );
  const resumed = BoardGame.restore(JSON.parse(JSON.stringify(saved)));
  resumed.undo();
  expect(resumed.board).toEqual(before);
  expect(resumed.save().version).toBe(saved.version);
  expect(resumed.redo()).toEqual(change);
  expect(resumed.tiles).toEqual(game.tiles);
  return { change, step };
}

test.each([
  {},
  { gravity: "down" },
  { gravity: "merge" },
  { rows: 8, cols: 10, walls: 16 },
  { ...MIX, gravityMap: Array(6).fill("vv.<<>^^"), settle: "shift" },
  { walls: 8, ice: 12, stacks: 20 },
  { ...MIX, border: false },
  { ...MIX, gravitySequence: ["down", "left"] },
])("the median careless dead end of %j takes at most four tiles moved", (options) => {
  const moved = seeds(40)
    .map((seed) => careless(generateBoard({ seed, ...options }), seed))
    .filter((game) => game.status === "stuck")
    .map((game) => rescued(game).change.slides.length)
    .sort((a, b) => a - b);
  expect(moved.length).toBeGreaterThan(4);
  expect(moved[moved.length >> 1]).toBeLessThanOrEqual(4);
});

test("a swap is saved as a reshuffle, which every version of a save has", () => {
  const { change, step } = rescued(new BoardGame(drawBoard("AB BA")));
  expect([change.slides.length, step.action]).toEqual([2, "reshuffle"]);
});

test("where walls let no arrangement be won, a tile goes to another cell", () => {
  const game = BoardGame.restore(fixtureJson("playing/wall-dead-end.save.json"));
  expectRefusal(() => reshuffle(game.board), "impossible", /no arrangement/);
  const { change, step } = rescued(game);
  expect(step.action).toBe("rescue");
  expect(change.slides.length).toBeLessThanOrEqual(2);
});

test("a reshuffle works at every dead end among walls", () => {
  const actions = seeds(150)
    .map((seed) => careless(generateBoard({ seed, rows: 8, cols: 6, walls: 8 }), seed))
    .filter((game) => game.status === "stuck")
    .map((game) => rescued(game, "reshuffle").step.action);
  expect(new Set(actions)).toEqual(new Set(["reshuffle", "rescue"]));
});

test("a lone stack is taken apart, and ice that nothing can reach thaws", () => {
  const stack = rescued(new BoardGame(drawBoard("A..", { under: [1, 0, 0] })));
  expect(stack.change.uncovered).toEqual([{ id: 3, kind: 1, cell: 0 }]);
  const ice = rescued(new BoardGame(drawBoard("A.A", { frozen: [2] })));
  expect(ice.change).toMatchObject({ slides: [], thawed: [{ id: 2, kind: 1, cell: 2 }] });
});

test("a position that is not lost is left alone, and no step is taken", () => {
  const { solution, ...board } = generateBoard({ seed: 1, gravity: "down" });
  for (const game of [new BoardGame(board), new BoardGame(drawBoard(".."))]) {
    expect(game.rescue()).toMatchObject({ slides: [], removed: [], status: game.status });
    expect(game.canUndo).toBe(false);
  }
});

test("a board that could never be won may be refused", () => {
  expectRefusal(() => new BoardGame(drawBoard("AAA")).rescue(), "impossible", /odd/);
  const walled = new BoardGame(drawBoard("A#A", { border: false }));
  expectRefusal(() => walled.rescue(), "impossible", /no arrangement/);
});

test("the last resort works from any position, with or without a stored solution", () => {
  for (const seed of seeds(24)) {
    const start = generateBoard({ seed, ...MIX, gravitySequence: ["merge", "left", "none"] });
    const { board } = careless(start, seed, seed);
    const known = seed % 2 === 0 ? start : { ...start, solution: undefined };
    const { grid, solution } = borrowEnding(gridOf(board), known, new Random("", "test"));
    const ending = boardOf(grid);
    expect(clears(ending, solution)).toBe(true);
    expect([tilesOf(ending), ending.gravity]).toEqual([tilesOf(board), board.gravity]);
  }
});
