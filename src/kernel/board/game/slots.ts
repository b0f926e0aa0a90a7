/** A slot is a place for one tile: a cell, or a cell plus the number of cells for the tile beneath. */
import { flags, ints, takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import {
  countTiles,
  EMPTY,
  type Grid,
  replaceTiles,
  withCells,
  withLayers,
} from "../rules/grid.ts";
import { Numbering } from "../rules/numbering.ts";
import type { SavedStep } from "./types.ts";

/** The kind in each slot, or what `cells` has where there is no tile. */
export function kindsBySlot(grid: Grid): int[] {
  const { cells, under } = grid;
  return cells.concat(under.length > 0 ? under : ints(cells.length, EMPTY));
}

/** In rising order, which is the order in which a position numbers its tiles. */
export function occupiedSlots(grid: Grid): int[] {
  const kinds = kindsBySlot(grid);
  const slots: int[] = [];
  for (let slot = 0; slot < kinds.length; slot++) {
    if (kinds[slot] > EMPTY) slots.push(slot);
  }
  return slots;
}

/** The walls, holes and rules of `grid`, with other tiles and ice. */
export function arrange(grid: Grid, kinds: readonly int[], frozen: readonly int[]): Grid {
  const cells = replaceTiles(grid.cells, EMPTY);
  for (let cell = 0; cell < cells.length; cell++) {
    if (kinds[cell] > EMPTY) cells[cell] = kinds[cell];
  }
  const under = kinds.slice(cells.length);
  if (countTiles(under) === 0) under.length = 0;
  return withLayers(grid, cells, under, frozen);
}

/** The grid after an edit that has been judged. A tile takes its ice with it, and uncovers any beneath. */
export function applyEdit(grid: Grid, edit: SavedStep): Grid {
  const size = grid.cells.length;
  const kinds = kindsBySlot(grid);
  const isRemoved = flags(size, false);
  for (const cell of edit.cells) {
    kinds[cell] = kinds[cell + size];
    kinds[cell + size] = EMPTY;
    isRemoved[cell] = true;
  }
  const cells = grid.cells.slice();
  for (const cell of edit.opened ?? []) cells[cell] = EMPTY;
  for (const tile of edit.added ?? []) kinds[tile.cell] = tile.kind;
  const frozen: int[] = [];
  for (const cell of grid.frozen) {
    if (!isRemoved[cell]) frozen.push(cell);
  }
  return arrange(withCells(grid, cells), kinds, frozen);
}

/** Whether tiles may lie in these slots, with ice on these cells. Both lists must be rising. */
export function canHold(grid: Grid, slots: readonly int[], frozen: readonly int[]): boolean {
  const size = grid.cells.length;
  const hasTile = flags(size, false);
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at];
    if (slot >= 2 * size || (at > 0 && slot <= slots[at - 1])) return false;
    if (slot < size ? grid.cells[slot] < EMPTY : !hasTile[slot - size]) return false;
    hasTile[slot % size] = true;
  }
  for (let at = 0; at < frozen.length; at++) {
    const cell = frozen[at];
    if (cell >= size || !hasTile[cell] || (at > 0 && cell <= frozen[at - 1])) return false;
  }
  return true;
}

/**
 * The slot to which each tile of one grid must go to make another, which has the same tiles.
 *
 * @param isSparing Whether a tile stays if its slot is to hold its kind. In a reshuffle it need not.
 */
export function destinationsIn(from: Grid, to: Grid, isSparing: boolean): int[] {
  const before = kindsBySlot(from);
  const after = kindsBySlot(to);
  const kinds = new Numbering(after.length);
  const vacancies: int[][] = [];
  for (let slot = after.length - 1; slot >= 0; slot--) {
    if (after[slot] <= EMPTY || (isSparing && after[slot] === before[slot])) continue;
    const kind = kinds.numberOf(after[slot]);
    if (kind === vacancies.length) vacancies.push([slot]);
    else vacancies[kind].push(slot);
  }
  const destinations: int[] = [];
  for (const slot of occupiedSlots(from)) {
    if (isSparing && after[slot] === before[slot]) destinations.push(slot);
    else destinations.push(takeLast(vacancies[kinds.numberOf(before[slot])]));
  }
  return destinations;
}

/** How many tiles must move to make one grid into another. */
export function countMoved(from: Grid, to: Grid): int {
  const before = kindsBySlot(from);
  const after = kindsBySlot(to);
  let moved = 0;
  for (let slot = 0; slot < before.length; slot++) {
    if (before[slot] > EMPTY && before[slot] !== after[slot]) moved++;
  }
  return moved;
}

export function areSameCells(one: readonly int[], other: readonly int[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) {
    if (one[at] !== other[at]) return false;
  }
  return true;
}
