import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { Dealer } from "../deal/dealer.ts";
import { CLOSEST, FURTHEST } from "../deal/layout.ts";
import { packsTwice } from "../rules/gravity.ts";
import { centreOf, gradeAt, type Scale, scaleOf } from "./scale.ts";

/** Measured: the spacing that on average gives an effort so many hundredths up the scale. */
const MARKS: readonly int[] = [-18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120];
const SPACINGS: readonly int[] = [
  CLOSEST,
  -1000,
  -850,
  -700,
  -500,
  -300,
  -150,
  0,
  150,
  400,
  FURTHEST,
];

/** Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes. */
export const MOST_SMALL_PAIRS: int = 45;
const SMALL_SHORTFALL: int = 28;
const TWO_PACKINGS_EXCESS: int = 48;

/**
 * The spacing of twins to deal at for a difficulty. It sets a board's effort to within a third or so,
 * and each miss corrects it, which is how one difficulty comes to mean one effort under every rule.
 */
export class Aim {
  /** The grade of effort that is wanted. */
  readonly target: int;
  private readonly scale: Scale;
  /** The grade to deal for, which makes up for the misses so far. */
  private grade: int;
  private deals: int = 0;

  constructor(dealer: Dealer, difficulty: float) {
    const { pairs, values } = dealer.stock;
    this.scale = scaleOf(2 * pairs.length, values.length);
    this.target = centreOf(gradeAt(this.scale, difficulty));
    this.grade = this.target;
    if (pairs.length <= MOST_SMALL_PAIRS) this.grade += SMALL_SHORTFALL;
    else if (packsTwice(dealer.blank.gravities[0]))
      this.grade -= Math.floor(TWO_PACKINGS_EXCESS * (1 - difficulty));
  }

  spacing(): int {
    const { easiest, hardest } = this.scale;
    const mark = Math.floor((100 * (this.grade - easiest)) / (hardest - easiest));
    if (mark <= MARKS[0]) return CLOSEST;
    for (let at = 1; at < MARKS.length; at++) {
      if (mark > MARKS[at]) continue;
      const rise = SPACINGS[at] - SPACINGS[at - 1];
      return SPACINGS[at - 1] + quotient(rise * (mark - MARKS[at - 1]), MARKS[at] - MARKS[at - 1]);
    }
    return FURTHEST;
  }

  /** Each miss counts for less than the last, so that the aim settles on their mean. */
  correct(miss: int): void {
    this.deals++;
    this.ease(Math.round(miss / Math.min(this.deals + 0.5, 4)));
  }

  /** Aims so many grades lower, but no further than a quarter of the scale beyond either end. */
  ease(grades: int): void {
    const { easiest, hardest } = this.scale;
    const beyond = (hardest - easiest) >> 2;
    this.grade = Math.max(easiest - beyond, Math.min(hardest + beyond, this.grade - grades));
  }
}
