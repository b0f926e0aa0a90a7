/** A plan is the pairs of tiles that win, or that won from some earlier position. */
import { IntMap } from "../../prelude/int-map.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { firstOf, type Pair, pairOf, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Cursor } from "../solver/cursor.ts";
import type { Move } from "../types.ts";
import type { Tile } from "./types.ts";

/** How many times to go through an old plan, playing whichever of its pairs are legal. */
const ROUNDS: int = 8;

/** Pairs that were played, and the cells that each was in at the time. */
export interface Played {
  pairs: Pair[];
  moves: Move[];
}

/** Plays as much of an old plan as a few rounds can. */
export function followPlan(cursor: Cursor, old: readonly Pair[]): void {
  const ends: int[] = [];
  for (const pair of old) {
    ends.push(firstOf(pair));
    ends.push(secondOf(pair));
  }
  cursor.adopt(cursor.line.concat(playAlong(cursor.position, ends).pairs));
}

/**
 * Plays as much of a plan as can be played once its board has been edited, with the new tiles first.
 *
 * @param oldIds The id of each tile that the plan names; and `ids`, of each tile of `position`.
 */
export function carryPlan(
  plan: readonly Pair[],
  oldIds: readonly int[],
  added: readonly Tile[],
  position: Position,
  ids: readonly int[],
): Played {
  const tileWithId = new IntMap();
  for (let tile = 0; tile < ids.length; tile++) tileWithId.set(ids[tile], tile);
  const ends: int[] = [];
  for (const tile of added) {
    ends.push(tileWithId.get(tile.id, NO_TILE));
    ends.push(NO_TILE);
  }
  for (const pair of plan) {
    ends.push(tileWithId.get(oldIds[firstOf(pair)], NO_TILE));
    ends.push(tileWithId.get(oldIds[secondOf(pair)], NO_TILE));
  }
  return playAlong(position, ends);
}

/** @param ends The two tiles of each pair in turn, either of which may be `NO_TILE`. */
function playAlong(position: Position, ends: readonly int[]): Played {
  const played: Played = { pairs: [], moves: [] };
  let pending = pairUp(position, ends);
  for (let round = 0; round < ROUNDS; round++) {
    const blocked: Pair[] = [];
    for (const pair of pending) {
      if (position.isLegal(firstOf(pair), secondOf(pair))) {
        played.pairs.push(pair);
        played.moves.push(position.moveOf(pair));
        position.play(pair);
      } else {
        blocked.push(pair);
      }
    }
    if (blocked.length === pending.length) break;
    pending = blocked;
  }
  return played;
}

/** Drops the tiles that have gone, and pairs up the partners that they left behind. */
function pairUp(position: Position, ends: readonly int[]): Pair[] {
  const { kindOf, count } = position.roster;
  const pairs: Pair[] = [];
  const waiting = ints(count.length, NO_TILE);
  for (let at = 0; at < ends.length; at += 2) {
    const first = ends[at];
    const second = ends[at + 1];
    const hasFirst = first !== NO_TILE && position.isInPlay(first);
    const hasSecond = second !== NO_TILE && position.isInPlay(second);
    if (hasFirst && hasSecond) pairs.push(pairOf(first, second));
    if (hasFirst === hasSecond) continue;
    const tile = hasFirst ? first : second;
    const twin = waiting[kindOf[tile]];
    if (twin !== NO_TILE) pairs.push(pairOf(twin, tile));
    waiting[kindOf[tile]] = twin === NO_TILE ? tile : NO_TILE;
  }
  return pairs;
}
