/** Two ways to freeze tiles so that a board can still be won. */
import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import { type Grid, listTileCells, withLayers } from "../rules/grid.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import type { Move } from "../types.ts";
import { drawCells } from "./scatter.ts";

/** Freezes tiles of a dealt board that `pairs` thaw before they play them, if there are enough. */
export function freezeAlong(
  grid: Grid,
  pairs: readonly Pair[],
  ice: int,
  random: Random,
): Grid | undefined {
  const tops = listTileCells(grid);
  // With every tile frozen at first, those that are thawed by their turn are the ones to choose from.
  const position = new Position(withLayers(grid, grid.cells, grid.under, tops));
  const thawable: int[] = [];
  for (const pair of pairs) {
    for (const tile of [firstOf(pair), secondOf(pair)]) {
      if (tile < tops.length && !position.isFrozen(tile)) thawable.push(tops[tile]);
    }
    position.play(pair);
  }
  if (thawable.length < ice) return undefined;
  return withLayers(grid, grid.cells, grid.under, drawCells(thawable, ice, random));
}

/** Freezes tiles of a blank board at random, but for two that are linked, for a dealer to start on. */
export function freezeAllBut(blank: Grid, opening: Move, ice: int, random: Random): Grid {
  const cells: int[] = [];
  for (const cell of listTileCells(blank)) {
    if (cell !== opening.a && cell !== opening.b) cells.push(cell);
  }
  return withLayers(blank, blank.cells, blank.under, drawCells(cells, ice, random));
}
