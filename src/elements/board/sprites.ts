import type { Change, Tile } from "../../library/board/index.ts";

/** The lists of a change, each of which has an animation of its name in the styles. */
const EVENTS = [
  "restored",
  "thawed",
  "refrozen",
  "uncovered",
  "covered",
  "removed",
  "added",
] as const;

export interface Sprite {
  tile: Tile;
  /** What last happened to it, if that may still be on show. */
  event?: (typeof EVENTS)[number];
  /** The cell that it came into view in. It had no element there, so no transition can slide it. */
  origin?: number;
  /** Whether it is out of play, and on its way out of sight. */
  isGone?: boolean;
}

/**
 * The tiles in play, and those that are leaving, in an order that never changes.
 *
 * @param changes Those that may still be animated, oldest first.
 */
export function spritesOf(tiles: readonly Tile[], changes: readonly Change[]): Sprite[] {
  const inPlay = new Map(tiles.map((tile) => [tile.id, tile]));
  const sprites = new Map<number, Sprite>(tiles.map((tile) => [tile.id, { tile }]));
  for (const change of changes) {
    for (const event of EVENTS) {
      for (const changed of change[event] ?? []) {
        const tile = inPlay.get(changed.id);
        const origin = event === "uncovered" ? changed.cell : undefined;
        sprites.set(changed.id, { tile: tile ?? changed, event, origin, isGone: !tile });
      }
    }
  }
  return Array.from(sprites.values()).sort((a, b) => a.tile.id - b.tile.id);
}
