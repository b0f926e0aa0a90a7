import { ints, takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, NO_CELL, withCells } from "../rules/grid.ts";
import { hasLegalPair } from "../rules/legal-pairs.ts";
import { Numbering } from "../rules/numbering.ts";
import { NO_TILE, Position } from "../rules/position.ts";
import type { Point } from "../types.ts";
import type { Change, GameStatus, Tile } from "./types.ts";

/** A position whose tiles have the ids that a UI knows them by. A reshuffle starts a new one. */
export class Table {
  readonly position: Position;
  private readonly ids: int[] = [];

  /** @param idAt The id of the tile in each cell. */
  constructor(grid: Grid, idAt: readonly int[]) {
    const position = new Position(grid);
    this.position = position;
    for (let tile = 0; tile < position.roster.size; tile++)
      this.ids.push(idAt[position.cellOf(tile)]);
  }

  /** In the order of their cells. */
  tiles(): Tile[] {
    const { position, ids } = this;
    const tiles: Tile[] = [];
    for (let cell = 0; cell < position.opening.cells.length; cell++) {
      const tile = position.tileAt(cell);
      if (tile !== NO_TILE) tiles.push({ id: ids[tile], kind: position.kindValueOf(tile), cell });
    }
    return tiles;
  }

  status(): GameStatus {
    if (this.position.roster.size === 0) return "won";
    return hasLegalPair(this.position) ? "playing" : "stuck";
  }

  /** Where each of `tiles()` must go for the board to hold `cells`, which has the same tiles. */
  destinationsIn(cells: readonly int[]): int[] {
    const kinds = new Numbering(cells.length);
    const placesOf: int[][] = [];
    for (let cell = cells.length - 1; cell >= 0; cell--) {
      if (cells[cell] <= EMPTY) continue;
      const kind = kinds.numberOf(cells[cell]);
      if (kind === placesOf.length) placesOf.push([cell]);
      else placesOf[kind].push(cell);
    }
    const destinations: int[] = [];
    for (const tile of this.tiles())
      destinations.push(takeLast(placesOf[kinds.numberOf(tile.kind)]));
    return destinations;
  }

  /** A new table with each of `tiles()` moved to its destination. */
  rearranged(destinations: readonly int[]): Table {
    const grid = this.position.grid();
    const cells = grid.cells.slice();
    const idAt = ints(cells.length, 0);
    const tiles = this.tiles();
    for (let at = 0; at < tiles.length; at++) {
      cells[destinations[at]] = tiles[at].kind;
      idAt[destinations[at]] = tiles[at].id;
    }
    return new Table(withCells(grid, cells), idAt);
  }

  /** What a UI must animate to get here from `before`. */
  changeSince(before: readonly Tile[], path: Point[]): Change {
    const change: Change = { path, removed: [], restored: [], slides: [], status: this.status() };
    // By id: where each tile was, until it is found again.
    const wasAt = ints(this.position.opening.cells.length, NO_CELL);
    for (const tile of before) wasAt[tile.id] = tile.cell;
    for (const tile of this.tiles()) {
      const from = wasAt[tile.id];
      wasAt[tile.id] = NO_CELL;
      if (from === NO_CELL) change.restored.push(tile);
      else if (from !== tile.cell) change.slides.push({ tile: tile.id, from, to: tile.cell });
    }
    for (const tile of before) {
      if (wasAt[tile.id] !== NO_CELL) change.removed.push(tile);
    }
    return change;
  }
}
