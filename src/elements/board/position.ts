import type { Board, BoardGame, Change, Tile } from "../../library/board/index.ts";
import { arrowsOf } from "./arrows.ts";

/** By this time, a change has been animated. */
export const SETTLED_MS = 800;
/** No player is quicker than this many moves in that time. */
const MOST_ANIMATED = 4;

/** A game as it stands, to draw. */
export interface Position {
  board: Board;
  tiles: readonly Tile[];
  /** Those beneath others included. */
  tilesLeft: number;
  arrows: readonly (number | undefined)[];
  /** The changes that led to it and may still be animated, oldest first. */
  changes: readonly Change[];
  reachedAt: number;
}

export function positionOf({ board, tiles }: BoardGame): Position {
  const tilesLeft = tiles.length + tiles.filter(({ under }) => under).length;
  return {
    board,
    tiles,
    tilesLeft,
    arrows: arrowsOf(board),
    changes: [],
    reachedAt: performance.now(),
  };
}

export function positionAfter(last: Position, change: Change, game: BoardGame): Position {
  const next = positionOf(game);
  const earlier = next.reachedAt - last.reachedAt < SETTLED_MS ? last.changes : [];
  return { ...next, changes: [...earlier, change].slice(-MOST_ANIMATED) };
}
