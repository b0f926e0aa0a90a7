import { swapItems } from "../../core/order.ts";
import { ints, takeLast } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { Obstacles } from "../obstacles/obstacles.ts";
import type { Move, Point } from "../types.ts";
import { EMPTY, type Grid, hasPlainTiles, isStill, NO_CELL } from "./grid.ts";
import { Links } from "./links.ts";
import { counterpartOf, familyOf } from "./match.ts";
import { Mover } from "./mover.ts";
import { Numbering } from "./numbering.ts";
import { firstOf, type Pair, pairOf, secondOf } from "./pair.ts";
import { simplestPath } from "./path.ts";
import { Roster } from "./roster.ts";
import { NO_TILE, Whereabouts } from "./whereabouts.ts";

/** A board in play: the one place where moves are made. Tiles keep their numbers as they move. */
export class Position {
  /** The board before any move. */
  readonly opening: Grid;
  /** Among partners, the roster's kinds are the couples. Tiles beneath are in play too. */
  readonly roster: Roster;
  /** Whether two tiles that may be played stay so until one of them goes. */
  readonly movesKeep: boolean;
  /** As `cellOf`, for hot loops. */
  readonly cellOfTile: readonly int[];
  /** Whether any two tiles of a kind that a path joins are a move. */
  readonly isPlain: boolean;
  // Others may read these, but only the position changes them.
  readonly links: Links;
  readonly mover: Mover;
  /** The first `openedCount` are the cells that the last call of `play` freed. */
  readonly opened: int[];
  openedCount: int = 0;
  // What has been asked of the position so far, from which budgets are reckoned without a clock.
  linkTests: float = 0;
  tilesMoved: float = 0;
  private readonly whereabouts: Whereabouts;
  private readonly obstacles: Obstacles;
  /** Where each move so far begins in the mover's journal. */
  private readonly moveStarts: int[] = [];
  /** The links before any move, kept from the first `restart` on. */
  private openingLinks: Links | undefined = undefined;

  constructor(grid: Grid) {
    const whereabouts = new Whereabouts(grid);
    const { values } = whereabouts;
    const families = new Numbering(grid.cells.length);
    const kindOf = ints(values.length, 0);
    for (let tile = 0; tile < values.length; tile++) {
      kindOf[tile] = families.numberOf(familyOf(grid, values[tile]));
    }
    this.opening = grid;
    this.roster = new Roster(kindOf, families.values.length);
    this.movesKeep = isStill(grid);
    this.isPlain = hasPlainTiles(grid);
    this.whereabouts = whereabouts;
    this.cellOfTile = whereabouts.cellOf;
    this.links = new Links(grid);
    this.opened = ints(grid.cells.length, 0);
    this.mover = new Mover(grid, whereabouts);
    this.obstacles = new Obstacles(grid, whereabouts);
  }

  /** `NO_CELL` once the tile has left the board. */
  cellOf(tile: int): int {
    return this.cellOfTile[tile];
  }

  /** The tile on top, or `NO_TILE`. */
  tileAt(cell: int): int {
    return this.whereabouts.tileAt[cell];
  }

  /** The tile beneath one that is in play, or `NO_TILE`. */
  beneath(tile: int): int {
    return this.obstacles.beneath(tile);
  }

  isInPlay(tile: int): boolean {
    return this.cellOfTile[tile] !== NO_CELL;
  }

  isFrozen(tile: int): boolean {
    return this.obstacles.isFrozen(tile);
  }

  /** Whether no obstacle holds a tile that is in play. */
  isFree(tile: int): boolean {
    return this.whereabouts.holds[tile] === 0;
  }

  /** The tile's kind as `cells` has it. */
  kindValueOf(tile: int): int {
    return this.whereabouts.values[tile];
  }

  /** Whether the kinds of two tiles go together. */
  areCounterparts(a: int, b: int): boolean {
    const { values } = this.whereabouts;
    return values[b] === counterpartOf(this.opening, values[a]);
  }

  /** Whether two tiles in play would go together now, if a path joined them. */
  mayPair(a: int, b: int): boolean {
    return this.areCounterparts(a, b) && (this.isPlain || (this.isFree(a) && this.isFree(b)));
  }

  /** Whether a path joins two tiles on top, whatever their kinds. */
  linked(a: int, b: int): boolean {
    this.linkTests++;
    return this.links.linked(this.cellOfTile[a], this.cellOfTile[b]);
  }

  /** Whether two tiles in play are a move. */
  isLegal(a: int, b: int): boolean {
    return this.linked(a, b) && this.mayPair(a, b);
  }

  /** As `isLegal`, for two of one kind in the roster, and a caller that counts its own work. */
  areLegalTwins(a: int, b: int): boolean {
    const { cellOfTile } = this;
    return this.links.linked(cellOfTile[a], cellOfTile[b]) && (this.isPlain || this.mayPair(a, b));
  }

  pathOf(pair: Pair): Point[] {
    const from = this.cellOfTile[firstOf(pair)];
    return simplestPath(this.opening, this.links, from, this.cellOfTile[secondOf(pair)]);
  }

  /** The turns in the simplest path of a pair that is linked. */
  turnsOf(pair: Pair): int {
    return this.links.countTurns(this.cellOfTile[firstOf(pair)], this.cellOfTile[secondOf(pair)]);
  }

  /** A pair as the cells that its tiles are in now. */
  moveOf(pair: Pair): Move {
    const a = this.cellOfTile[firstOf(pair)];
    const b = this.cellOfTile[secondOf(pair)];
    return { a: Math.min(a, b), b: Math.max(a, b) };
  }

  /** A number below 2^16. Positions of one board that agree in it on every cell play alike. */
  signatureOf(cell: int): int {
    const tile = this.whereabouts.tileAt[cell];
    if (tile === NO_TILE) return 0;
    if (this.isPlain) return this.roster.kindOf[tile] + 1;
    // A tile's own number tells its kind and what lies beneath it.
    return 2 * tile + (this.isFree(tile) ? 1 : 2);
  }

  /** The board as it stands, with its gravities turned so that the next one is first. */
  grid(): Grid {
    const { rows, cols, border, gravities, gravityMap, isShifting, isPartnered } = this.opening;
    const cells = this.opening.cells.slice();
    const under = ints(this.opening.under.length, EMPTY);
    const frozen: int[] = [];
    let hasStack = false;
    for (let cell = 0; cell < cells.length; cell++) {
      const tile = this.tileAt(cell);
      cells[cell] = tile === NO_TILE ? Math.min(cells[cell], EMPTY) : this.kindValueOf(tile);
      if (tile === NO_TILE || this.isPlain) continue;
      if (this.isFrozen(tile)) frozen.push(cell);
      if (this.beneath(tile) === NO_TILE) continue;
      under[cell] = this.kindValueOf(this.beneath(tile));
      hasStack = true;
    }
    if (!hasStack) under.length = 0;
    const turn = this.moveStarts.length % gravities.length;
    const turned = gravities.slice(turn).concat(gravities.slice(0, turn));
    return {
      rows,
      cols,
      cells,
      border,
      gravities: turned,
      gravityMap,
      isShifting,
      frozen,
      under,
      isPartnered,
    };
  }

  /** Gives two tiles in play each other's kinds, which `rewind` leaves so: a dealer's repair. */
  swapKinds(a: int, b: int): void {
    this.roster.swapKinds(a, b);
    swapItems(this.whereabouts.values, a, b);
  }

  /** Removes two tiles, unchecked, and lets the others fall. */
  play(pair: Pair): void {
    const { mover, roster } = this;
    const first = firstOf(pair);
    const second = secondOf(pair);
    const a = this.cellOfTile[first];
    const b = this.cellOfTile[second];
    const start = mover.size;
    roster.removeBoth(first, second);
    mover.takeBoth(first, second);
    if (!this.isPlain) {
      for (const obstacle of this.obstacles.all) obstacle.strike(pair, a, b);
    }
    if (!this.movesKeep) mover.fall(this.moveStarts.length, a, b);
    this.moveStarts.push(start);
    this.tellLinks(start);
    this.tilesMoved += mover.size - start;
  }

  /** The number of moves played, which is a point that `rewind` can return to. */
  mark(): int {
    return this.moveStarts.length;
  }

  /** The cells that tiles have left or come to since a mark. One may be listed several times. */
  cellsTouchedSince(mark: int): int[] {
    const { tiles, cells, size } = this.mover;
    const touched: int[] = [];
    if (mark === this.moveStarts.length) return touched;
    for (let at = this.moveStarts[mark]; at < size; at++) {
      touched.push(cells[at]);
      if (this.isInPlay(tiles[at])) touched.push(this.cellOfTile[tiles[at]]);
    }
    return touched;
  }

  rewind(mark: int): void {
    const { tileAt } = this.whereabouts;
    const touched = this.cellsTouchedSince(mark);
    while (this.moveStarts.length > mark) this.undoMove();
    for (let at = 0; at < touched.length; at++) {
      this.links.set(touched[at], tileAt[touched[at]] !== NO_TILE);
    }
  }

  /** As rewinding to the start, but in a time that does not grow with the moves. Not after `swapKinds`. */
  restart(): void {
    const openingLinks = this.openingLinks ?? new Links(this.opening);
    this.openingLinks = openingLinks;
    this.roster.addAll();
    this.moveStarts.length = 0;
    this.whereabouts.reset(this.opening);
    this.mover.reset();
    this.links.copyFrom(openingLinks);
    if (this.isPlain) return;
    this.whereabouts.holds.fill(0);
    for (const obstacle of this.obstacles.all) obstacle.reset();
  }

  /** Most cells that a tile left have been filled again, so the links hear only the outcome. */
  private tellLinks(start: int): void {
    const { links, cellOfTile } = this;
    const { tiles, cells, size } = this.mover;
    const { tileAt } = this.whereabouts;
    let count = 0;
    for (let at = start; at < size; at++) {
      const cell = cells[at];
      if (tileAt[cell] !== NO_TILE || !links.isBlockedAt(cell)) continue;
      links.set(cell, false);
      this.opened[count] = cell;
      count++;
    }
    this.openedCount = count;
    // Two tiles went, so if no more cells than that are free, none was filled.
    if (count === 2 && this.isPlain) return;
    for (let at = start + 2; at < size; at++) {
      const cell = cellOfTile[tiles[at]];
      if (!links.isBlockedAt(cell)) links.set(cell, true);
    }
  }

  private undoMove(): void {
    const { mover, roster } = this;
    const { all } = this.obstacles;
    const start = takeLast(this.moveStarts);
    // A move's first two entries are its removals, and the rest are slides.
    while (mover.size > start + 2) mover.undo();
    const first = mover.tiles[start];
    const second = mover.tiles[start + 1];
    for (let at = all.length - 1; at >= 0; at--) all[at].undoStrike(pairOf(first, second));
    roster.add(second);
    roster.add(first);
    mover.undo();
    mover.undo();
  }
}
