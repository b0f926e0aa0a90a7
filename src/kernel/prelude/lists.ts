import type { float, int } from "./numbers.ts";

// Cutting a piece from a ready-made list is several times quicker than filling a new one, and the
// piece has no holes for the engine to look out for. Each type of item has its own maker, so that
// the engine sees one kind of array in each.
const READY_LENGTH = 1024;
const ZEROS: int[] = /* @__PURE__ */ repeated(0);
const MINUS_ONES: int[] = /* @__PURE__ */ repeated(-1);
const HALVES: float[] = /* @__PURE__ */ repeated(0.5);
const FALSES: boolean[] = /* @__PURE__ */ repeated(false);

/** Parsed, because a loop that has once pushed a fraction makes every later list hold fractions. */
function repeated<Item>(item: Item): Item[] {
  return JSON.parse(`[${`${item},`.repeat(READY_LENGTH - 1)}${item}]`);
}

function cut<Item>(ready: Item[], count: int): Item[] {
  if (count <= READY_LENGTH) return ready.slice(0, count);
  const wholes: Item[][] = new Array(Math.floor(count / READY_LENGTH)).fill(ready);
  return ready.slice(0, count % READY_LENGTH).concat(...wholes);
}

export function ints(count: int, value: int): int[] {
  if (value === -1) return cut(MINUS_ONES, count);
  const items = cut(ZEROS, count);
  if (value !== 0) for (let at = 0; at < count; at++) items[at] = value;
  return items;
}

export function floats(count: int, value: float): float[] {
  const items = cut(HALVES, count);
  for (let at = 0; at < count; at++) items[at] = value;
  return items;
}

export function flags(count: int, value: boolean): boolean[] {
  const items = cut(FALSES, count);
  return value ? items.fill(true) : items;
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
