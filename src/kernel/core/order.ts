import { ints } from "../prelude/lists.ts";
import type { float, int } from "../prelude/numbers.ts";

/** The numbers from 0 to `count - 1`. */
export function indexes(count: int): int[] {
  const items = ints(count, 0);
  for (let at = 0; at < count; at++) items[at] = at;
  return items;
}

/**
 * The indexes of `keys`, from that of the lowest key to that of the highest. Equal keys keep their
 * order, which no language's own sort promises, so this is a merge sort.
 */
export function risingOrder(keys: readonly float[]): int[] {
  const count = keys.length;
  let order = indexes(count);
  let merged = ints(count, 0);
  for (let width = 1; width < count; width *= 2) {
    for (let first = 0; first < count; first += 2 * width) {
      const middle = Math.min(first + width, count);
      const end = Math.min(middle + width, count);
      let left = first;
      let right = middle;
      for (let at = first; at < end; at++) {
        if (right === end || (left < middle && keys[order[left]] <= keys[order[right]])) {
          merged[at] = order[left];
          left++;
        } else {
          merged[at] = order[right];
          right++;
        }
      }
    }
    const spare = order;
    order = merged;
    merged = spare;
  }
  return order;
}

export function swapItems(list: int[], a: int, b: int): void {
  const item = list[a];
  list[a] = list[b];
  list[b] = item;
}
