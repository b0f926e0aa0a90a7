import type { float, int } from "./numbers.ts";

// One maker for each type of item, so that the engine sees one kind of array in each. For lists as
// short as a level's, a loop is much cheaper than a typed array or `fill`.

export function ints(count: int, value: int): int[] {
  const items: int[] = new Array(count);
  for (let at = 0; at < count; at++) items[at] = value;
  return items;
}

export function floats(count: int, value: float): float[] {
  const items: float[] = new Array(count);
  // A fraction comes first, or the array would start out as one of integers, and change later.
  if (count > 0) items[0] = 0.5;
  for (let at = 0; at < count; at++) items[at] = value;
  return items;
}

export function flags(count: int, value: boolean): boolean[] {
  const items: boolean[] = new Array(count);
  for (let at = 0; at < count; at++) items[at] = value;
  return items;
}

/** Removes and returns the last item of a list that has one. */
export function takeLast<Item>(items: Item[]): Item {
  return items.pop() as Item;
}

/** Sorts in place, in rising order. */
export function sortInts(items: int[]): void {
  items.sort((a, b) => a - b);
}

/** A long list of numbers from 0 to 65,535, in as little memory as the language allows. */
export class Shorts {
  private items: Uint16Array = new Uint16Array(0);

  capacity(): int {
    return this.items.length;
  }

  /** Lengthens the list with zeros. */
  grow(capacity: int): void {
    const longer = new Uint16Array(capacity);
    longer.set(this.items);
    this.items = longer;
  }

  get(at: int): int {
    return this.items[at];
  }

  set(at: int, value: int): void {
    this.items[at] = value;
  }
}
