import { ints, takeLast } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Move, Point } from "../types.ts";
import { packingsOf } from "./gravity.ts";
import { countTiles, EMPTY, type Grid, NO_CELL, withCells } from "./grid.ts";
import { Links } from "./links.ts";
import { Numbering } from "./numbering.ts";
import { firstOf, type Pair, secondOf } from "./pair.ts";
import { Pass, type Stretch } from "./pass.ts";
import { countTurns, simplestPath } from "./path.ts";
import { Roster } from "./roster.ts";

export const NO_TILE: int = -1;

/**
 * A board in play: the one place where tiles are removed and fall. Tiles are numbered from 0 in
 * the order of their cells at the start, and keep their numbers as they move.
 */
export class Position {
  /** The board before any move. */
  readonly opening: Grid;
  readonly roster: Roster;
  /** Whether two tiles that may be played stay so until one of them goes. */
  readonly movesKeep: boolean;
  // What has been asked of the position so far, from which budgets are reckoned without a clock.
  linkTests: float = 0;
  tilesMoved: float = 0;
  private readonly links: Links;
  private readonly passes: Pass[] = [];
  /** The value in `cells` of each of the roster's kinds. */
  private readonly kindValues: readonly int[];
  private readonly cellOfTile: int[];
  private readonly tileInCell: int[];
  // The journal: for every removal and slide so far, the tile and the cell that it left.
  private readonly journalTiles: int[] = [];
  private readonly journalCells: int[] = [];
  /** A copy that is never played, kept from the first `restart` on. */
  private untouched: Position | undefined = undefined;

  constructor(grid: Grid) {
    const { cells } = grid;
    const kinds = new Numbering(cells.length);
    const kindOf = ints(countTiles(cells), 0);
    this.opening = grid;
    this.links = new Links(grid);
    this.cellOfTile = ints(kindOf.length, NO_CELL);
    this.tileInCell = ints(cells.length, NO_TILE);
    let tile = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] <= EMPTY) continue;
      kindOf[tile] = kinds.numberOf(cells[cell]);
      this.cellOfTile[tile] = cell;
      this.tileInCell[cell] = tile;
      tile++;
    }
    this.kindValues = kinds.values;
    this.roster = new Roster(kindOf, kinds.values.length);
    for (const packing of packingsOf(grid.gravity)) this.passes.push(new Pass(grid, packing));
    this.movesKeep = this.passes.length === 0;
  }

  /** `NO_CELL` once the tile has left the board. */
  cellOf(tile: int): int {
    return this.cellOfTile[tile];
  }

  /** `NO_TILE` if the cell holds none. */
  tileAt(cell: int): int {
    return this.tileInCell[cell];
  }

  isInPlay(tile: int): boolean {
    return this.cellOfTile[tile] !== NO_CELL;
  }

  /** The tile's kind as `cells` has it. */
  kindValueOf(tile: int): int {
    return this.kindValues[this.roster.kindOf[tile]];
  }

  /** Whether two tiles in play would go together, if a path joined them. */
  mayPair(a: int, b: int): boolean {
    return this.roster.kindOf[a] === this.roster.kindOf[b];
  }

  /** Whether a path joins two tiles in play, whatever their kinds. */
  linked(a: int, b: int): boolean {
    this.linkTests++;
    return this.links.linked(this.cellOfTile[a], this.cellOfTile[b]);
  }

  /** Whether two tiles in play are a move. */
  isLegal(a: int, b: int): boolean {
    this.linkTests++;
    return this.links.linked(this.cellOfTile[a], this.cellOfTile[b]) && this.mayPair(a, b);
  }

  pathOf(pair: Pair): Point[] {
    const from = this.cellOfTile[firstOf(pair)];
    return simplestPath(this.opening, this.links, from, this.cellOfTile[secondOf(pair)]);
  }

  /** The turns in the simplest path of a pair that is linked. */
  turnsOf(pair: Pair): int {
    const from = this.cellOfTile[firstOf(pair)];
    return countTurns(this.opening, this.links, from, this.cellOfTile[secondOf(pair)]);
  }

  /** A pair as the cells that its tiles are in now. */
  moveOf(pair: Pair): Move {
    const a = this.cellOfTile[firstOf(pair)];
    const b = this.cellOfTile[secondOf(pair)];
    return { a: Math.min(a, b), b: Math.max(a, b) };
  }

  /** The board as it stands. */
  grid(): Grid {
    const cells = this.opening.cells.slice();
    for (let cell = 0; cell < cells.length; cell++) {
      const tile = this.tileInCell[cell];
      cells[cell] = tile === NO_TILE ? Math.min(cells[cell], EMPTY) : this.kindValueOf(tile);
    }
    return withCells(this.opening, cells);
  }

  /** Makes `scratch` the link test of this position, for a caller to experiment on. */
  copyLinksTo(scratch: Links): void {
    scratch.copyFrom(this.links);
  }

  /** Removes two tiles, unchecked, and lets the others fall. */
  play(pair: Pair): void {
    const { passes, journalTiles, journalCells } = this;
    const mark = journalTiles.length;
    this.remove(firstOf(pair));
    this.remove(secondOf(pair));
    for (let at = 0; at < passes.length; at++) {
      const pass = passes[at];
      while (!pass.isSettled()) {
        this.pack(pass.nextLoose());
        pass.settle();
      }
    }
    // Most cells that a tile left have been filled again, so the links hear only the outcome.
    for (let at = mark; at < journalTiles.length; at++) {
      this.tellLinks(journalCells[at]);
      const landing = this.cellOfTile[journalTiles[at]];
      if (landing !== NO_CELL) this.links.set(landing, true);
    }
    this.tilesMoved += journalTiles.length - mark;
  }

  /** A point to which `rewind` can return. */
  mark(): int {
    return this.journalTiles.length;
  }

  /** The cells that tiles have left or come to since a mark. One may be listed several times. */
  cellsTouchedSince(mark: int): int[] {
    const touched: int[] = [];
    for (let at = mark; at < this.journalTiles.length; at++) {
      touched.push(this.journalCells[at]);
      const landing = this.cellOfTile[this.journalTiles[at]];
      if (landing !== NO_CELL) touched.push(landing);
    }
    return touched;
  }

  rewind(mark: int): void {
    const touched = this.cellsTouchedSince(mark);
    while (this.journalTiles.length > mark) {
      const tile = takeLast(this.journalTiles);
      if (this.isInPlay(tile)) this.lift(tile);
      else this.roster.add(tile);
      this.put(tile, takeLast(this.journalCells));
    }
    for (let at = 0; at < touched.length; at++) this.tellLinks(touched[at]);
  }

  /** As rewinding to the start, but in a time that does not grow with the moves played. */
  restart(): void {
    const untouched = this.untouched ?? new Position(this.opening);
    this.untouched = untouched;
    this.journalTiles.length = 0;
    this.journalCells.length = 0;
    this.links.copyFrom(untouched.links);
    this.tileInCell.fill(NO_TILE);
    for (let tile = 0; tile < this.cellOfTile.length; tile++) {
      if (!this.isInPlay(tile)) this.roster.add(tile);
      this.put(tile, untouched.cellOfTile[tile]);
    }
  }

  private remove(tile: int): void {
    this.roster.remove(tile);
    this.note(tile);
    this.lift(tile);
  }

  private pack(stretch: Stretch): void {
    const { foot, rise, size } = stretch;
    let landing = foot;
    for (let height = 0; height < size; height++) {
      const cell = foot + height * rise;
      const tile = this.tileInCell[cell];
      if (tile === NO_TILE) continue;
      if (cell !== landing) {
        this.note(tile);
        this.lift(tile);
        this.put(tile, landing);
      }
      landing += rise;
    }
  }

  /** Enters in the journal a tile that is about to leave its cell. */
  private note(tile: int): void {
    this.journalTiles.push(tile);
    this.journalCells.push(this.cellOfTile[tile]);
  }

  private lift(tile: int): void {
    const cell = this.cellOfTile[tile];
    this.cellOfTile[tile] = NO_CELL;
    this.tileInCell[cell] = NO_TILE;
    for (let at = 0; at < this.passes.length; at++) this.passes[at].loosen(cell);
  }

  private put(tile: int, cell: int): void {
    this.cellOfTile[tile] = cell;
    this.tileInCell[cell] = tile;
    for (let at = 0; at < this.passes.length; at++) this.passes[at].loosen(cell);
  }

  private tellLinks(cell: int): void {
    this.links.set(cell, this.tileInCell[cell] !== NO_TILE);
  }
}
