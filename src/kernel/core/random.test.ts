import { describe, expect, test } from "vitest";
import { Random } from "./random.ts";

const draw = (random, count) => Array.from({ length: count }, () => random.fraction() * 2 ** 32);

describe("Random", () => {
  test("gives the outputs of the reference xoshiro128** from the state 1, 2, 3, 4", () => {
    const random = new Random("", "");
    Object.assign(random.source, { s0: 1, s1: 2, s2: 3, s3: 4 });
    expect(draw(random, 10)).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
      4258142804,
    ]);
  });

  test("shuffles into every order equally often", () => {
    const random = new Random("orders", "test");
    const seen = new Map();
    for (let round = 0; round < 24_000; round++) {
      const items = [1, 2, 3, 4];
      random.shuffle(items);
      seen.set(items.join(), (seen.get(items.join()) ?? 0) + 1);
    }
    expect(seen.size).toBe(24);
    for (const count of seen.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });
});

describe("a stream's seed", () => {
  test("keeps apart seeds and streams that only look alike", () => {
    const pairs = [
      ["7", "deal"],
      ["007", "deal"],
      ["7", "fill"],
      ["7d", "eal"],
      ["", "deal"],
      ["\0", "deal"],
      ["\u00e9", "deal"],
      ["e\u0301", "deal"],
    ];
    const openings = pairs.map(([seed, stream]) => draw(new Random(seed, stream), 2).join());
    expect(new Set(openings).size).toBe(pairs.length);
  });

  test("gives unrelated first draws to the seeds of a batch", () => {
    const counts = new Array(8).fill(0);
    for (let index = 0; index < 8000; index++) counts[new Random(`s/${index}`, "a").below(8)]++;
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
  });
});
