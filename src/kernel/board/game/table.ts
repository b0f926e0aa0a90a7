import { ints, takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, withLayers } from "../rules/grid.ts";
import { hasLegalPair } from "../rules/legal-pairs.ts";
import { Numbering } from "../rules/numbering.ts";
import { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { GameStatus, Tile } from "./types.ts";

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

/** A position whose tiles have the ids that a UI knows them by. A reshuffle starts a new one. */
export class Table {
  readonly position: Position;
  private readonly ids: int[] = [];

  /** @param idAt The id of the tile in each slot. */
  constructor(grid: Grid, idAt: readonly int[]) {
    const position = new Position(grid);
    this.position = position;
    for (let tile = 0; tile < position.roster.size; tile++) {
      const cell = position.cellOf(tile);
      this.ids.push(idAt[position.tileAt(cell) === tile ? cell : cell + grid.cells.length]);
    }
  }

  /** Every tile in play, in the order of their slots. */
  sightings(): Sighting[] {
    const { position } = this;
    const cells = position.opening.cells.length;
    const tops: Sighting[] = [];
    const buried: Sighting[] = [];
    for (let cell = 0; cell < cells; cell++) {
      const tile = position.tileAt(cell);
      if (tile === NO_TILE) continue;
      tops.push(this.sight(tile, cell, cell));
      const beneath = position.beneath(tile);
      if (beneath !== NO_TILE) buried.push(this.sight(beneath, cell, cell + cells));
    }
    return tops.concat(buried);
  }

  /** The tiles on top, in the order of their cells. */
  tiles(): Tile[] {
    const tiles: Tile[] = [];
    for (const sighting of this.sightings()) {
      if (isInView(sighting)) tiles.push(tileOf(sighting));
    }
    return tiles;
  }

  status(): GameStatus {
    if (this.position.roster.size === 0) return "won";
    return hasLegalPair(this.position) ? "playing" : "stuck";
  }

  /** The slot to which each of `sightings()` must go to make `grid`, which has the same tiles. */
  destinationsIn(grid: Grid): int[] {
    const slots = grid.cells.concat(grid.under);
    const kinds = new Numbering(slots.length);
    const slotsOf: int[][] = [];
    for (let slot = slots.length - 1; slot >= 0; slot--) {
      if (slots[slot] <= EMPTY) continue;
      const kind = kinds.numberOf(slots[slot]);
      if (kind === slotsOf.length) slotsOf.push([slot]);
      else slotsOf[kind].push(slot);
    }
    const destinations: int[] = [];
    for (const sighting of this.sightings()) {
      destinations.push(takeLast(slotsOf[kinds.numberOf(sighting.kind)]));
    }
    return destinations;
  }

  /** A new table with each of `sightings()` moved to another of their slots. Ice stays where it is. */
  rearranged(destinations: readonly int[]): Table {
    const grid = this.position.grid();
    const size = grid.cells.length;
    const slots = grid.cells.concat(grid.under);
    const idAt = ints(slots.length, 0);
    const sightings = this.sightings();
    for (let at = 0; at < sightings.length; at++) {
      slots[destinations[at]] = sightings[at].kind;
      idAt[destinations[at]] = sightings[at].id;
    }
    return new Table(withLayers(grid, slots.slice(0, size), slots.slice(size), grid.frozen), idAt);
  }

  private sight(tile: int, cell: int, slot: int): Sighting {
    const { position } = this;
    const beneath = position.beneath(tile);
    return {
      id: this.ids[tile],
      kind: position.kindValueOf(tile),
      cell,
      slot,
      isFrozen: position.isFrozen(tile),
      under: beneath === NO_TILE ? EMPTY : position.kindValueOf(beneath),
    };
  }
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
