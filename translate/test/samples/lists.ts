import { IntMap } from "../../../src/kernel/prelude/int-map.ts";
import {
  flags,
  floats,
  ints,
  Shorts,
  sortInts,
  takeLast,
} from "../../../src/kernel/prelude/lists.ts";
import { type float, type int, MOST_INT } from "../../../src/kernel/prelude/numbers.ts";
import { show } from "./show.ts";

export function indexing(): string {
  const items = [3, 1, 2, 0];
  const grid = [ints(2, 0), ints(2, 1)];
  for (let at = 1; at < items.length; at++) items[at - 1] += items[at];
  items[items[3]] *= 2;
  grid[1][0]--;
  return show([items, grid, items[items.length - 1], items[4 >> 1]]);
}

export function resizing(): string {
  const items: int[] = [];
  for (let at = 0; at < 6; at++) items.push(items.length * 2);
  items.pop();
  const last = takeLast(items);
  items.length = 3;
  items.reverse();
  const before = items.slice();
  items.length = 0;
  items.push(last);
  return show([before, items]);
}

function pushed(items: int[]): int {
  items.push(1);
  return 2;
}

export function pushOfAPush(): string {
  const items: int[] = [];
  items.push(pushed(items));
  return show(items);
}

export function slices(): string {
  const items = [0, 1, 2, 3];
  const copy = items.slice();
  copy.fill(9);
  const parts = [
    items.slice(1),
    items.slice(1, 3),
    items.slice(2, 99),
    items.slice(4),
    items.slice(3, 1),
  ];
  return show([
    items.concat(copy),
    parts,
    items.indexOf(2),
    items.indexOf(7),
    ["a", "b"].indexOf("b"),
  ]);
}

export function listsOfFlags(): string {
  const marks = flags(3, false);
  marks[1] = true;
  marks.push(false);
  let count = 0;
  for (const mark of marks) count += mark ? 10 : 1;
  return show([marks, count, marks.indexOf(true), floats(2, 0.5)]);
}

function mean(values: readonly float[]): float {
  let sum: float = 0;
  for (const value of values) sum += value;
  return sum / values.length;
}

export function widerItems(): string {
  const counts = [10, 9, 100, -1];
  sortInts(counts);
  return show([counts, mean(counts)]);
}

export function preludeCollections(): string {
  const map = new IntMap();
  map.set(-5, 0);
  map.set(MOST_INT, 2);
  map.set(-5, 1);
  map.remove(7);
  const before = [map.size(), map.get(-5, 9), map.get(0, 9)];
  map.remove(-5);
  const isKept = map.has(MOST_INT) && !map.has(-5) && map.size() === 1;
  map.clear();
  const shorts = new Shorts();
  shorts.grow(2);
  shorts.set(0, 65_535);
  shorts.grow(4);
  return show([before, isKept, map.size(), shorts.capacity(), shorts.get(0), shorts.get(3)]);
}
