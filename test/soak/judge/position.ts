// Holds what the library says of a half-played board to the oracle.
import assert from "node:assert/strict";
import { afterMove, clears, countKinds, isWinnable, legalMoves } from "../../oracles/board.ts";
import { attempt } from "./refusal.ts";

/** Up to this many tiles, a verdict is checked by brute force. */
const FEW_TILES = 16;

export const allTiles = ({ cells, under = [] }) => [...cells, ...under].filter((kind) => kind > 0);
export const outline = (cells) => cells.map((value) => Math.min(value, 1));

export function checkUnsolvable(position) {
  if (allTiles(position).length <= FEW_TILES)
    assert.ok(!isWinnable(position), "wrongly called unsolvable");
}

export function checkSameTiles(after, before) {
  assert.deepEqual(countKinds(allTiles(after)), countKinds(allTiles(before)));
}

function checkReshuffle(pathloom, position, { whole, maybe, random }) {
  const options = { seed: whole(0, 999), difficulty: maybe(0.02, random) };
  const { value: again, refusal } = attempt(() => pathloom.reshuffle(position, options));
  if (refusal) {
    const { cells, frozen, under } = position;
    assert.ok(cells.includes(-1) || frozen || under, "only obstacles can stop a reshuffle");
    if (refusal.code === "impossible") {
      const blank = { cells: outline(cells), under: under && outline(under), match: undefined };
      checkUnsolvable({ ...position, ...blank });
    }
    return;
  }
  assert.deepEqual(outline(again.cells), outline(position.cells));
  assert.deepEqual(again.frozen, position.frozen);
  checkSameTiles(again, position);
  assert.ok(clears(again, again.solution), "the reshuffle's moves fail");
}

/** Leaves the solution for a while, and then asks the solver and the reshuffle for help. */
export function checkHalfPlayed(pathloom, board, dice) {
  let position = { ...board, solution: undefined };
  for (let moves = dice.whole(0, allTiles(board).length / 2); moves > 0; moves--) {
    const legal = legalMoves(position);
    assert.deepEqual(pathloom.listMoves(position), legal);
    if (legal.length === 0) break;
    position = afterMove(position, dice.oneOf(legal));
  }
  const { verdict, solution } = pathloom.solve(position, { budget: 2000 });
  if (verdict === "solvable") assert.ok(clears(position, solution), "the solver's moves fail");
  if (verdict === "unsolvable") checkUnsolvable(position);
  checkReshuffle(pathloom, position, dice);
}
