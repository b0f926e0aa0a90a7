import { expect, test } from "vitest";
import { flags, floats, ints } from "./lists.ts";

test.each([0, 1, 1023, 1024, 1025, 2048, 10_000])(
  "a list of %i is filled, and is its own",
  (count) => {
    for (const [make, value] of [
      [ints, 0],
      [ints, -1],
      [ints, 7],
      [floats, 0.25],
      [flags, false],
      [flags, true],
    ]) {
      make(count, value).fill("spoilt");
      expect(make(count, value)).toEqual(new Array(count).fill(value));
    }
  },
);
