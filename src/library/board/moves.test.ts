import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, drawBoard } from "../../../test/draw.ts";
import { expectRefusal, frozen } from "../../../test/expectations.ts";
import { bestPath, legalMoves, measurePath } from "../../../test/oracles/board.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { findPath, listMoves } from "./index.ts";

test("the moves are exactly those that a plain search finds", () => {
  const property = fc.property(anyBoard(9, 4), (board) => {
    expect(listMoves(frozen(board))).toEqual(legalMoves(board));
  });
  fc.assert(property, { numRuns: 1500 });
});

test.each([
  [3, 100],
  [100, 3],
  [17, 16],
  [64, 65],
])("and so on %i × %i", (rows, cols) => {
  const { chance, whole } = drawing(rows + cols);
  // Kinds that differ by the number of cells are chained together.
  const kind = () => whole(1, 9) + (chance(0.3) ? rows * cols : 0);
  for (const border of [true, false]) {
    const cells = Array.from({ length: rows * cols }, () =>
      chance(0.85) ? 0 : chance(0.2) ? whole(-2, -1) : kind(),
    );
    const iced = cells.flatMap((value, cell) => (value > 0 && chance(0.2) ? [cell] : []));
    const board = { rows, cols, cells, border };
    expect(listMoves(board)).toEqual(legalMoves(board));
    const partnered = { ...board, match: "partner", frozen: iced };
    expect(listMoves(partnered)).toEqual(legalMoves(partnered));
  }
});

test("a path is open, joins its tiles, and has the fewest turns and then the least length", () => {
  const property = fc.property(anyBoard(6, 2), ({ ...board }) => {
    const point = (cell) => ({ row: Math.floor(cell / board.cols), col: cell % board.cols });
    board.cells.forEach((_, b) => {
      const path = findPath(board, 0, b);
      expect(path && measurePath(board, path)).toEqual(bestPath(board, 0, b));
      if (path !== null) expect([path[0], path.at(-1)]).toEqual([point(0), point(b)]);
    });
  });
  fc.assert(property, { numRuns: 1000 });
});

test("a path goes round the border, unless the border is off", () => {
  const corners = [
    [0, 0],
    [-1, 0],
    [-1, 2],
    [0, 2],
  ].map(([row, col]) => ({ row, col }));
  expect(findPath(drawBoard("ABA"), 0, 2)).toEqual(corners);
  expect(findPath(drawBoard("ABA", { border: false }), 0, 2)).toBeNull();
});

test("a hole lets a path through, and a wall does not", () => {
  expect(listMoves(drawBoard("A~A", { border: false }))).toEqual([{ a: 0, b: 2 }]);
  expect(listMoves(drawBoard("A#A", { border: false }))).toEqual([]);
});

test.each([
  [{ rows: 1, cols: 2, cells: [1] }, "invalid-input", /cells has 1 values, and 1 × 2 needs 2/],
  [{ rows: 1, cols: 2, cells: [1, 1.5] }, "invalid-input", /cells\[1\] must be/],
  [{ rows: 1, cols: 2, cells: [1, 1], gravity: "dwon" }, "invalid-input", /did you mean "down"/],
  [{ rows: 1, cols: 2, cells: [1, 1], version: 4 }, "invalid-input", /newer than this release/],
  [{ rows: 101, cols: 1, cells: [] }, "too-large", /rows is past the limit/],
  [null, "invalid-input", /the board must be an object/],
])("a bad board is refused: %j", (board, code, message) => {
  expectRefusal(() => listMoves(board), code, message);
});

test("a cell that is off the board is refused", () => {
  expectRefusal(() => findPath(drawBoard("AA"), 0, 2), "invalid-input", /from 0 to 1, got 2/);
});
