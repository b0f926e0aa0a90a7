import { EMPTY } from "../cells.ts";
import type { Field } from "../field.ts";
import { someLegalPair } from "../legal-pairs.ts";
import { NO_TILE, Position } from "../position.ts";
import type { Change, GameStatus, Slide, Tile } from "./types.ts";

/** A position whose tiles have the ids that a UI knows them by. A reshuffle starts a new one. */
export class Table {
  readonly position: Position;
  private readonly ids: readonly number[];

  /** @param idAt The id of the tile in each cell. By default, the cell's index. */
  constructor(field: Field, idAt?: readonly number[]) {
    this.position = new Position(field);
    this.ids = this.position.cellOf.map((cell) => idAt?.[cell] ?? cell);
  }

  field(): Field {
    const { rows, cols, gravity, border } = this.position.field;
    return { rows, cols, cells: this.position.cells(), gravity, border };
  }

  /** In the order of their cells. */
  tiles(): Tile[] {
    const { position, ids } = this;
    const tiles: Tile[] = [];
    position.tileAt.forEach((tile, cell) => {
      if (tile !== NO_TILE) tiles.push({ id: ids[tile], kind: position.valueOfTile(tile), cell });
    });
    return tiles;
  }

  status(): GameStatus {
    if (this.position.roster.size === 0) return "won";
    return someLegalPair(this.position, () => true) ? "playing" : "stuck";
  }

  /** Where each of `tiles()` must go for the board to hold `cells`, which has the same tiles. */
  destinationsIn(cells: readonly number[]): number[] {
    const places = new Map<number, number[]>();
    for (let cell = cells.length - 1; cell >= 0; cell--) {
      if (cells[cell] <= EMPTY) continue;
      if (!places.has(cells[cell])) places.set(cells[cell], []);
      places.get(cells[cell])?.push(cell);
    }
    return this.tiles().map(({ kind }) => places.get(kind)?.pop() as number);
  }

  /** A new table with each of `tiles()` moved to its destination. */
  rearranged(destinations: readonly number[]): Table {
    const cells = this.position.cells();
    const idAt = new Array<number>(cells.length);
    this.tiles().forEach(({ id, kind }, at) => {
      cells[destinations[at]] = kind;
      idAt[destinations[at]] = id;
    });
    return new Table({ ...this.position.field, cells }, idAt);
  }

  /** What a UI must animate to get here from `before`. */
  changeSince(before: readonly Tile[], path: Change["path"]): Change {
    const gone = new Map(before.map((tile): [number, Tile] => [tile.id, tile]));
    const restored: Tile[] = [];
    const slides: Slide[] = [];
    for (const tile of this.tiles()) {
      const from = gone.get(tile.id)?.cell;
      gone.delete(tile.id);
      if (from === undefined) restored.push(tile);
      else if (from !== tile.cell) slides.push({ tile: tile.id, from, to: tile.cell });
    }
    return { path, removed: Array.from(gone.values()), restored, slides, status: this.status() };
  }
}
