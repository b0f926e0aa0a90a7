// The plain way to do each job, built from the tests' oracles. It sets the scale for the ratios.
import { afterMove, isCleared, legalMoves, playCarelessly } from "../test/oracles/board.ts";
import { dice, shuffled } from "../test/oracles/dice.ts";

/** Shuffles until a careless game happens to win. */
export function dealByRetrying(blank, seed) {
  const random = dice(seed);
  for (;;) {
    const board = { ...blank, cells: shuffled(blank.cells, random) };
    if (playCarelessly(board, random).won) return board;
  }
}

/** Depth-first search that remembers lost positions, and stops after `budget` of them. */
export function searchPlainly(board, budget, lost = new Set()) {
  if (isCleared(board)) return true;
  const key = board.cells.join();
  if (lost.has(key) || lost.size >= budget) return false;
  lost.add(key);
  return legalMoves(board).some((move) => searchPlainly(afterMove(board, move), budget, lost));
}

export function rateByPlaying(board, games) {
  const random = dice(1);
  return Array.from({ length: games }, () => playCarelessly(board, random)).filter(
    ({ won }) => won,
  );
}
