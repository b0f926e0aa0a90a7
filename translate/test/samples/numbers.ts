import {
  type float,
  type int,
  MOST_INT,
  oneIf,
  quotient,
  stir,
  unseededBelow,
  wholePart,
} from "../../../src/kernel/prelude/numbers.ts";
import { Xoshiro } from "../../../src/kernel/prelude/xoshiro.ts";
import { show } from "./show.ts";

function divide(a: int, b: int): float {
  return a / b;
}

export function realDivision(): string {
  return show([divide(7, 2), divide(6, 3), divide(-1, 3), 1 / 8]);
}

export function wholeDivision(): string {
  const items = [5, 6, 7, 8];
  const big = MOST_INT;
  return show([quotient(7, 2), quotient(big, 3), big % 10, big >> 4, items[quotient(5, 2)]]);
}

export function precedence(): string {
  const a = 7;
  const b = 3;
  const c = -2;
  const sums = [
    a - (b - c),
    a - b - c,
    a * (b + c),
    -(a + b),
    a - -c,
    -a * c,
    (a * b) % 4,
    a * (b % 2),
  ];
  return show([
    sums,
    (a + b) >> 1,
    a + (b >> 1),
    a * quotient(a, b),
    quotient(a + b, b - 1),
    a / (b * c),
  ]);
}

export function bits(): string {
  const results: int[] = [];
  const values = [0, 1, 6, 255, 65_536, 70_001, 0x2aaa_aaaa, MOST_INT];
  for (const a of values) {
    for (const b of values) results.push(a & b);
    for (const b of values) results.push(a | b);
    for (const b of values) results.push(a ^ b);
  }
  for (let place = 0; place <= 30; place++) results.push(1 << place);
  return show(results);
}

export function bitPrecedence(): string {
  const a = 5;
  const b = 3;
  const items = [5, 6, 7, 8];
  const mixed = [
    (a | b) & 6,
    a | (b & 6),
    (a ^ b) + 1,
    a ^ (b + 1),
    (a + 1) << (b - 1),
    (a << b) >> 1,
  ];
  const chosen = (a & 1) === 1 ? items[a & b] : a | b;
  return show([mixed, chosen, `${a & b}`, 2 * oneIf(a > b || b > a) + oneIf(a < b)]);
}

export function wholeParts(): string {
  return show([wholePart(0), wholePart(0.99), wholePart(2.5), `${wholePart(2_147_483_646.5)}`]);
}

export function floatOrder(): string {
  const a = 0.1;
  const b = 0.2;
  const c = 0.3;
  return show([a + b + c, a + (b + c), a * b * c, a * (b * c)]);
}

export function rounding(): string {
  const results: int[] = [];
  for (const value of [-2.5, -1.5, -0.7, 0.49999999999999994, 0.5, 1.5, 2.5, 2.4, 3]) {
    results.push(Math.round(value));
    results.push(Math.floor(value));
    results.push(Math.ceil(value + 5));
  }
  return show(results);
}

export function extremes(): string {
  const few = 2;
  const some = 2.5;
  return show([
    Math.min(few, 3),
    Math.max(few, some),
    Math.abs(-few),
    Math.abs(-some),
    Math.sqrt(few),
  ]);
}

export function intsAsFloats(): string {
  let product: float = 1;
  for (let factor = 1; factor <= 25; factor++) product *= factor;
  const count = 100_000;
  const wide: float = count;
  return show([product, wide * count * count * count, `${count * 3}`]);
}

export function numbersAsText(): string {
  return show([7.0, -0.5, 1e21, 1e20, 1.5e-7, 0.000001, 123456.789, 9_007_199_254_740_991, 0xff]);
}

export function hashing(): string {
  const hashes: int[] = [];
  let hash = 0;
  for (const value of [1, -1, MOST_INT, -MOST_INT, 12345, 0]) {
    hash = stir(hash, value);
    hashes.push(hash);
  }
  return show([hashes, unseededBelow(1)]);
}

export function randomStreams(): string {
  const draws: float[] = [];
  for (const seed of ["", "7", "连连看", "😀 é"]) {
    const source = new Xoshiro(seed, "deal");
    draws.push(source.next() * 4_294_967_296);
    for (let skipped = 0; skipped < 500; skipped++) source.next();
    draws.push(source.next() * 4_294_967_296);
  }
  return show(draws);
}
