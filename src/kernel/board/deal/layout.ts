import type { Random } from "../../core/random.ts";
import { ints, takeLast } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Grid } from "../rules/grid.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import { type Pass, passesOf } from "../rules/pass.ts";
import { Roster } from "../rules/roster.ts";
import { Whereabouts } from "../rules/whereabouts.ts";
import { coverWithDominoes, type Grain } from "./dominoes.ts";
import { Spread } from "./spread.ts";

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
/** The swaps tried for each tile at the furthest spacing, and for each brick. */
const SWAPS_PER_TILE: int = 4;
const SWAPS_PER_BRICK: int = 24;
const UNLAID: int = -1;

/** Lays tiles on one blank board, with twins as close together or as far apart as is asked. */
export class Layout {
  readonly whereabouts: Whereabouts;
  /** Set before the first layout, if at all. */
  grain: Grain = "any";
  private readonly blank: Grid;
  private readonly random: Random;
  /** The kind of each pair of tiles, from 0 to `kinds - 1`. */
  private readonly pairs: readonly int[];
  private readonly kinds: int;
  // Made when a spacing first needs them.
  private pass: Pass | undefined = undefined;
  private spread: Spread | undefined = undefined;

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
      if (wanted < dominoes.length) dominoes.length = wanted;
      random.shuffle(left);
      const kinds: int[] = [];
      while (kinds.length < dominoes.length) kinds.push(takeLast(left));
      if (this.grain !== "any" && kinds.length > 0) this.partBricks(dominoes, kinds);
      for (let at = 0; at < kinds.length; at++) {
        const first = firstOf(dominoes[at]);
        const second = secondOf(dominoes[at]);
        kindOf[first] = kinds[at];
        kindOf[second] = kinds[at];
      }
    }
    const loose = left.concat(left);
    random.shuffle(loose);
    for (let tile = 0; tile < kindOf.length; tile++) {
      if (kindOf[tile] === UNLAID) kindOf[tile] = takeLast(loose);
    }
    if (spacing > 0) this.partTiles(kindOf, spacing);
    return kindOf;
  }

  /** Places for dominoes, in a random order. */
  dominoes(spacing: int): Pair[] {
    const { blank, random } = this;
    if (this.pass === undefined && this.grain === "any") {
      const passes = passesOf(blank, 0);
      if (passes.length > 0) this.pass = passes[0];
    }
    const dominoes = coverWithDominoes(
      blank,
      this.whereabouts,
      this.pass,
      this.aligned(spacing),
      random,
    );
    random.shuffle(dominoes);
    return dominoes;
  }

  private aligned(spacing: int): int {
    if (this.grain !== "any") return this.grain === "upright" ? 100 : 0;
    if (this.pass === undefined) return 50;
    const beyond = Math.max(0, ALL_DOMINOES - spacing);
    return (
      USUALLY_ALIGNED + quotient(beyond * (MOST_ALIGNED - USUALLY_ALIGNED), ALL_DOMINOES - CLOSEST)
    );
  }

  /**
   * Keeps the bricks of a kind far apart, as a pair that is taken from two of them puts all the
   * rest out of step.
   */
  private partBricks(bricks: readonly Pair[], kinds: int[]): void {
    const cells: int[] = [];
    for (const brick of bricks) cells.push(this.whereabouts.cellOf[firstOf(brick)]);
    const spread = new Spread(cells, this.blank.cols);
    spread.part(new Roster(kinds, this.kinds), SWAPS_PER_BRICK * kinds.length, this.random);
  }

  private partTiles(kindOf: int[], spacing: int): void {
    const spread = this.spread ?? new Spread(this.whereabouts.cellOf, this.blank.cols);
    this.spread = spread;
    const tries = quotient(kindOf.length * SWAPS_PER_TILE * spacing, FURTHEST);
    spread.part(new Roster(kindOf, this.kinds), tries, this.random);
  }
}
