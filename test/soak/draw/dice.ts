import { drawing } from "../../oracles/dice.ts";

/**
 * The one stream that a request is drawn from. The seed is scrambled (by MurmurHash3's finalizer), as
 * the draws of neighbouring seeds would otherwise lie on a lattice, and miss whole kinds of request.
 */
export function diceFor(seed) {
  let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return drawing((mixed ^ (mixed >>> 16)) >>> 0);
}

/** What every level's options may begin with. */
export function drawOrigin({ whole, chance, maybe }) {
  const number = whole(0, 2 ** 30);
  return { seed: chance(0.1) ? `关卡 ${number}` : number, generator: maybe(0.1, () => 2) };
}

/** Options as JSON holds them, and so as any runtime can be given them. */
export const asJson = (options) => JSON.parse(JSON.stringify(options));
