import { flags } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { neighboursOf } from "../rules/grid.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";

/**
 * Which tiles of a position may be in a move. Most of a large board are not, being hemmed in on every
 * side by others than their twins.
 */
export class Exposure {
  readonly isExposed: boolean[];
  private readonly position: Position;
  /** The moves that had been played when it last looked. */
  private mark: int;

  constructor(position: Position) {
    this.isExposed = flags(position.cellOfTile.length, false);
    this.position = position;
    this.mark = position.mark();
    for (let cell = 0; cell < position.opening.cells.length; cell++) this.lookAt(cell);
  }

  /** Catches up with the moves that were played. None may have been taken back. */
  update(): void {
    const { position } = this;
    for (const cell of position.cellsTouchedSince(this.mark)) {
      this.lookAt(cell);
      for (const beside of neighboursOf(position.opening, cell)) this.lookAt(beside);
    }
    this.mark = position.mark();
  }

  private lookAt(cell: int): void {
    const { position } = this;
    const tile = position.tileAt(cell);
    if (tile === NO_TILE) return;
    this.isExposed[tile] = !position.links.isEnclosed(cell) || this.hasTwinBeside(tile, cell);
  }

  private hasTwinBeside(tile: int, cell: int): boolean {
    const { position } = this;
    const { kindOf } = position.roster;
    for (const beside of neighboursOf(position.opening, cell)) {
      const other = position.tileAt(beside);
      if (other !== NO_TILE && kindOf[other] === kindOf[tile]) return true;
    }
    return false;
  }
}
