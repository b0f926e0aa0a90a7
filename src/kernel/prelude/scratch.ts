import type { int } from "./numbers.ts";

// An engine compiles a typed array's address into the code if it can tell that the array is always
// the same one, which makes a tight loop a third quicker. Freezing the list lets it tell.
const SLOTS = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ [0, 1, 2, 3, 4].map(() => new Int32Array(1024)),
);

/**
 * Room for up to 1,024 numbers, which holds anything at first and may only be indexed. It is the
 * caller's until the same `slot`, a constant from 0 to 4, is asked for again.
 */
export function scratchInts(slot: int, _count: int): int[] {
  return SLOTS[slot] as unknown as int[];
}
