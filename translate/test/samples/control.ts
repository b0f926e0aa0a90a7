import type { int } from "../../../src/kernel/prelude/numbers.ts";
import { show } from "./show.ts";

class Counter {
  count = 0;

  next(): int {
    this.count++;
    return this.count;
  }

  passes(result: boolean): boolean {
    this.count++;
    return result;
  }
}

function sizeOf(count: int): string {
  if (count < 0) {
    return "less";
  } else if (count === 0) {
    return "none";
  } else {
    return count > 9 ? "many" : count > 1 ? "some" : "one";
  }
}

export function branches(): string {
  return show([sizeOf(-1), sizeOf(0), sizeOf(1), sizeOf(5), sizeOf(10)]);
}

export function countingLoops(): string {
  const seen: int[] = [];
  for (let at = 0; at < 3; at++) seen.push(at);
  for (let at = 1; at <= 7; at += 3) seen.push(at);
  for (let at = 2; at >= 0; at--) seen.push(at);
  for (let at = 6; at > 0; at -= 2) seen.push(at);
  for (let at = 5; at < 5; at++) seen.push(at);
  return show(seen);
}

function extend(queue: int[], item: int): void {
  if (item < 4) queue.push(item + 1);
}

export function boundsThatMove(): string {
  const queue = [0];
  for (let at = 0; at < queue.length; at++) extend(queue, queue[at]);
  const counter = new Counter();
  counter.next();
  for (let at = 0; at < counter.count; at++) {
    if (at < 3) counter.next();
  }
  const seen: int[] = [];
  for (let at = 0; at < 9; at++) {
    if (at % 3 === 0) at++;
    seen.push(at);
  }
  const alias = queue;
  for (let at = 0; at < queue.length; at++) alias.pop();
  return show([queue, counter.count, seen]);
}

export function continues(): string {
  const seen: int[] = [];
  for (let at = 1; at < 40; at *= 2) {
    if (at === 4) continue;
    seen.push(at);
  }
  for (const item of [1, 2, 3, 4, 5, 6]) {
    if (item > 1) {
      if (item % 2 === 0) continue;
      seen.push(-item);
    }
    if (item === 5) break;
    seen.push(item);
  }
  let left = 5;
  do {
    left--;
    if (left % 2 === 0) continue;
    seen.push(left);
  } while (left > 0);
  return show(seen);
}

export function nestedJumps(): string {
  const seen: int[] = [];
  for (let row = 0, col = 9; row < col; row++, col--) {
    if (row === 1) continue;
    let at = 0;
    while (true) {
      at++;
      if (at < 3) {
        const isSkipped = at === 2;
        if (isSkipped) continue;
      } else if (at > 4) {
        break;
      }
      seen.push(row * 10 + at);
    }
    if (row === 3) break;
  }
  return show(seen);
}

function digits(a: int, b: int, c: int): int {
  return a * 100 + b * 10 + c;
}

export function orderOfCalls(): string {
  const counter = new Counter();
  const first = digits(counter.next(), counter.next(), counter.next());
  const second = counter.count * 10 + counter.next();
  const third = digits(counter.next(), counter.passes(false) ? 0 : counter.next(), counter.count);
  const fourth = Math.max(counter.next(), counter.next()) - Math.min(counter.next(), 99);
  counter.count += counter.next();
  return show([first, second, third, fourth, counter.count]);
}

export function shortCircuits(): string {
  const counter = new Counter();
  const no = counter.passes(false) && counter.passes(true);
  const yes = counter.passes(true) || counter.passes(true);
  const chosen = yes ? counter.passes(false) : counter.passes(true);
  const mixed = no || (yes ? no : yes) || !(no || yes);
  return show([no, yes, chosen, mixed, !no === yes, no !== (yes && no), counter.count]);
}

export function reservedWords(): string {
  const end = 1;
  const then = 2;
  const base = 3;
  const match = 4;
  const floor = Math.floor(5.5);
  const self = 6;
  const params = 7;
  const range = 8;
  for (let at = 0; at < 1; at++) {
    const later = at;
    if (later > 0) return "";
  }
  const later = 9;
  return show([end, then, base, match, floor, self, params, range, later]);
}
