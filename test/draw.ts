import fc from "fast-check";
import { GRAVITIES } from "./gravities.ts";

const MARKS = { ".": 0, "#": -1, "~": -2 };

/** A board from a picture: `A` is kind 1, `B` kind 2, and `.`, `#` and `~` are as in a text file. */
export function drawBoard(picture, rules = {}) {
  const lines = picture.trim().split(/\s+/);
  const cells = [...lines.join("")].map((mark) => MARKS[mark] ?? mark.charCodeAt(0) - 64);
  return { rows: lines.length, cols: lines[0].length, cells, ...rules };
}

/** Any small board at all, with even counts: tiles in mid-air, walls and holes, under any rules. */
export function anyBoard(longestSide, mostKinds) {
  const side = fc.integer({ min: 1, max: longestSide });
  const cell = fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: 1, max: mostKinds }) },
    { weight: 3, arbitrary: fc.constantFrom(0, 0, 0, -1, -2) },
  );
  return fc
    .tuple(side, side)
    .chain(([rows, cols]) =>
      fc.record({
        rows: fc.constant(rows),
        cols: fc.constant(cols),
        cells: fc
          .array(fc.noBias(cell), { minLength: rows * cols, maxLength: rows * cols })
          .map(withEvenCounts),
        gravity: fc.constantFrom(...GRAVITIES),
        border: fc.boolean(),
      }),
    )
    .map((board) => ({ ...board }));
}

function withEvenCounts(cells) {
  const isOdd = (kind) => cells.filter((other) => other === kind).length % 2 === 1;
  return cells.map((kind, at) =>
    kind > 0 && cells.indexOf(kind) === at && isOdd(kind) ? 0 : kind,
  );
}
