import { EMPTY, WALL } from "./cells.ts";
import { type Pass, passesOf, type Stretch } from "./gravity.ts";
import { Links } from "./links.ts";
import { firstOf, type Pair, pairOf, Roster, secondOf } from "./roster.ts";
import { cellOfSpot, type Spot, spotAt, spotCount } from "./spots.ts";
import type { Field, Move } from "./types.ts";

export const NO_TILE = -1;
/** The spot of a tile that has left the board. No cell has it. */
export const GONE = 0;

/** A pass, with the stretches that have changed since it last packed them. */
interface TrackedPass extends Pass {
  readonly loose: number[];
  readonly isLoose: Uint8Array;
}

/**
 * A board in play: the one place where tiles are removed and fall. Tiles are numbered from 0 in
 * the order of their cells at the start, and keep their numbers as they move.
 */
export class Position {
  readonly field: Field;
  readonly links: Links;
  readonly roster: Roster;
  readonly passes: readonly TrackedPass[];
  /** The value in `cells` of each of the roster's kinds. */
  readonly kindValues: number[] = [];
  readonly spotOf: Spot[] = [];
  readonly tileAt: Int16Array;
  /** Every removal and slide so far, as a pair of the tile and the spot that it left. */
  readonly journal: Pair[] = [];
  /** Counts link tests, so that budgets can follow the work done instead of a clock. */
  tests = 0;

  constructor(field: Field) {
    const { rows, cols, cells } = field;
    this.field = field;
    this.links = new Links(rows, cols, field.border);
    this.tileAt = new Int16Array(spotCount(rows)).fill(NO_TILE);
    const kinds = new Map<number, number>();
    const kindOf: number[] = [];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const value = cells[row * cols + col];
        const spot = spotAt(row, col);
        if (value > EMPTY || value === WALL) this.links.toggle(spot);
        if (value <= EMPTY) continue;
        if (!kinds.has(value)) kinds.set(value, this.kindValues.push(value) - 1);
        kindOf.push(kinds.get(value) as number);
        this.tileAt[spot] = this.spotOf.push(spot) - 1;
      }
    }
    this.roster = new Roster(kindOf, kinds.size);
    // A board may start with tiles in mid-air, so the first move packs every stretch.
    this.passes = passesOf(field).map(({ stretches, stretchAt }) => ({
      stretches,
      stretchAt,
      loose: stretches.map((_, index) => index),
      isLoose: new Uint8Array(stretches.length).fill(1),
    }));
  }

  /** Whether a path joins two tiles in play, whatever their kinds. */
  linked(a: number, b: number): boolean {
    this.tests++;
    return this.links.linked(this.spotOf[a], this.spotOf[b]);
  }

  /** Removes two tiles, unchecked, and lets the others fall. */
  play(pair: Pair): void {
    this.remove(firstOf(pair));
    this.remove(secondOf(pair));
    for (const { stretches, loose, isLoose } of this.passes) {
      while (loose.length > 0) {
        const index = loose.pop() as number;
        this.pack(stretches[index]);
        isLoose[index] = 0;
      }
    }
  }

  /** Removes one tile. Nothing falls. */
  remove(tile: number): void {
    this.roster.remove(tile);
    this.journal.push(pairOf(tile, this.spotOf[tile]));
    this.lift(tile);
  }

  /** Takes back everything done since the journal had this length. */
  rewind(mark: number): void {
    while (this.journal.length > mark) {
      const entry = this.journal.pop() as Pair;
      const tile = firstOf(entry);
      if (this.spotOf[tile] === GONE) this.roster.add(tile);
      else this.lift(tile);
      this.put(tile, secondOf(entry));
    }
  }

  /** Gives two tiles in play each other's spots. The journal knows nothing of it. */
  exchange(a: number, b: number): void {
    const { spotOf, tileAt } = this;
    const spot = spotOf[a];
    spotOf[a] = spotOf[b];
    spotOf[b] = spot;
    tileAt[spotOf[a]] = a;
    tileAt[spot] = b;
  }

  cellOf(tile: number): number {
    return cellOfSpot(this.spotOf[tile], this.field.cols);
  }

  /** A pair as the cells that its tiles are in now. */
  moveOf(pair: Pair): Move {
    const a = this.cellOf(firstOf(pair));
    const b = this.cellOf(secondOf(pair));
    return a < b ? { a, b } : { a: b, b: a };
  }

  valueOfTile(tile: number): number {
    return this.kindValues[this.roster.kindOf[tile]];
  }

  /** The board's `cells` as they stand. */
  cells(): number[] {
    const cells = this.field.cells.map((value) => Math.min(value, EMPTY));
    const { tiles, size } = this.roster;
    for (let at = 0; at < size; at++) cells[this.cellOf(tiles[at])] = this.valueOfTile(tiles[at]);
    return cells;
  }

  private pack({ foot, rise, length }: Stretch): void {
    let landing = foot;
    for (let spot = foot, left = length; left > 0; spot += rise, left--) {
      const tile = this.tileAt[spot];
      if (tile === NO_TILE) continue;
      if (spot !== landing) {
        this.journal.push(pairOf(tile, spot));
        this.lift(tile);
        this.put(tile, landing);
      }
      landing += rise;
    }
  }

  private lift(tile: number): void {
    const spot = this.spotOf[tile];
    this.spotOf[tile] = GONE;
    this.tileAt[spot] = NO_TILE;
    this.changed(spot);
  }

  private put(tile: number, spot: Spot): void {
    this.spotOf[tile] = spot;
    this.tileAt[spot] = tile;
    this.changed(spot);
  }

  private changed(spot: Spot): void {
    this.links.toggle(spot);
    for (let at = 0; at < this.passes.length; at++) {
      const { stretchAt, loose, isLoose } = this.passes[at];
      const index = stretchAt[spot];
      if (isLoose[index] === 1) continue;
      isLoose[index] = 1;
      loose.push(index);
    }
  }
}
