import { expect, test, vi } from "vitest";
import { Shorts } from "../../prelude/lists.ts";
import { pairOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { DeadPositions } from "./dead-positions.ts";

const MEGABYTE = 2 ** 20;

test("the store never takes more than 32 MB, and forgets rather than errs", () => {
  const grow = vi.spyOn(Shorts.prototype, "grow");
  const position = new Position({
    rows: 100,
    cols: 100,
    cells: Array(10_000).fill(1),
    border: true,
    gravities: ["none"],
    gravityMap: [],
    isShifting: false,
    frozen: [],
    under: [],
    isPartnered: false,
  });
  const dead = new DeadPositions(position);
  // 40 MB of positions.
  for (let move = 0; move < 2000; move++) {
    position.play(pairOf(2 * move, 2 * move + 1));
    dead.addCurrent();
  }
  const sizes = grow.mock.calls.map(([shorts]) => (2 * shorts) / MEGABYTE);
  grow.mockRestore();
  expect(sizes.slice(-2)).toEqual([8, 32]);
  const isKnownAt = (mark) => {
    position.rewind(mark);
    return dead.hasCurrent();
  };
  expect([2000, 1900, 100, 0].map(isKnownAt)).toEqual([true, true, false, false]);
});
