// Small hand-made boards with any mix of rules, for checks against exhaustive search.
import { GRAVITIES } from "./gravities.ts";
import { drawing, shuffled } from "./oracles/dice.ts";

const SHIFTABLE = GRAVITIES.filter((gravity) => gravity !== "split" && gravity !== "merge");

/** Arrows that tend to repeat their neighbours', so that lines of every length occur. */
export function drawGravityMap({ oneOf, chance }, rows, cols) {
  const map = [];
  for (let row = 0; row < rows; row++) {
    let marks = "";
    for (let col = 0; col < cols; col++) {
      const near = [map[row - 1]?.[col], marks[col - 1]].filter(Boolean);
      marks += oneOf(near.length > 0 && chance(0.7) ? near : [..."^v<>."]);
    }
    map.push(marks);
  }
  return map;
}

/** A drawn gravity, a shifting one, or both. */
export function drawSliding(dice, rows, cols) {
  const { oneOf, chance, whole } = dice;
  if (chance(0.5)) {
    const gravityMap = drawGravityMap(dice, rows, cols);
    return chance(0.5) ? { gravityMap } : { gravityMap, settle: "shift" };
  }
  const gravitySequence = Array.from({ length: whole(1, 3) }, () => oneOf(SHIFTABLE));
  const rules = { gravity: gravitySequence[0], settle: "shift" };
  return gravitySequence.length > 1 ? { ...rules, gravitySequence } : rules;
}

/** A shuffle among gaps, walls and holes, which may have stacks, ice and partners. */
export function mixedBoard(seed, longestSide = 5) {
  const dice = drawing(seed);
  const { whole, chance, oneOf, random } = dice;
  const [rows, cols] = [whole(2, longestSide - 1), whole(3, longestSide)];
  const cells = Array.from({ length: rows * cols }, () =>
    chance(0.8) ? 1 : oneOf([0, 0, -1, -2]),
  );
  const tops = cells.flatMap((value, cell) => (value > 0 ? [cell] : []));
  const stacked = chance(0.3) ? tops.filter(() => chance(0.2)) : [];
  if ((tops.length + stacked.length) % 2 === 1) {
    if (stacked.length > 0) stacked.pop();
    else cells[tops.pop()] = 0;
  }
  const isPartnered = chance(0.2);
  const pairs = (tops.length + stacked.length) / 2;
  const kinds = whole(Math.ceil(pairs / 3), pairs);
  const tiles = Array.from({ length: 2 * pairs }, (_, at) => {
    const family = 1 + ((at >> 1) % kinds);
    return isPartnered ? 2 * family - (at % 2) : family;
  });
  const deck = shuffled(tiles, random);
  const board = { rows, cols, cells, border: chance(0.4), ...drawSliding(dice, rows, cols) };
  for (const cell of tops) cells[cell] = deck.pop();
  if (stacked.length > 0) {
    board.under = cells.map((_, cell) => (stacked.includes(cell) ? deck.pop() : 0));
  }
  const frozen = chance(0.3) ? tops.filter(() => chance(0.15)) : [];
  if (frozen.length > 0) board.frozen = frozen;
  if (isPartnered) board.match = "partner";
  return board;
}
