import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, drawBoard } from "../../../test/draw.ts";
import { expectRefusal, frozen } from "../../../test/expectations.ts";
import { clears, countKinds, isWinnable } from "../../../test/oracles/board.ts";
import { generateBoard, reshuffle } from "./index.ts";

const outline = ({ cells }) => cells.map((value) => Math.min(value, 1));

test("keeps cells and counts and can be won to the end, unless no arrangement can", () => {
  const property = fc.property(anyBoard(4, 5), fc.nat(), (board, seed) => {
    if (!isWinnable({ ...board, cells: outline(board) })) {
      return expectRefusal(
        () => reshuffle(board, { seed }),
        "impossible",
        /no arrangement .* cell/,
      );
    }
    const again = reshuffle(frozen(board), { seed });
    expect(outline(again)).toEqual(outline(board));
    expect(countKinds(again.cells)).toEqual(countKinds(board.cells));
    expect(clears(again, again.solution)).toBe(true);
  });
  fc.assert(property, { numRuns: 1500 });
});

test("follows its seed, keeps names, and drops the record of the old deal", () => {
  const board = { ...generateBoard({ seed: 1, kinds: 2 }), names: ["猫", "狗"] };
  const again = reshuffle(board, { seed: "a" });
  expect(reshuffle(board, { seed: "a" })).toEqual(again);
  expect(reshuffle(board, { seed: "b" }).cells).not.toEqual(again.cells);
  expect([again.names, again.seed, again.options]).toEqual([["猫", "狗"], undefined, undefined]);
});

test("an odd count is refused by name", () => {
  expectRefusal(
    () => reshuffle(drawBoard("AAB", { names: ["cat", "dog"] })),
    "impossible",
    /kind "dog" has an odd count/,
  );
});
