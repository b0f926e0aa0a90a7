import { expect, test } from "vitest";
import { seeds } from "../../../test/expectations.ts";
import { fixtureJson } from "../../../test/fixture.ts";
import { afterMove, isCleared, legalMoves } from "../../../test/oracles/board.ts";
import { BoardGame, generateBoard } from "./index.ts";

const FRAME = { budget: 200 };

function restore(name) {
  return BoardGame.restore(fixtureJson(`playing/${name}.save.json`));
}

test.each(["down", "merge"])("hints win a hard position under %s", (gravity) => {
  const game = restore(`hint-loses-${gravity}`);
  let { board } = game;
  while (game.status === "playing") {
    const hint = game.hint();
    expect(legalMoves(board)).toContainEqual(hint.move);
    board = afterMove(board, hint.move);
    game.play(hint.move.a, hint.move.b);
  }
  expect(isCleared(board)).toBe(true);
});

test.each([3, 37, 84, 95])(
  "hints alone win seed %i under merge, after three hasty moves",
  (seed) => {
    const game = new BoardGame(generateBoard({ seed, gravity: "merge" }));
    for (const _ of seeds(3)) game.play(game.moves()[0].a, game.moves()[0].b);
    for (let hint = game.hint(); hint.move; hint = game.hint()) {
      expect(game.wouldLose(hint.move.a, hint.move.b)).toBe(false);
      game.play(hint.move.a, hint.move.b);
    }
    expect(game.status).toBe("won");
  },
);

test("questions about a position and each of its moves all go on, though asked in turn", () => {
  const game = restore("hint-loses-down");
  const ask = () => [
    game.hint(FRAME).verdict !== "undecided",
    ...game.moves().map(({ a, b }) => game.wouldLose(b, a, FRAME) !== undefined),
  ];
  expect(ask()).not.toContain(true);
  let answered = ask();
  for (let frames = 0; frames < 2000 && answered.includes(false); frames++) answered = ask();
  expect(answered).not.toContain(false);
});

test("what is known of a move is still known once it is played", () => {
  const game = restore("hint-loses-down");
  const { a, b } = game.moves().find(({ a, b }) => game.wouldLose(a, b, { budget: 1e5 }) === false);
  game.play(b, a);
  expect(game.hint({ budget: 0 }).verdict).toBe("solvable");
});

test("undecided hints lead further than the first move listed does", () => {
  const tilesLeft = (choose) =>
    seeds(12).reduce((sum, seed) => {
      const game = new BoardGame(generateBoard({ seed, gravity: "merge", solvable: false }));
      while (game.status === "playing") {
        const { a, b } = choose(game);
        game.play(a, b);
      }
      return sum + game.tiles.length;
    }, 0);
  const hinted = tilesLeft((game) => game.hint(FRAME).move);
  expect(hinted).toBeLessThan(0.75 * tilesLeft((game) => game.moves()[0]));
});

test("a removal that was undone is never advised as a move", () => {
  const game = new BoardGame({ rows: 2, cols: 2, cells: [1, 2, 2, 1] });
  game.removePair(0, 3);
  expect(game.hint().verdict).toBe("solvable");
  game.undo();
  expect(game.hint().verdict).toBe("unsolvable");
  expect(game.rescue().slides).toHaveLength(2);
});
