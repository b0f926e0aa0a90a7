/** What an array and a typed array have in common. */
interface Shufflable<T> {
  readonly length: number;
  [index: number]: T;
}

export const TWO_TO_THE_32 = 4_294_967_296;

/**
 * The xoshiro128** generator of David Blackman and Sebastiano Vigna. It is written here because a
 * dependency's update must never change a level, and uses only arithmetic that every JavaScript
 * engine performs alike.
 */
export class Random {
  private s0: number;
  private s1: number;
  private s2: number;
  private s3: number;

  /** The four words of state must not all be zero. */
  constructor(s0: number, s1: number, s2: number, s3: number) {
    this.s0 = s0 | 0;
    this.s1 = s1 | 0;
    this.s2 = s2 | 0;
    this.s3 = s3 | 0;
  }

  /** The next 32 bits, as a signed integer. */
  bits(): number {
    const { s0, s1 } = this;
    const s2 = this.s2 ^ s0;
    const s3 = this.s3 ^ s1;
    this.s0 = s0 ^ s3;
    this.s1 = s1 ^ s2;
    this.s2 = s2 ^ (s1 << 9);
    this.s3 = rotateLeft(s3, 11);
    return Math.imul(rotateLeft(Math.imul(s1, 5), 7), 9);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / TWO_TO_THE_32;
  }

  /** A whole number from 0 to `count - 1`. Each one's odds are within 2^-32 of even. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Shuffles the first `count` items in place (Fisher–Yates). */
  shuffle<T>(items: Shufflable<T>, count: number = items.length): void {
    for (let last = count - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}

/**
 * The stream that `seed` gives to one stage of a generator. Streams with different names are
 * independent, so a change to one stage leaves the draws of the others alone.
 */
export function createRandom(seed: string, stream: string): Random {
  // Any four distinct words would do; these are the first hexadecimal digits of pi.
  let a = 0x243f6a88;
  let b = 0x85a308d3 | 0;
  let c = 0x13198a2e;
  let d = 0x03707344;
  // The length keeps ("ab", "c") apart from ("a", "bc").
  a ^= seed.length;
  const length = seed.length + stream.length;
  // Each round is a bijection on the 128 bits. Two more at the end spread the last character.
  for (let at = 0; at < length + 2; at++) {
    let unit = 0;
    if (at < seed.length) unit = seed.charCodeAt(at);
    else if (at < length) unit = stream.charCodeAt(at - seed.length);
    a = avalanche((a + d) ^ unit);
    b = avalanche(b + a);
    c = avalanche(c + b);
    d = avalanche(d + c);
  }
  return new Random(a, b, c, d | 1);
}

/** The 32-bit finaliser of MurmurHash3: a bijection in which every bit affects every other. */
export function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function rotateLeft(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by));
}
