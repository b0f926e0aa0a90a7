import fc from "fast-check";
import { expect, test } from "vitest";
import { afterMove, legalMoves } from "../../test/oracles/board.ts";
import { judgeLevel } from "./findings.ts";
import { mend } from "./mend.ts";

const boardOf = (cols, cells, more) => ({
  ...{ format: "pathloom-board", version: 3, gravity: "none", border: true },
  ...{ rows: cells.length / cols, cols, cells, ...more },
});

test.each([
  ["two odd kinds", boardOf(4, [1, 1, 2, 3]), 1],
  ["one odd tile", boardOf(3, [1, 1, 2]), 1],
  ["crossed pairs", boardOf(2, [1, 2, 2, 1]), 2],
  ["a wall between the only pair", boardOf(3, [1, -1, 1], { border: false }), 1],
  ["an uneven couple", boardOf(4, [1, 1, 1, 2], { match: "partner" }), 1],
])("%s is mended by the fewest changes", (_, board, changes) => {
  expect(mend(board).changes).toBe(changes);
});

test("any jumble of tiles, ice and stacks is mended to a board whose fresh solution clears it", () => {
  const cell = fc.record({
    kind: fc.nat(4),
    under: fc.nat(2),
    isFrozen: fc.nat(7).map((it) => it === 7),
  });
  const property = fc.property(
    fc.array(cell, { minLength: 12, maxLength: 12 }),
    fc.boolean(),
    (all, isPartnered) => {
      const jumble = boardOf(
        4,
        all.map(({ kind }) => kind),
        {
          gravity: "down",
          under: all.map(({ kind, under }) => kind && under),
          frozen: all.flatMap(({ kind, isFrozen }, at) => (kind && isFrozen ? at : [])),
          match: isPartnered ? "partner" : undefined,
        },
      );
      fc.pre(all.filter(({ kind }) => kind).length > 5);
      let { level } = judgeLevel(mend(jumble).board, true);
      for (const move of level.solution) {
        expect(legalMoves(level)).toContainEqual({
          a: Math.min(move.a, move.b),
          b: Math.max(move.a, move.b),
        });
        level = afterMove(level, move);
      }
      expect(level.cells.filter(Boolean)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 30, numRuns: 40 });
});
