import type { int } from "../prelude/numbers.ts";

/**
 * How many times its least a search should spend on an attempt, counted from 1: 1, 2, 1, 4, 1, 2, 1, 8…
 * Where nothing tells which length will do, this gives every length an equal share of the work.
 */
export function scaleOfAttempt(attempt: int): int {
  let scale = 1;
  for (let rest = attempt; rest % 2 === 0; rest = rest >> 1) scale *= 2;
  return scale;
}
