/** What a UI can know of the tiles in some cells. */
import type { int } from "../../prelude/numbers.ts";
import { EMPTY } from "../rules/grid.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Tile } from "./types.ts";

/** A tile, whether in view or not, at one moment. */
export interface Sighting {
  id: int;
  kind: int;
  cell: int;
  /** Its cell if it is on top, and otherwise that plus the number of cells. */
  slot: int;
  isFrozen: boolean;
  /** The kind beneath it, or 0. */
  under: int;
}

/**
 * The tiles in some cells, which must be rising, in the order of their slots.
 *
 * @param ids The id of each of the position's tiles.
 */
export function sightTiles(
  position: Position,
  ids: readonly int[],
  cells: readonly int[],
): Sighting[] {
  const size = position.opening.cells.length;
  const tops: Sighting[] = [];
  const buried: Sighting[] = [];
  for (const cell of cells) {
    const tile = position.tileAt(cell);
    if (tile === NO_TILE) continue;
    const beneath = position.beneath(tile);
    const kind = position.kindValueOf(tile);
    const under = beneath === NO_TILE ? EMPTY : position.kindValueOf(beneath);
    tops.push({ id: ids[tile], kind, cell, slot: cell, isFrozen: position.isFrozen(tile), under });
    if (beneath === NO_TILE) continue;
    const slot = cell + size;
    buried.push({ id: ids[beneath], kind: under, cell, slot, isFrozen: false, under: EMPTY });
  }
  return buried.length === 0 ? tops : tops.concat(buried);
}

export function isInView(sighting: Sighting): boolean {
  return sighting.slot === sighting.cell;
}

export function tileOf(sighting: Sighting): Tile {
  const { id, kind, cell } = sighting;
  const tile: Tile = { id, kind, cell };
  if (sighting.isFrozen) tile.frozen = true;
  if (sighting.under !== EMPTY) tile.under = sighting.under;
  return tile;
}
