/**
 * Traps. A knot is a square of A B over B A, of which no path joins either diagonal. Each kind's two
 * other tiles lie side by side elsewhere, as a lure: a player who takes both lures is lost.
 */
import { risingOrder, swapItems } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { flags, ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Layout } from "../deal/layout.ts";
import { EMPTY, type Grid } from "../rules/grid.ts";
import { firstOf, secondOf } from "../rules/pair.ts";
import { allPassesOf, type Pass } from "../rules/pass.ts";

/** Ties knots into the layouts of one blank board. */
export class Knots {
  private readonly blank: Grid;
  private readonly layout: Layout;
  private readonly random: Random;
  /** The top left cells of the squares that gravity leaves where they are. */
  private readonly corners: int[];
  private isTied: boolean[] = [];

  constructor(blank: Grid, layout: Layout, random: Random) {
    this.blank = blank;
    this.layout = layout;
    this.random = random;
    this.corners = listSteadyCorners(blank);
  }

  /**
   * Ties up to `count` knots. So that a dealer does not fall for the lures, each tile of a knot and
   * the lure that it must go with get a kind of their own, which stands for the true one.
   *
   * @param standsFor The true kind for each, to which the new ones are added.
   */
  tie(kindOf: int[], standsFor: int[], count: int): void {
    const { cols } = this.blank;
    const { tileAt } = this.layout.whereabouts;
    const kinds = this.listKinds(kindOf, standsFor.length);
    const lures = this.layout.dominoes(0);
    this.isTied = flags(kindOf.length, false);
    this.random.shuffle(this.corners);
    const squares: int[][] = [];
    for (const corner of this.corners) {
      if (squares.length === count || 2 * squares.length + 1 >= kinds.length) break;
      const square = [
        tileAt[corner],
        tileAt[corner + cols + 1],
        tileAt[corner + 1],
        tileAt[corner + cols],
      ];
      if (this.claim(square)) squares.push(square);
    }
    let diagonal = 0;
    for (const lure of lures) {
      if (diagonal === 2 * squares.length) break;
      if (!this.claim([firstOf(lure), secondOf(lure)])) continue;
      const square = squares[diagonal >> 1];
      const end = 2 * (diagonal % 2);
      this.bind(kindOf, standsFor, kinds[diagonal], square[end], firstOf(lure));
      this.bind(kindOf, standsFor, kinds[diagonal], square[end + 1], secondOf(lure));
      diagonal++;
    }
  }

  /** The kinds with four tiles or more. Those with fewest leave fewest ways out, and come first. */
  private listKinds(kindOf: readonly int[], kinds: int): int[] {
    const counts = ints(kinds, 0);
    for (const kind of kindOf) counts[kind]++;
    const keys: float[] = [];
    for (const count of counts) keys.push(count + this.random.fraction());
    const fit: int[] = [];
    for (const kind of risingOrder(keys)) {
      if (counts[kind] >= 4) fit.push(kind);
    }
    return fit;
  }

  private claim(tiles: readonly int[]): boolean {
    for (const tile of tiles) {
      if (this.isTied[tile]) return false;
    }
    for (const tile of tiles) this.isTied[tile] = true;
    return true;
  }

  /** Brings two tiles of a kind to these places, and makes them a kind of their own. */
  private bind(kindOf: int[], standsFor: int[], kind: int, one: int, other: int): void {
    for (const tile of [one, other]) {
      swapItems(kindOf, tile, kindOf.indexOf(kind));
      kindOf[tile] = standsFor.length;
    }
    standsFor.push(standsFor[kind]);
  }
}

function listSteadyCorners(blank: Grid): int[] {
  const { cells, cols } = blank;
  const passes = allPassesOf(blank);
  const corners: int[] = [];
  for (let corner = 0; corner + cols + 1 < cells.length; corner++) {
    if ((corner + 1) % cols === 0) continue;
    if (isSteady(cells, passes, [corner, corner + 1, corner + cols, corner + cols + 1]))
      corners.push(corner);
  }
  return corners;
}

/** Whether the square is full, and each of its tiles rests only on others of it. */
function isSteady(cells: readonly int[], passes: readonly Pass[], square: readonly int[]): boolean {
  for (const cell of square) {
    if (cells[cell] <= EMPTY) return false;
    for (const pass of passes) {
      if (square.indexOf(pass.footOf(cell)) < 0) return false;
    }
  }
  return true;
}
