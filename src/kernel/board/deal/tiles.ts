/** Between grids and lists of tiles, which are in the order in which a position numbers them. */
import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, withTiles } from "../rules/grid.ts";
import { Numbering } from "../rules/numbering.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import type { Move, Rating } from "../types.ts";

/** A winnable board. */
export interface Dealt {
  grid: Grid;
  solution: Move[];
  rating?: Rating;
}

/** The tiles that a board is to hold. Among partners, a kind here is a couple. */
export interface Stock {
  /** The kind of each pair, as an index into `values`. */
  pairs: int[];
  values: int[];
}

/** @param tiles The kind of each tile, with equal kinds next to each other. */
export function stockOf(tiles: readonly int[]): Stock {
  const kinds = new Numbering(tiles.length);
  const pairs: int[] = [];
  for (let at = 0; at < tiles.length; at += 2) pairs.push(kinds.numberOf(tiles[at]));
  return { pairs, values: kinds.values };
}

/** The blank board with a kind on each of its tiles. */
export function withKinds(blank: Grid, kinds: readonly int[], isPartnered: boolean): Grid {
  const cells = blank.cells.slice();
  const under = blank.under.slice();
  fillLayer(under, kinds, fillLayer(cells, kinds, 0));
  return withTiles(blank, cells, under, blank.frozen, isPartnered);
}

/** Returns the first tile that is left for the next layer. */
function fillLayer(layer: int[], kinds: readonly int[], first: int): int {
  let tile = first;
  for (let cell = 0; cell < layer.length; cell++) {
    if (layer[cell] <= EMPTY) continue;
    layer[cell] = kinds[tile];
    tile++;
  }
  return tile;
}

/** Turns each tile's couple into one of its two kinds, so that every pair has both. */
export function splitCouples(kinds: int[], pairs: readonly Pair[], random: Random): void {
  for (const pair of pairs) {
    const first = firstOf(pair);
    const second = secondOf(pair);
    const side = random.below(2);
    kinds[first] = 2 * kinds[first] - side;
    kinds[second] = 2 * kinds[second] - 1 + side;
  }
}
