import { expect, test } from "vitest";
import { drawBoard } from "../../../test/draw.ts";
import { expectRefusal, refusalOf, seeds } from "../../../test/expectations.ts";
import { afterEdit, afterMove, clears, distance } from "../../../test/oracles/board.ts";
import { BoardGame, generateBoard } from "./index.ts";

function gameAfter(moves, options) {
  const board = generateBoard(options);
  const game = new BoardGame(board);
  for (const { a, b } of board.solution.slice(0, moves)) game.play(a, b);
  return game;
}

/** Whether hints that may not search clear the board, by the oracle's rules. */
function isKnownToWin(game) {
  const { board } = game;
  const moves = [];
  while (game.status === "playing") {
    const { move } = game.hint({ budget: 0 });
    moves.push(move);
    game.play(move.a, move.b);
  }
  return clears(board, moves);
}

const reloaded = (game) => BoardGame.restore(JSON.parse(JSON.stringify(game.save())));

test.each([
  {},
  { gravity: "down" },
  { gravity: "merge", walls: 4 },
  { gravitySequence: ["down", "left", "up"] },
  { gravity: "left", settle: "shift", gaps: 6 },
  { gravityMap: Array(6).fill("vv..<<>>^^"), stacks: 4 },
  { walls: 6, ice: 6, stacks: 6, partners: true },
])("a spawn on %j is spread about, and the way to win outlives a save", (options) => {
  for (const pairs of [1, 2, 5]) {
    const game = gameAfter(12, { seed: pairs, rows: 6, cols: 10, ...options });
    const before = game.board;
    const { added, ...change } = game.spawn({ pairs });
    expect(change).toMatchObject({ removed: [], restored: [], slides: [], opened: [] });
    expect(game.board.cells).toEqual(afterEdit(before, { add: added }).cells);
    expect(game.board.gravity).toBe(before.gravity);
    const cells = added.toSorted((one, other) => one.id - other.id).map(({ cell }) => cell);
    const isClose = (pair) => distance(before, cells[2 * pair], cells[2 * pair + 1]) === 1;
    expect(seeds(pairs).filter(isClose).length).toBeLessThan(pairs / 2);
    expect(isKnownToWin(reloaded(game))).toBe(true);
  }
});

test.each(["down", "split-horizontal", "merge"])("new tiles are at rest under %s", (gravity) => {
  const game = gameAfter(30, { seed: 1, gravity });
  game.spawn({ pairs: 9 });
  const { board } = game;
  const nowhere = board.cells.indexOf(0);
  expect(afterMove(board, { a: nowhere, b: nowhere }).cells).toEqual(board.cells);
});

test.each([{ rows: 20, cols: 20 }, { gravity: "down" }])(
  "%j can be filled to the brim",
  (options) => {
    const game = gameAfter(50, { seed: 1, ...options });
    game.spawn({ pairs: 50 });
    expect(game.board.cells).not.toContain(0);
    expect(game.hint({ budget: 0 }).verdict).toBe("solvable");
  },
);

test("under a sequence, a win that is hard to find again is still found", () => {
  const game = gameAfter(0, { seed: 565, gravitySequence: ["down", "left"] });
  game.play(126, 139);
  game.play(1, 54);
  game.spawn();
  expect(isKnownToWin(game)).toBe(true);
});

test("the same steps give the same tiles, whatever was asked between them", () => {
  const [one, other] = seeds(2).map(() =>
    gameAfter(0, { seed: 1, gravitySequence: ["up", "left"] }),
  );
  for (const game of [one, other]) game.play(game.moves()[0].a, game.moves()[0].b);
  one.hint();
  expect(one.spawn()).toEqual(reloaded(other).spawn());
});

test("the kinds are those given, each with its partner, or those that the board began with", () => {
  const kindsOf = ({ added }) => added.map(({ kind }) => kind).sort();
  const game = new BoardGame(drawBoard("CC.. ...."));
  game.play(0, 1);
  expect(kindsOf(game.spawn())).toEqual([3, 3]);
  expect(kindsOf(game.spawn({ pairs: 2, kinds: [7, 9] }))).toEqual([7, 7, 9, 9]);
  const words = new BoardGame(drawBoard("AB..", { match: "partner" }));
  expect(kindsOf(words.spawn({ kinds: [4] }))).toEqual([3, 4]);
});

test("no id is given twice, even after an undo, another step and a save", () => {
  const game = new BoardGame(drawBoard("AA.. ...."));
  const first = game.spawn();
  game.undo();
  expect(game.redo()).toEqual(first);
  game.undo();
  game.play(0, 1);
  const ids = [first, reloaded(game).spawn()].flatMap(({ added }) => added.map(({ id }) => id));
  expect(ids.sort()).toEqual([16, 17, 18, 19]);
});

test.each([
  ["AA.~", undefined, "impossible", /no room for 1 pair, as the board has 1 cell empty/],
  ["AA#.#.", undefined, "gave-up", /no place was found that leaves the board winnable/],
  ["....", undefined, "invalid-input", /give kinds/],
  ["AA..", { pairs: 0 }, "invalid-input", /pairs must be/],
  ["AA..", { kinds: [] }, "invalid-input", /kinds must be/],
  ["AA..", { pair: 1 }, "invalid-input", /did you mean "pairs"/],
])("on %s, a spawn of %j is refused and changes nothing", (picture, options, code, message) => {
  const game = new BoardGame(drawBoard(picture, { border: false }));
  const before = game.save();
  expectRefusal(() => game.spawn(options), code, message);
  expect(refusalOf(() => game.spawn(options)).reason === "no-room").toBe(code !== "invalid-input");
  expect(game.save()).toEqual(before);
});

test("a position that is lost has no win to keep, and is not refused", () => {
  const game = new BoardGame(drawBoard("A#A#.#.", { border: false }));
  expect(game.spawn().added).toHaveLength(2);
});
