import type { float } from "./numbers.ts";

/**
 * The xoshiro128** generator of David Blackman and Sebastiano Vigna. It is written here because a
 * dependency's update must never change a level.
 */
export class Xoshiro {
  private s0: number;
  private s1: number;
  private s2: number;
  private s3: number;

  /** The state is a hash of the UTF-16 units of both texts. */
  constructor(seed: string, stream: string) {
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
    this.s0 = a;
    this.s1 = b;
    this.s2 = c;
    // The state must not be all zeros.
    this.s3 = d | 1;
  }

  /** The next 32 bits, unsigned, divided by 2^32. */
  next(): float {
    const { s0, s1 } = this;
    const s2 = this.s2 ^ s0;
    const s3 = this.s3 ^ s1;
    this.s0 = s0 ^ s3;
    this.s1 = s1 ^ s2;
    this.s2 = s2 ^ (s1 << 9);
    this.s3 = (s3 << 11) | (s3 >>> 21);
    const scaled = (s1 << 2) + s1;
    return ((((scaled << 7) | (scaled >>> 25)) * 9) >>> 0) / 4_294_967_296;
  }
}

/** The 32-bit finaliser of MurmurHash3: a bijection in which every bit affects every other. */
function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
