import { expect, test } from "vitest";
import { OPTIONS } from "../../src/formats/index.ts";
import { BoardGame, generateBoard } from "../../src/index.ts";
import { isDrawable, withArrow } from "./board-edits.ts";

const GRAVITIES = OPTIONS.board.find(({ field }) => field[0] === "gravity").choices;

function positionsOf(board, moves) {
  const game = new BoardGame(board);
  return moves.map(({ a, b }) => {
    game.play(a, b);
    return game.board.cells.join();
  });
}

test.each(GRAVITIES)("an arrow drawn over gravity %s changes no other cell's", (gravity) => {
  for (const [rows, cols] of [
    [5, 6],
    [6, 7],
  ]) {
    // A corner with no tile, where an arrow changes nothing.
    const shape = Array.from({ length: rows }, (_, row) => (row ? "" : "##").padEnd(cols, "o"));
    const board = generateBoard({ seed: "arrows", shape, gravity });
    const drawn = withArrow(board, 0, gravity === "none" ? "<" : ".");
    expect(isDrawable(board)).toBe(gravity !== "split" && gravity !== "merge");
    const alike = isDrawable(board)
      ? board
      : generateBoard({ seed: "arrows", shape, gravity: `${gravity}-vertical` });
    expect(positionsOf({ ...drawn, cells: alike.cells }, alike.solution)).toEqual(
      positionsOf(alike, alike.solution),
    );
  }
});

test("a board whose last arrow is rubbed out has no drawing", () => {
  const drawn = withArrow(generateBoard({ seed: "arrows" }), 3, "v");
  expect(drawn.gravityMap[0]).toMatch(/^\.{3}v\.+$/);
  expect(withArrow(drawn, 3, ".").gravityMap).toBeUndefined();
});
