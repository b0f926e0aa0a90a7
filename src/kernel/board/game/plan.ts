/** A plan is the pairs of tiles that win, or that won from some earlier position. */
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { firstOf, type Pair, pairOf, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Cursor } from "../solver/cursor.ts";

/** How many times to go through an old plan, playing whichever of its pairs are legal. */
const ROUNDS: int = 8;

/** Plays as much of an old plan as a few rounds can. */
export function followPlan(cursor: Cursor, old: readonly Pair[]): void {
  const { position } = cursor;
  let pending = mendPlan(position, old);
  for (let round = 0; round < ROUNDS; round++) {
    const blocked: Pair[] = [];
    for (const pair of pending) {
      if (position.isLegal(firstOf(pair), secondOf(pair))) cursor.play(pair);
      else blocked.push(pair);
    }
    if (blocked.length === pending.length) return;
    pending = blocked;
  }
}

/** Drops the tiles that have gone, and pairs up the partners that they left behind. */
function mendPlan(position: Position, old: readonly Pair[]): Pair[] {
  const { kindOf, count } = position.roster;
  const mended: Pair[] = [];
  const waiting = ints(count.length, NO_TILE);
  for (const pair of old) {
    const hasFirst = position.isInPlay(firstOf(pair));
    const hasSecond = position.isInPlay(secondOf(pair));
    if (hasFirst && hasSecond) mended.push(pair);
    if (hasFirst === hasSecond) continue;
    const tile = hasFirst ? firstOf(pair) : secondOf(pair);
    const twin = waiting[kindOf[tile]];
    if (twin !== NO_TILE) mended.push(pairOf(twin, tile));
    waiting[kindOf[tile]] = twin === NO_TILE ? tile : NO_TILE;
  }
  return mended;
}
