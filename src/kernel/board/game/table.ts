import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid } from "../rules/grid.ts";
import { hasLegalPair } from "../rules/legal-pairs.ts";
import type { Pair } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import { arrange } from "./slots.ts";
import type { GameStatus, SavedStep, Tile } from "./types.ts";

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

/** A position whose tiles have the ids that a UI knows them by. A reshuffle or rescue starts a new one. */
export class Table {
  readonly position: Position;
  /** The pairs that have gone since the table was laid. */
  readonly line: Pair[] = [];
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

  play(pair: Pair): void {
    this.position.play(pair);
    this.line.push(pair);
  }

  /** Takes back all but so many of `line`. */
  rewind(mark: int): void {
    this.position.rewind(mark);
    this.line.length = mark;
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

  /** A new table, on which a reshuffle or a rescue has moved each of `sightings()` to its slot. */
  rearranged(step: SavedStep): Table {
    const grid = this.position.grid();
    const idAt = ints(2 * grid.cells.length, 0);
    const sightings = this.sightings();
    const kinds = ints(idAt.length, EMPTY);
    for (let at = 0; at < sightings.length; at++) {
      kinds[step.cells[at]] = sightings[at].kind;
      idAt[step.cells[at]] = sightings[at].id;
    }
    const frozen: readonly int[] = step.action === "reshuffle" ? grid.frozen : (step.frozen ?? []);
    return new Table(arrange(grid, kinds, frozen), idAt);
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
