import type { Random } from "../../core/random.ts";
import { EMPTY } from "../cells.ts";
import type { Field } from "../field.ts";
import { passesOf } from "../gravity.ts";

/**
 * Lays tiles on a blank board, with a share `ease` of them as dominoes: two of a kind side by side,
 * which nothing can part. Near 1, the dominoes of a kind lie together too. At 0 it is a plain
 * uniform shuffle.
 *
 * @param tiles The kind of each tile, with equal kinds next to each other.
 */
export function layTiles(
  blank: Field,
  tiles: readonly number[],
  ease: number,
  random: Random,
): number[] {
  const cells = blank.cells.slice();
  const isLaid = new Set<number>();
  let loose = tiles.slice();
  if (ease > 0) {
    const pairs = orderPairs(tiles, ease * ease * ease * ease, random);
    for (const domino of dominoPlaces(blank, random)) {
      if (!random.chance(ease)) continue;
      const kind = pairs.pop() as number;
      for (const cell of domino) {
        cells[cell] = kind;
        isLaid.add(cell);
      }
    }
    loose = pairs.concat(pairs);
  }
  random.shuffle(loose);
  for (let cell = 0, next = 0; cell < cells.length; cell++) {
    if (cells[cell] > EMPTY && (ease === 0 || !isLaid.has(cell))) cells[cell] = loose[next++];
  }
  return cells;
}

/** The kind of each pair, in an order in which a share `together` stay beside their own kind. */
function orderPairs(tiles: readonly number[], together: number, random: Random): number[] {
  const runs: number[][] = [];
  for (let at = 0; at < tiles.length; at += 2) {
    if (tiles[at] === tiles[at - 1] && random.chance(together))
      runs[runs.length - 1].push(tiles[at]);
    else runs.push([tiles[at]]);
  }
  random.shuffle(runs);
  return ([] as number[]).concat(...runs);
}

/** Pairs of cells that share no cell. They lie along the first packing, to fall as one. */
function dominoPlaces(blank: Field, random: Random): number[][] {
  const { cells, cols } = blank;
  const isFree = cells.map((value) => value > EMPTY);
  const places: number[][] = [];
  const place = (a: number, b: number): void => {
    if (!isFree[a] || !isFree[b]) return;
    isFree[a] = false;
    isFree[b] = false;
    places.push([a, b]);
  };
  for (const { foot, rise, length } of passesOf(blank)[0]?.stretches ?? []) {
    for (let at = 1; at < length; at++) place(foot + (at - 1) * rise, foot + at * rise);
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (random.chance(0.5)) place(cell, cell + cols);
    if ((cell + 1) % cols !== 0) place(cell, cell + 1);
    place(cell, cell + cols);
  }
  return places;
}
