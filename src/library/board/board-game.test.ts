import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyBoard, drawBoard } from "../../../test/draw.ts";
import { expectRefusal, frozen, seeds } from "../../../test/expectations.ts";
import {
  afterMove,
  bestPath,
  countKinds,
  isWinnable,
  legalMoves,
  measurePath,
  statusOf,
} from "../../../test/oracles/board.ts";
import { BoardGame, generateBoard } from "./index.ts";

/** The game as the oracle sees it, and the sprites of a UI that knows only what it is told. */
class Model {
  constructor(board) {
    this.game = new BoardGame(frozen(board));
    this.past = [];
    this.now = board;
    this.future = [];
    this.sprites = new Map(this.game.tiles.map((tile) => [tile.id, tile]));
  }

  animate({ removed, restored, slides, status }) {
    for (const tile of removed) expect(this.sprites.get(tile.id)).toEqual(tile);
    for (const { id } of removed) this.sprites.delete(id);
    for (const tile of restored) this.sprites.set(tile.id, tile);
    for (const { tile, from, to } of slides) {
      expect(this.sprites.get(tile).cell).toBe(from);
      this.sprites.set(tile, { ...this.sprites.get(tile), cell: to });
    }
    expect(status).toBe(statusOf(this.now));
  }

  step(next, change) {
    this.past.push(this.now);
    this.now = next;
    this.future = [];
    this.animate(change);
  }

  travel(change, from, to) {
    if (from.length === 0) return expect(change).toBeNull();
    to.push(this.now);
    this.now = from.pop();
    this.animate(change);
  }

  check() {
    const { game, now } = this;
    const shown = now.cells.map((value) => Math.min(value, 0));
    for (const { cell, kind } of this.sprites.values()) shown[cell] = kind;
    expect([game.board.cells, shown]).toEqual([now.cells, now.cells]);
    expect([game.status, game.moves()]).toEqual([statusOf(now), legalMoves(now)]);
    expect([game.canUndo, game.canRedo]).toEqual([this.past.length > 0, this.future.length > 0]);
  }
}

const ACTIONS = {
  play(model, pick) {
    const moves = legalMoves(model.now);
    if (moves.length === 0) return;
    const { a, b } = moves[pick % moves.length];
    const next = afterMove(model.now, { a, b });
    expect(model.game.wouldLose(a, b, { budget: 1e6 })).toBe(!isWinnable(next));
    const result = model.game.play(a, b);
    expect(measurePath(model.now, result.path)).toEqual(bestPath(model.now, a, b));
    model.step(next, result);
  },
  tap(model, pick, other) {
    const [a, b] = [pick, other].map((cell) => cell % model.now.cells.length);
    const result = model.game.play(a, b);
    expect(result.ok).toBe(bestPath(model.now, a, b) !== null);
    if (result.ok) model.step(afterMove(model.now, { a, b }), result);
  },
  removePair(model, pick, other) {
    const { cells } = model.now;
    const [a, b] = [pick, other].map((cell) => cell % cells.length);
    const result = model.game.removePair(a, b);
    expect(result.ok).toBe(a !== b && cells[a] > 0 && cells[a] === cells[b]);
    if (result.ok) model.step(afterMove(model.now, { a, b }), result);
  },
  hint({ game, now }) {
    const { verdict, move } = game.hint({ budget: 1e6 });
    expect(verdict).toBe(isWinnable(now) ? "solvable" : "unsolvable");
    if (statusOf(now) !== "playing") return expect(move).toBeNull();
    expect(legalMoves(now)).toContainEqual(move);
    expect(isWinnable(afterMove(now, move))).toBe(verdict === "solvable");
  },
  reshuffle(model) {
    const { game, now } = model;
    if (statusOf(now) === "won") return expect(game.reshuffle().slides).toEqual([]);
    if (!isWinnable({ ...now, cells: now.cells.map((value) => Math.min(value, 1)) })) {
      return expectRefusal(() => game.reshuffle(), "impossible", /no arrangement/);
    }
    const change = game.reshuffle();
    expect(countKinds(game.board.cells)).toEqual(countKinds(now.cells));
    expect(isWinnable(game.board)).toBe(true);
    model.step(game.board, change);
  },
  undo: (model) => model.travel(model.game.undo(), model.past, model.future),
  redo: (model) => model.travel(model.game.redo(), model.future, model.past),
  reload(model) {
    model.game = BoardGame.restore(JSON.parse(JSON.stringify(model.game.save())));
  },
};

test("any sequence of actions agrees with the plain rules", () => {
  const action = fc.tuple(fc.constantFrom("play", ...Object.keys(ACTIONS)), fc.nat(), fc.nat());
  const property = fc.property(
    anyBoard(4, 4),
    fc.array(action, { minLength: 20, maxLength: 40 }),
    (board, actions) => {
      const model = new Model(board);
      for (const [name, ...picks] of actions) {
        ACTIONS[name](model, ...picks);
        model.check();
      }
    },
  );
  fc.assert(property, { numRuns: 400 });
});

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

describe("a damaged save is refused by name", () => {
  const game = new BoardGame(drawBoard("AABB CCDD"));
  game.play(0, 1);
  game.reshuffle();
  const saved = game.save();
  const [play, shuffle] = saved.history;

  test.each([
    [{ format: "pathloom-run" }, /format must be "pathloom-game"/],
    [{ version: 2 }, /newer than this release/],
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
    [{ history: [play, { ...shuffle, solution: [] }] }, /history\[1\] .* leaves 6/],
  ])("%j", (damage, message) => {
    expectRefusal(() => BoardGame.restore({ ...saved, ...damage }), "invalid-input", message);
  });
});
