import { TWO_TO_THE_32 } from "../core/random.ts";
import { isZero, multiply, type Word } from "./word.ts";

const SIGN_BIT = 0x80000000 | 0;

/** The game's random stream: xorshift128+ as libGDX has it, in 32-bit halves. */
export class SpireStream {
  /** The halves of the latest raw output. */
  high: number;
  low: number;
  private olderHigh: number;
  private olderLow: number;
  private newerHigh: number;
  private newerLow: number;

  constructor(start: Word) {
    const older = finalise(isZero(start) ? { high: SIGN_BIT, low: 0 } : start);
    const newer = finalise(older);
    this.high = 0;
    this.low = 0;
    this.olderHigh = older.high;
    this.olderLow = older.low;
    this.newerHigh = newer.high;
    this.newerLow = newer.low;
  }

  /** Puts the next raw output in `high` and `low`. */
  advance(): void {
    const { olderHigh, olderLow, newerHigh, newerLow } = this;
    const stirredHigh = olderHigh ^ ((olderHigh << 23) | (olderLow >>> 9));
    const stirredLow = olderLow ^ (olderLow << 23);
    const freshHigh = stirredHigh ^ (stirredHigh >>> 17) ^ newerHigh ^ (newerHigh >>> 26);
    const freshLow =
      stirredLow ^
      ((stirredLow >>> 17) | (stirredHigh << 15)) ^
      newerLow ^
      ((newerLow >>> 26) | (newerHigh << 6));
    const low = (freshLow + newerLow) | 0;
    const carry = ((freshLow & newerLow) | ((freshLow | newerLow) & ~low)) >>> 31;
    this.high = (freshHigh + newerHigh + carry) | 0;
    this.low = low;
    this.olderHigh = newerHigh;
    this.olderLow = newerLow;
    this.newerHigh = freshHigh;
    this.newerLow = freshLow;
  }

  /** A whole number from 0 to `count - 1`, for a count below 2^15. */
  below(count: number): number {
    for (;;) {
      this.advance();
      // The draw is the output's top 63 bits: `top * 2^31 + bottom`.
      const top = this.high >>> 0;
      const bottom = this.low >>> 1;
      const remainder = ((top % count) * ((SIGN_BIT >>> 0) % count) + (bottom % count)) % count;
      // The last run of values below 2^63 is incomplete, and would favour the low remainders.
      if (this.high !== -1 || bottom - remainder + count - 1 < TWO_TO_THE_32 / 2) return remainder;
    }
  }
}

/** The 64-bit finaliser of MurmurHash3. */
function finalise(word: Word): Word {
  const once = multiply(fold(word), { high: 0xff51afd7 | 0, low: 0xed558ccd | 0 });
  return fold(multiply(fold(once), { high: 0xc4ceb9fe | 0, low: 0x1a85ec53 }));
}

function fold({ high, low }: Word): Word {
  return { high, low: low ^ (high >>> 1) };
}
