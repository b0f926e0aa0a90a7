import type { Random } from "../../core/random.ts";
import { flags, ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Grid } from "../rules/grid.ts";
import { type Pair, pairOf } from "../rules/pair.ts";
import type { Pass } from "../rules/pass.ts";
import { NO_TILE, type Whereabouts } from "../rules/whereabouts.ts";

/** The way that dominoes lie. With a grain they are bricks: see obstacles/bricks.ts. */
export type Grain = "any" | "upright" | "flat";

/**
 * Pairs of tiles side by side, which share no tile and leave few over. Two stacks side by side give
 * a second pair beneath.
 *
 * @param pass The first packing, if tiles slide. Only a pair in one of its stretches falls as one.
 * @param aligned How many pairs in a hundred lie that way where both ways are open; or, with no
 * `pass`, stand upright.
 */
export function coverWithDominoes(
  blank: Grid,
  whereabouts: Whereabouts,
  pass: Pass | undefined,
  aligned: int,
  random: Random,
): Pair[] {
  const { cols } = blank;
  const { tileAt, cellOf } = whereabouts;
  const isUsed = flags(tileAt.length, false);
  const beneathAt = ints(tileAt.length, NO_TILE);
  for (let tile = 0; tile < cellOf.length; tile++) {
    if (tileAt[cellOf[tile]] !== tile) beneathAt[cellOf[tile]] = tile;
  }
  const dominoes: Pair[] = [];
  for (let cell = 0; cell < tileAt.length; cell++) {
    if (tileAt[cell] === NO_TILE || isUsed[cell]) continue;
    const below = cell + cols;
    const canStand = below < tileAt.length && tileAt[below] !== NO_TILE;
    const canLie = (cell + 1) % cols !== 0 && tileAt[cell + 1] !== NO_TILE && !isUsed[cell + 1];
    if (!canStand && !canLie) continue;
    const stands = canLie
      ? canStand && random.below(100) < uprightOdds(blank, pass, cell, aligned)
      : true;
    const other = stands ? below : cell + 1;
    isUsed[other] = true;
    dominoes.push(pairOf(tileAt[cell], tileAt[other]));
    if (beneathAt[cell] !== NO_TILE && beneathAt[other] !== NO_TILE) {
      dominoes.push(pairOf(beneathAt[cell], beneathAt[other]));
    }
  }
  return dominoes;
}

/**
 * In a hundred. Where a pair falls as one neither way, it lies flat, and spoils no other row; but a
 * drawn gravity may have wide fields of such cells, which would all be stripes.
 */
function uprightOdds(blank: Grid, pass: Pass | undefined, cell: int, aligned: int): int {
  if (pass === undefined || pass.joins(cell, cell + blank.cols)) return aligned;
  if (pass.joins(cell, cell + 1)) return 100 - aligned;
  return blank.gravityMap.length > 0 ? 50 : 0;
}
