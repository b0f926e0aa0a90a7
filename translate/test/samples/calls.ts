/** Calls whose callees may be written out in their place. */
import { takeLast } from "../../../src/kernel/prelude/lists.ts";
import type { float, int } from "../../../src/kernel/prelude/numbers.ts";
import { show } from "./show.ts";

class Ticker {
  count: int = 0;
  marks: int[] = [0, 0, 0, 0];

  tick(): int {
    this.count++;
    return this.count;
  }

  isOddTick(): boolean {
    return this.tick() % 2 === 1;
  }

  /** Leaves the old list behind. */
  renew(): int {
    this.marks = [7, 7, 7, 7];
    return 1;
  }

  afterTick(earlier: int): int {
    return this.tick() * 100 + earlier;
  }
}

function twice(value: int): int {
  return value + value;
}

function backwards(first: int, second: int): int {
  return second * 10 + first;
}

function onlyIf(isWanted: boolean, value: int): int {
  return isWanted ? value : 0;
}

export function orderOfArguments(): string {
  const ticker = new Ticker();
  const once = twice(ticker.tick());
  const ordered = backwards(ticker.tick(), ticker.tick());
  const unwanted = onlyIf(false, ticker.tick());
  const early = ticker.afterTick(ticker.count);
  const around = ticker.count * 100 + ticker.tick() * 10 + ticker.count;
  const least = Math.min(ticker.tick(), ticker.tick()) + Math.abs(0 - ticker.tick());
  backwards(ticker.tick(), 0);
  return show([once, ordered, unwanted, early, around, least, ticker.count]);
}

export function orderOfTargets(): string {
  const ticker = new Ticker();
  const old = ticker.marks;
  ticker.marks[ticker.count] = ticker.tick();
  ticker.count += ticker.tick();
  ticker.marks[1] = ticker.renew();
  ticker.marks.push(ticker.renew());
  const stack = [1, 2, 3, 4];
  const taken = [stack.length, takeLast(stack), backwards(takeLast(stack), takeLast(stack))];
  return show([old, ticker.marks, ticker.count, taken, stack]);
}

function keepsFlag(given: boolean, ticker: Ticker): int {
  const both = given && ticker.isOddTick();
  return (given ? 10 : 0) + (both ? 1 : 0);
}

function ifPositive(value: int): int | undefined {
  return value > 0 ? value : undefined;
}

export function callsNotReached(): string {
  const ticker = new Ticker();
  const seen: int[] = [];
  for (let round = 0; round < 6; round++) {
    if (round > 3 && ticker.isOddTick()) seen.push(-1);
    if (round === 1 || ticker.isOddTick()) continue;
    seen.push(round === 2 ? ticker.tick() : 0);
    seen.push(ifPositive(round) ?? ticker.tick());
  }
  if (ticker.count > 0 || ticker.isOddTick()) seen.push(-4);
  const either = ticker.count > 0 || ticker.isOddTick();
  if (ticker.count < 0 && ticker.isOddTick()) seen.push(-2);
  else seen.push(-3);
  for (let round = 0; round < 2; round++) {
    seen.push(keepsFlag(ticker.isOddTick() || ticker.isOddTick(), ticker));
  }
  return show([seen, either, ticker.count]);
}

export function callsInLoopHeads(): string {
  const ticker = new Ticker();
  const seen: int[] = [];
  while (ticker.tick() < 5) {
    if (ticker.count === 2) continue;
    seen.push(ticker.count);
  }
  for (let at = ticker.tick(); at < 9; at = ticker.tick()) seen.push(twice(at));
  do seen.push(0);
  while (ticker.tick() < 11);
  return show([seen, ticker.count]);
}

function placeOfSum(items: readonly int[], sum: int): int {
  for (let one = 0; one < items.length; one++) {
    for (let other = 0; other < one; other++) {
      if (items[other] > sum) break;
      if (items[one] + items[other] === sum) return one * 10 + other;
    }
    if (items[one] === sum) return one;
  }
  return -1;
}

function isAllBelow(items: readonly int[], limit: int): boolean {
  if (limit < 0) return items.length === 0;
  for (const item of items) {
    if (item === 0) continue;
    if (item >= limit) return false;
  }
  return true;
}

function isTeen(age: int): boolean {
  if (age > 10) {
    if (age > 19) return false;
    if (age > 12) return true;
  }
  return age === 0;
}

function noteUnlessTen(notes: int[], value: int): void {
  if (value > 5) {
    notes.push(0);
    if (value === 10) return;
  }
  notes.push(value);
}

export function earlyReturns(): string {
  const items = [0, 2, 3, 9, 5];
  const places: int[] = [];
  const answers: boolean[] = [];
  const notes: int[] = [];
  for (const value of [-1, 0, 5, 10, 11, 13, 20]) {
    places.push(placeOfSum(items, value));
    answers.push(isAllBelow(items, value));
    answers.push(isTeen(value));
    noteUnlessTen(notes, value);
  }
  return show([places, answers, notes]);
}

function settled(isOn: boolean, other: boolean): boolean[] {
  if (!isOn && other) return [];
  return [isOn && other, isOn || other, other === isOn, other !== isOn, isOn ? other : !other];
}

export function flagsAsArguments(): string {
  const answers: boolean[][] = [];
  for (const other of [true, false]) {
    answers.push(settled(true, other));
    answers.push(settled(false, other));
  }
  return show(answers);
}

function countedDown(count: int): int {
  let sum = 0;
  while (count > 0) {
    sum += count;
    count--;
  }
  return sum;
}

function halved(amount: float): float {
  const sum = amount / 2;
  return sum;
}

function factorial(count: int): int {
  return count < 2 ? 1 : count * factorial(count - 1);
}

export function namesOfCallees(): string {
  const count = 4;
  const sum = countedDown(count) + countedDown(countedDown(2));
  const amount = halved(halved(sum + 1));
  return show([count, sum, amount, factorial(count)]);
}
