/**
 * The scale of difficulty. Efforts are compared as grades, which are whole 64ths of a doubling: so
 * equal steps are equal factors, and no engine's logarithm has a say in a level.
 */
import { type float, type int, quotient } from "../../prelude/numbers.ts";

export const GRADES_PER_DOUBLING: int = 64;

/** From a quarter too little to a quarter too much is this many grades to either side of a centre. */
export const QUARTER: int = 24;
/** A quarter less is more grades than a quarter more, so that centre is this far below. */
const LOPSIDEDNESS: int = 4;

/** The effort at difficulty 0, which every gravity can reach. */
export const EASIEST_EFFORT: float = 3.6;
/** That of a board of dominoes, for a scale that would otherwise be narrow. */
const DOMINO_EFFORT: float = 2.1;
/** Below this, the top falls more slowly, since the last moves cost two looks whatever is dealt. */
const SMALL_TOP: float = 8;

/** The grade of a number from 2^-16 up. */
export function gradeOf(value: float): int {
  let rest = value * 65_536;
  let grade = -16 * GRADES_PER_DOUBLING;
  while (rest >= 2) {
    rest = rest / 2;
    grade += GRADES_PER_DOUBLING;
  }
  // Squaring doubles a logarithm, which brings its next binary digit before the point.
  for (let digit = GRADES_PER_DOUBLING >> 1; digit > 0; digit = digit >> 1) {
    rest = rest * rest;
    if (rest < 2) continue;
    rest = rest / 2;
    grade += digit;
  }
  return grade;
}

/** The centre of the grades that are within a quarter of this one. */
export function centreOf(grade: int): int {
  return grade - LOPSIDEDNESS;
}

/** The centre of the grades that this one is within a quarter of. */
export function truthAround(grade: int): int {
  return grade + LOPSIDEDNESS;
}

/** The grades of effort at difficulties 0 and 1. */
export interface Scale {
  easiest: int;
  hardest: int;
}

/**
 * The top of the scale is what every gravity can reach, fitted to measurements: it grows with the
 * tiles to the power 1.6, until a move costs a look and a half for each, and falls as twins abound.
 */
export function scaleOf(tiles: int, kinds: int): Scale {
  const bySize = quotient(8 * gradeOf(tiles), 5) - gradeOf(13.4);
  const twins = gradeOf((tiles / kinds - 1) / 3);
  const byTwins = twins > 0 ? -quotient(17 * twins, 10) : quotient(-6 * twins, 10);
  const fitted = Math.min(bySize + byTwins, gradeOf(1.5 * tiles));
  const hardest = fitted + (Math.max(0, gradeOf(SMALL_TOP) - fitted) >> 2);
  const lowest = Math.min(gradeOf(DOMINO_EFFORT), hardest - gradeOf(1.5));
  const easiest = Math.min(gradeOf(EASIEST_EFFORT), Math.max(lowest, hardest - gradeOf(6)));
  return { easiest, hardest };
}

export function gradeAt(scale: Scale, difficulty: float): int {
  const thousandths = Math.floor(difficulty * 1000);
  return scale.easiest + quotient(thousandths * (scale.hardest - scale.easiest) + 500, 1000);
}
