import type { Change, Tile } from "../../src/index.ts";

/** The lists of a change, each of which has an animation of its name in board.css. */
const EVENTS = ["restored", "thawed", "refrozen", "uncovered", "covered", "removed"] as const;

export interface Sprite {
  tile: Tile;
  /** What the last change did to it. */
  event?: (typeof EVENTS)[number];
  /** The cell that it came into view in. It had no element there, so no transition can slide it. */
  origin?: number;
}

/** The tiles in play, and those that are on their way out, in an order that never changes. */
export function spritesOf(tiles: readonly Tile[], change: Change | undefined): Sprite[] {
  const sprites = new Map<number, Sprite>(tiles.map((tile) => [tile.id, { tile }]));
  for (const event of EVENTS) {
    for (const changed of change?.[event] ?? []) {
      const { tile = changed } = sprites.get(changed.id) ?? {};
      const origin = event === "uncovered" ? changed.cell : undefined;
      sprites.set(tile.id, { tile, event, origin });
    }
  }
  return Array.from(sprites.values()).sort((a, b) => a.tile.id - b.tile.id);
}
