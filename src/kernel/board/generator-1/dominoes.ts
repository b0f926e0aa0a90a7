import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { flags, takeLast } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { packingsOf } from "../rules/gravity.ts";
import { BLANK, EMPTY, type Grid } from "../rules/grid.ts";
import { Pass } from "../rules/pass.ts";
import type { Move } from "../types.ts";

/**
 * Lays tiles on a blank board, with a share `ease` of them as dominoes: two of a kind side by side,
 * which nothing can part. Near 1, the dominoes of a kind lie together too. At 0 it is a plain
 * uniform shuffle.
 *
 * @param tiles The kind of each tile, with equal kinds next to each other.
 */
export function layTiles(blank: Grid, tiles: readonly int[], ease: float, random: Random): int[] {
  const cells = blank.cells.slice();
  const isLaid = flags(cells.length, false);
  let loose = tiles.slice();
  if (ease > 0) {
    const pairs = orderPairs(tiles, ease * ease * ease * ease, random);
    for (const domino of placeDominoes(blank, random)) {
      if (!random.chance(ease)) continue;
      const { a, b } = domino;
      cells[a] = takeLast(pairs);
      cells[b] = cells[a];
      isLaid[a] = true;
      isLaid[b] = true;
    }
    loose = pairs.concat(pairs);
  }
  random.shuffle(loose);
  let next = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] <= EMPTY || isLaid[cell]) continue;
    cells[cell] = loose[next];
    next++;
  }
  return cells;
}

/** The kind of each pair, in an order in which a share `together` stay beside their own kind. */
function orderPairs(tiles: readonly int[], together: float, random: Random): int[] {
  const runs: int[][] = [];
  for (let at = 0; at < tiles.length; at += 2) {
    const joinsRun = at > 0 && tiles[at] === tiles[at - 1] && random.chance(together);
    if (joinsRun) runs[runs.length - 1].push(tiles[at]);
    else runs.push([tiles[at]]);
  }
  const order = indexes(runs.length);
  random.shuffle(order);
  const pairs: int[] = [];
  for (const run of order) {
    for (const kind of runs[run]) pairs.push(kind);
  }
  return pairs;
}

/** Pairs of cells that share no cell. They lie along the first packing, to fall as one. */
function placeDominoes(blank: Grid, random: Random): Move[] {
  const { cols } = blank;
  const unused = blank.cells.slice();
  const places: Move[] = [];
  const packings = packingsOf(blank.gravities[0]);
  if (packings.length > 0) {
    const pass = new Pass(blank, packings[0]);
    for (const stretch of pass.stretches) {
      const { foot, rise, size } = stretch;
      for (let at = 1; at < size; at++) {
        placeIfUnused(places, unused, foot + (at - 1) * rise, foot + at * rise);
      }
    }
  }
  for (let cell = 0; cell < unused.length; cell++) {
    if (random.chance(0.5)) placeIfUnused(places, unused, cell, cell + cols);
    if ((cell + 1) % cols !== 0) placeIfUnused(places, unused, cell, cell + 1);
    placeIfUnused(places, unused, cell, cell + cols);
  }
  return places;
}

function placeIfUnused(places: Move[], unused: int[], a: int, b: int): void {
  if (b >= unused.length || unused[a] !== BLANK || unused[b] !== BLANK) return;
  unused[a] = EMPTY;
  unused[b] = EMPTY;
  places.push({ a, b });
}
