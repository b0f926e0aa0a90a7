import { expect, test } from "vitest";
import { generateBoard } from "../../../index.ts";
import { Random } from "../../core/random.ts";
import { gridOf } from "../options/stored.ts";
import { Position } from "../rules/position.ts";
import { CarefulPlay } from "./careful-play.ts";

// What release 1.1 counted, which made every test that it charged. Budgets, and so levels, rest on these.
test.each([
  [{}, { wins: 36, linkTests: 245768, tilesMoved: 6668 }],
  [
    { rows: 12, cols: 12 },
    { wins: 15, linkTests: 495747, tilesMoved: 7418 },
  ],
  [
    { rows: 12, cols: 12, kinds: 24, border: false },
    { wins: 33, linkTests: 191323, tilesMoved: 5332 },
  ],
  [{ ice: 12 }, { wins: 36, linkTests: 304946, tilesMoved: 7404 }],
  [{ stacks: 10 }, { wins: 19, linkTests: 633187, tilesMoved: 9190 }],
  [
    { rows: 10, cols: 6 },
    { wins: 40, linkTests: 22433, tilesMoved: 2456 },
  ],
])(
  "careful play of 40 shuffles of %j is charged for the tests that it spares",
  (options, expected) => {
    const totals = { wins: 0, linkTests: 0, tilesMoved: 0 };
    for (let seed = 0; seed < 40; seed++) {
      const position = new Position(gridOf(generateBoard({ ...options, seed, solvable: false })));
      if (new CarefulPlay(position, new Random(`${seed}`, "care")).wins()) totals.wins++;
      totals.linkTests += position.linkTests;
      totals.tilesMoved += position.tilesMoved;
    }
    expect(totals).toEqual(expected);
  },
);
