import { EMPTY } from "./cells.ts";
import type { Field } from "./field.ts";
import { type Pass, passesOf, type Stretch } from "./gravity.ts";
import { Links } from "./links.ts";
import { firstOf, type Pair, pairOf, Roster, secondOf } from "./roster.ts";
import type { Move } from "./types.ts";

export const NO_TILE = -1;
/** The cell of a tile that has left the board. */
export const GONE = -1;
const WORK_PER_SLIDE = 4;

/** A pass, with the stretches that have changed since it last packed them. */
interface TrackedPass extends Pass {
  readonly loose: number[];
  readonly isLoose: boolean[];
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
  readonly cellOf: number[] = [];
  readonly tileAt: number[];
  /** Every removal and slide so far, as a pair of the tile and the cell that it left. */
  readonly journal: Pair[] = [];
  /** The work done so far, in link tests or their equal, so that budgets need no clock. */
  work = 0;
  /** The position before any move, kept from the first `restart` on. */
  private opening: Position | undefined;

  constructor(field: Field) {
    const { cells } = field;
    this.field = field;
    this.links = new Links(field);
    this.tileAt = new Array<number>(cells.length).fill(NO_TILE);
    const kinds = new Map<number, number>();
    const kindOf: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] <= EMPTY) continue;
      let kind = kinds.get(cells[cell]);
      if (kind === undefined) {
        kind = this.kindValues.push(cells[cell]) - 1;
        kinds.set(cells[cell], kind);
      }
      kindOf.push(kind);
      this.tileAt[cell] = this.cellOf.push(cell) - 1;
    }
    this.roster = new Roster(kindOf, kinds.size);
    // A board may start with tiles in mid-air, so the first move packs every stretch.
    this.passes = passesOf(field).map(({ stretches, stretchAt }) => ({
      stretches,
      stretchAt,
      loose: stretches.map((_, index) => index),
      isLoose: stretches.map(() => true),
    }));
  }

  /** Whether a path joins two tiles in play, whatever their kinds. */
  linked(a: number, b: number): boolean {
    this.work++;
    return this.links.linked(this.cellOf[a], this.cellOf[b]);
  }

  /** Removes two tiles, unchecked, and lets the others fall. */
  play(pair: Pair): void {
    const mark = this.journal.length;
    this.remove(firstOf(pair));
    this.remove(secondOf(pair));
    for (let at = 0; at < this.passes.length; at++) {
      const { stretches, loose, isLoose } = this.passes[at];
      while (loose.length > 0) {
        const index = loose.pop() as number;
        this.pack(stretches[index]);
        isLoose[index] = false;
      }
    }
    // Most cells that a tile left have been filled again, so the links hear only the outcome.
    for (let at = mark; at < this.journal.length; at++) {
      this.tellLinks(secondOf(this.journal[at]));
      this.tellLinks(this.cellOf[firstOf(this.journal[at])]);
    }
    this.work += WORK_PER_SLIDE * (this.journal.length - mark);
  }

  /** Takes back everything done since the journal had this length. */
  rewind(mark: number): void {
    const touched: number[] = [];
    while (this.journal.length > mark) {
      const entry = this.journal.pop() as Pair;
      const tile = firstOf(entry);
      if (this.cellOf[tile] === GONE) this.roster.add(tile);
      else touched.push(this.lift(tile));
      this.put(tile, secondOf(entry));
      touched.push(secondOf(entry));
    }
    for (const cell of touched) this.tellLinks(cell);
  }

  /** As `rewind(0)`, but in a time that does not grow with the moves played. */
  restart(): void {
    this.opening ??= new Position(this.field);
    const { opening, cellOf, tileAt } = this;
    this.journal.length = 0;
    this.links.copyFrom(opening.links);
    for (let cell = 0; cell < tileAt.length; cell++) tileAt[cell] = NO_TILE;
    for (let tile = 0; tile < cellOf.length; tile++) {
      if (cellOf[tile] === GONE) this.roster.add(tile);
      this.put(tile, opening.cellOf[tile]);
    }
  }

  /** A pair as the cells that its tiles are in now. */
  moveOf(pair: Pair): Move {
    const a = this.cellOf[firstOf(pair)];
    const b = this.cellOf[secondOf(pair)];
    return a < b ? { a, b } : { a: b, b: a };
  }

  valueOfTile(tile: number): number {
    return this.kindValues[this.roster.kindOf[tile]];
  }

  /** The board's `cells` as they stand. */
  cells(): number[] {
    return this.tileAt.map((tile, cell) =>
      tile === NO_TILE ? Math.min(this.field.cells[cell], EMPTY) : this.valueOfTile(tile),
    );
  }

  private remove(tile: number): void {
    this.roster.remove(tile);
    this.journal.push(pairOf(tile, this.lift(tile)));
  }

  private pack({ foot, rise, length }: Stretch): void {
    let landing = foot;
    for (let cell = foot, left = length; left > 0; cell += rise, left--) {
      const tile = this.tileAt[cell];
      if (tile === NO_TILE) continue;
      if (cell !== landing) {
        this.journal.push(pairOf(tile, this.lift(tile)));
        this.put(tile, landing);
      }
      landing += rise;
    }
  }

  /** Returns the cell that the tile was in. */
  private lift(tile: number): number {
    const cell = this.cellOf[tile];
    this.cellOf[tile] = GONE;
    this.tileAt[cell] = NO_TILE;
    this.loosen(cell);
    return cell;
  }

  private put(tile: number, cell: number): void {
    this.cellOf[tile] = cell;
    this.tileAt[cell] = tile;
    this.loosen(cell);
  }

  private loosen(cell: number): void {
    for (let at = 0; at < this.passes.length; at++) {
      const { stretchAt, loose, isLoose } = this.passes[at];
      const index = stretchAt[cell];
      if (isLoose[index]) continue;
      isLoose[index] = true;
      loose.push(index);
    }
  }

  private tellLinks(cell: number): void {
    if (cell !== GONE) this.links.set(cell, this.tileAt[cell] !== NO_TILE);
  }
}
