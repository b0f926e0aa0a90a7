import { expect, test } from "vitest";
import { drawBoard } from "../../../test/draw.ts";
import { expectRefusal } from "../../../test/expectations.ts";
import { BoardGame, generateBoard } from "./index.ts";

test("an edit removes, opens and adds as one step, and nothing slides", () => {
  const game = new BoardGame(drawBoard("BB# AA.", { gravitySequence: ["down", "left"] }));
  const before = game.board;
  const add = [2, 3].map((cell) => ({ cell, kind: 3 }));
  const change = game.edit({ add, open: [2], remove: [3, 4] });
  expect(change).toEqual({
    path: [],
    removed: [3, 4].map((cell) => ({ id: cell, kind: 1, cell })),
    restored: [],
    slides: [],
    added: add.map((tile, at) => ({ id: 12 + at, ...tile })),
    opened: [2],
    status: "playing",
  });
  expect(game.board).toMatchObject({ cells: [2, 2, 3, 3, 0, 0], gravity: "down" });
  expect(game.undo()).toMatchObject({
    removed: change.added,
    restored: change.removed,
    closed: [2],
  });
  expect(game.board).toEqual(before);
  expect(game.redo()).toEqual(change);
});

test("a removed tile takes its ice with it, uncovers the one beneath, and thaws none", () => {
  const game = new BoardGame(drawBoard("ABAB", { under: [3, 0, 3, 0], frozen: [0, 1] }));
  const { uncovered, thawed } = game.edit({ remove: [0, 2] });
  expect([uncovered.map(({ id }) => id), thawed]).toEqual([[4, 6], []]);
  expect(game.board).toMatchObject({ cells: [3, 2, 3, 2], frozen: [1] });
});

test("a hint still knows the way after a bomb, and a rescue mends an edit that loses", () => {
  const board = generateBoard({ seed: 1, rows: 20, cols: 20 });
  const game = new BoardGame(board);
  const { a, b } = board.solution[100];
  game.edit({ remove: [a, b] });
  expect(game.hint({ budget: 0 }).verdict).toBe("solvable");

  const knot = new BoardGame(drawBoard("A. .A"));
  knot.edit({ add: [1, 2].map((cell) => ({ cell, kind: 2 })) });
  expect(knot.hint().verdict).toBe("unsolvable");
  knot.rescue();
  expect(knot.hint().verdict).toBe("solvable");
});

test("an empty edit is no step", () => {
  const game = new BoardGame(drawBoard("AA"));
  expect(game.edit({ remove: [] })).toMatchObject({ added: [], opened: [], removed: [] });
  expect([game.canUndo, game.save().version]).toEqual([false, 1]);
});

test.each([
  [{ remove: [0] }, /after this edit, kind 1 has an odd count/],
  [{ remove: [0, 0] }, /remove names cell 0 .* twice/],
  [{ remove: [0, 3] }, /remove names cell 3 .* holds no tile/],
  [{ remove: [-1] }, /from 0 to 4, got -1/],
  [{ remove: 0 }, /remove must be a list/],
  [{ open: [4] }, /open names cell 4 .* not a wall/],
  [{ add: [2, 3].map((cell) => ({ cell, kind: 1 })) }, /add names cell 2 .* not empty/],
  [{ add: [{ cell: 3, kind: 0 }] }, /add\[0\].kind must be/],
  [{ remvoe: [0, 1] }, /did you mean "remove"/],
])("the edit %j is refused, and changes nothing", (edit, message) => {
  const game = new BoardGame(drawBoard("AA#.~"));
  const before = game.save();
  expectRefusal(() => game.edit(edit), "invalid-input", message);
  expect(game.save()).toEqual(before);
});

test.each([
  ["spawn", undefined],
  ["edit", { remove: [0, 1] }],
])("a save is version 3 just while it holds a step of %s", (action, input) => {
  const game = new BoardGame(drawBoard("AA.."));
  game[action](input);
  expect([game.save().version, game.save().board.version, game.board.version]).toEqual([3, 1, 1]);
  game.undo();
  expect(game.save().version).toBe(3);
  game.play(0, 1);
  expect(game.save().version).toBe(1);
});

test.each([
  [{ added: [2, 3].map((cell) => ({ id: 8, kind: 1, cell })) }, /the id 8/],
  [{ added: [{ id: 0, kind: 1, cell: 2 }] }, /the id 0/],
  [{ added: [{ id: 8, kind: 1, cell: 0 }] }, /not empty/],
  [{ opened: [9] }, /from 0 to 3, got 9/],
  [{ solution: [] }, /leaves 4/],
])("a saved step with %j is refused by name", (damage, message) => {
  const game = new BoardGame(drawBoard("AA.."));
  game.spawn();
  const saved = game.save();
  const history = [{ ...saved.history[0], ...damage }];
  expectRefusal(() => BoardGame.restore({ ...saved, history }), "invalid-input", message);
});
