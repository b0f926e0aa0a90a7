// The solver and spawns against trying every order of moves, on thousands of small boards.
import { expect, test } from "vitest";
import { frozen, seeds } from "../../../test/expectations.ts";
import { GRAVITIES } from "../../../test/gravities.ts";
import { mixedBoard } from "../../../test/mixed-boards.ts";
import { afterEdit, clears, isWinnable } from "../../../test/oracles/board.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { BoardGame, generateBoard, solve } from "./index.ts";

function expectRightVerdict(board) {
  const { verdict, solution } = solve(frozen(board));
  expect(verdict).toBe(isWinnable(board) ? "solvable" : "unsolvable");
  if (verdict === "solvable") expect(clears(board, solution)).toBe(true);
  return verdict;
}

test.each(GRAVITIES)("the solver is right on tight shuffles under %s", (gravity) => {
  const options = { rows: 4, cols: 5, gravity, border: false, solvable: false };
  const verdicts = seeds(120).map((seed) =>
    expectRightVerdict(generateBoard({ ...options, seed })),
  );
  expect(new Set(verdicts).size).toBe(2);
});

test("and where proofs prune most: no gravity, and up to six of a kind", () => {
  const options = { rows: 5, cols: 6, border: false, solvable: false };
  for (const seed of seeds(500))
    expectRightVerdict(generateBoard({ ...options, seed, kinds: 6 + (seed % 4) }));
});

test("and on any mix under drawn and shifting gravity", () => {
  const verdicts = seeds(8000).map((seed) => expectRightVerdict(mixedBoard(seed, 6)));
  const won = verdicts.filter((verdict) => verdict === "solvable").length;
  expect(Math.min(won, verdicts.length - won)).toBeGreaterThan(1000);
});

/** Whether two tiles of the kind can go in any empty cells, and leave the board winnable. */
function hasWinnablePlace(board, kind) {
  const empty = board.cells.flatMap((value, cell) => (value === 0 ? [cell] : []));
  const twin = board.match === "partner" ? kind + 1 : kind;
  const withPair = (a, b) =>
    afterEdit(board, {
      add: [
        { cell: a, kind },
        { cell: b, kind: twin },
      ],
    });
  return empty.some((a) => empty.some((b) => a !== b && isWinnable(withPair(a, b))));
}

test("a spawn keeps every win, and is refused only where no place would", () => {
  let spawns = 0;
  for (const seed of seeds(4000)) {
    const dice = drawing(seed);
    const mixed = mixedBoard(seed);
    const named = { gravity: dice.oneOf(GRAVITIES), gravitySequence: undefined };
    const packed = { ...mixed, ...named, gravityMap: undefined, settle: undefined };
    const game = new BoardGame(seed % 3 === 0 ? packed : mixed);
    for (let left = dice.whole(0, 3); left > 0 && game.status === "playing"; left--) {
      const { a, b } = dice.oneOf(game.moves());
      game.play(a, b);
    }
    const { board } = game;
    if (!isWinnable(board)) continue;
    try {
      game.spawn({ kinds: [1] });
    } catch (error) {
      expect([error.reason, hasWinnablePlace(board, 1)]).toEqual(["no-room", false]);
      continue;
    }
    expect(isWinnable(game.board)).toBe(true);
    spawns++;
  }
  expect(spawns).toBeGreaterThan(1000);
});
