import type { int } from "./numbers.ts";

const SIGN_BIT = 0x80000000 | 0;
const TWO_TO_THE_31 = 2_147_483_648;

/** A 64-bit pattern as two signed 32-bit halves, since game runtimes lack BigInt. */
interface Halves {
  high: number;
  low: number;
}

/** The random stream of Slay the Spire: xorshift128+ as libGDX has it. */
export class SpireStream {
  private olderHigh: number;
  private olderLow: number;
  private newerHigh: number;
  private newerLow: number;

  /** @param word A 64-bit seed as four numbers of 16 bits, the lowest first. */
  constructor(word: readonly int[]) {
    const high = (word[3] << 16) | word[2];
    const low = (word[1] << 16) | word[0];
    const older = finalise({ high: (high | low) === 0 ? SIGN_BIT : high, low });
    const newer = finalise(older);
    this.olderHigh = older.high;
    this.olderLow = older.low;
    this.newerHigh = newer.high;
    this.newerLow = newer.low;
  }

  /** A whole number from 0 to `count - 1`, for a count below 2^15. */
  below(count: int): int {
    for (;;) {
      const { olderHigh, olderLow, newerHigh, newerLow } = this;
      const stirredHigh = olderHigh ^ ((olderHigh << 23) | (olderLow >>> 9));
      const stirredLow = olderLow ^ (olderLow << 23);
      const freshHigh = stirredHigh ^ (stirredHigh >>> 17) ^ newerHigh ^ (newerHigh >>> 26);
      const freshLow =
        stirredLow ^
        ((stirredLow >>> 17) | (stirredHigh << 15)) ^
        newerLow ^
        ((newerLow >>> 26) | (newerHigh << 6));
      this.olderHigh = newerHigh;
      this.olderLow = newerLow;
      this.newerHigh = freshHigh;
      this.newerLow = freshLow;

      // The output is the sum of the state's two words, and the draw is its top 63 bits.
      const low = (freshLow + newerLow) | 0;
      const carry = ((freshLow & newerLow) | ((freshLow | newerLow) & ~low)) >>> 31;
      const high = (freshHigh + newerHigh + carry) | 0;
      const bottom = low >>> 1;
      // Every operand is marked as unsigned, or the engine divides as floats, which is far slower.
      const divisor = count >>> 0;
      const top = Math.imul((high >>> 0) % divisor, (SIGN_BIT >>> 0) % divisor);
      const remainder = (((top + bottom) >>> 0) % divisor) | 0;
      // The last run of values below 2^63 is incomplete, and would favour the low remainders.
      if (high !== -1 || bottom - remainder + count - 1 < TWO_TO_THE_31) return remainder;
    }
  }
}

/** The 64-bit finaliser of MurmurHash3. */
function finalise(word: Halves): Halves {
  const once = multiply(fold(word), { high: 0xff51afd7 | 0, low: 0xed558ccd | 0 });
  return fold(multiply(fold(once), { high: 0xc4ceb9fe | 0, low: 0x1a85ec53 }));
}

/** `word ^ (word >>> 33)`. */
function fold({ high, low }: Halves): Halves {
  return { high, low: low ^ (high >>> 1) };
}

/** The product modulo 2^64. */
function multiply(a: Halves, b: Halves): Halves {
  // The low halves' product has up to 64 bits, so one of them is split to keep within a double.
  const bottom = (a.low >>> 0) * (b.low & 0xffff);
  const middle = (a.low >>> 0) * (b.low >>> 16) + Math.floor(bottom / 0x10000);
  const carry = Math.floor(middle / 0x10000);
  const high = (Math.imul(a.high, b.low) + Math.imul(a.low, b.high) + carry) | 0;
  return { high, low: Math.imul(a.low, b.low) };
}
