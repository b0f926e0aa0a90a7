import type { Random } from "../../core/random.ts";
import { ints, takeLast } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Grid } from "../rules/grid.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import { type Pass, passesOf } from "../rules/pass.ts";
import { Roster } from "../rules/roster.ts";
import { Whereabouts } from "../rules/whereabouts.ts";
import { coverWithDominoes } from "./dominoes.ts";

/**
 * The range of spacings, in which 0 is a fair shuffle. Below it, so many thousandths of the pairs
 * are dominoes, and past them all, more of those fall as one. Above it, twins are pushed apart.
 */
export const CLOSEST: int = -1150;
export const FURTHEST: int = 1000;
const ALL_DOMINOES: int = -1000;

/** Under gravity, the dominoes in a hundred that fall as one. With more, a board looks sorted. */
const USUALLY_ALIGNED: int = 75;
/** With all of them, every seed would give the same stripes. */
const MOST_ALIGNED: int = 96;
/** At the furthest spacing: the swaps tried for each tile, and the most twins looked at in all. */
const SWAPS_PER_TILE: int = 4;
const MOST_TWINS_SEEN: int = 2_000_000;
/** What a twin in the same cell adds to a tile's crowding, of which one further off adds a part. */
const CROWDING: int = 5040;
const UNLAID: int = -1;

/** Lays tiles on one blank board, with twins as close together or as far apart as is asked. */
export class Layout {
  readonly whereabouts: Whereabouts;
  private readonly blank: Grid;
  private readonly random: Random;
  /** The kind of each pair of tiles, from 0 to `kinds - 1`. */
  private readonly pairs: readonly int[];
  private readonly kinds: int;
  // Made when a spacing first needs them.
  private pass: Pass | undefined = undefined;
  private readonly rowOf: int[] = [];
  private readonly colOf: int[] = [];

  constructor(blank: Grid, pairs: readonly int[], kinds: int, random: Random) {
    this.whereabouts = new Whereabouts(blank);
    this.blank = blank;
    this.random = random;
    this.pairs = pairs;
    this.kinds = kinds;
  }

  /** The kind of each tile. */
  lay(spacing: int): int[] {
    const { random } = this;
    const kindOf = ints(2 * this.pairs.length, UNLAID);
    const left = this.pairs.slice();
    if (spacing < 0) {
      const dominoes = this.dominoes(spacing);
      const wanted = quotient(left.length * -spacing + 500, 1000);
      random.shuffle(left);
      for (let at = 0; at < wanted && at < dominoes.length; at++) {
        const kind = takeLast(left);
        const first = firstOf(dominoes[at]);
        const second = secondOf(dominoes[at]);
        kindOf[first] = kind;
        kindOf[second] = kind;
      }
    }
    const loose = left.concat(left);
    random.shuffle(loose);
    for (let tile = 0; tile < kindOf.length; tile++) {
      if (kindOf[tile] === UNLAID) kindOf[tile] = takeLast(loose);
    }
    if (spacing > 0) this.partTwins(new Roster(kindOf, this.kinds), spacing);
    return kindOf;
  }

  /** Places for dominoes, in a random order. */
  dominoes(spacing: int): Pair[] {
    const { blank, random } = this;
    if (this.pass === undefined) {
      const passes = passesOf(blank, 0);
      if (passes.length > 0) this.pass = passes[0];
    }
    const beyond = Math.max(0, ALL_DOMINOES - spacing);
    const aligned =
      USUALLY_ALIGNED + quotient(beyond * (MOST_ALIGNED - USUALLY_ALIGNED), ALL_DOMINOES - CLOSEST);
    const dominoes = coverWithDominoes(blank, this.whereabouts, this.pass, aligned, random);
    random.shuffle(dominoes);
    return dominoes;
  }

  /** Tries swaps of two tiles' kinds, and keeps those that leave twins less crowded. */
  private partTwins(roster: Roster, spacing: int): void {
    const { size, matches } = roster;
    const { cellOf } = this.whereabouts;
    for (let tile = this.rowOf.length; tile < size; tile++) {
      this.rowOf.push(quotient(cellOf[tile], this.blank.cols));
      this.colOf.push(cellOf[tile] % this.blank.cols);
    }
    const affordable = quotient(MOST_TWINS_SEEN, 1 + quotient(4 * matches, size));
    const swaps = Math.min(affordable, quotient(size * SWAPS_PER_TILE * spacing, FURTHEST));
    const first = this.random.below(size);
    for (let swap = 0; swap < swaps; swap++) {
      const a = (first + swap) % size;
      const b = this.random.below(size);
      if (this.relief(roster, a, b) + this.relief(roster, b, a) > 0) roster.swapKinds(a, b);
    }
  }

  /** How much less crowded by its twins a tile would be in the place of another. */
  private relief(roster: Roster, tile: int, place: int): int {
    const { rowOf, colOf } = this;
    const { byKind, start, count, kindOf } = roster;
    const first = start[kindOf[tile]];
    let relief = 0;
    for (let at = first; at < first + count[kindOf[tile]]; at++) {
      const twin = byKind[at];
      if (twin === tile) continue;
      const now = Math.abs(rowOf[twin] - rowOf[tile]) + Math.abs(colOf[twin] - colOf[tile]);
      const moved = Math.abs(rowOf[twin] - rowOf[place]) + Math.abs(colOf[twin] - colOf[place]);
      relief += quotient(CROWDING, now + 1) - quotient(CROWDING, moved + 1);
    }
    return relief;
  }
}
