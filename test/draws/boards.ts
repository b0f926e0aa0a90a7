/** Draws the options of boards. Each function takes the dice of one case. */
import { GRAVITIES } from "../gravities.ts";

const WORDS = ["第一关", "连连看", "🀄", "😀é", "𠮷野家", "daily-", "a b/", "ÿĀ\uffff", '"\\\n'];

export function drawSeed({ whole, oneOf }) {
  const number = whole(0, 9999);
  const rare = oneOf(["", "007", -number, 2 ** 53 - 1 - number, 2 ** 32 + number, "长".repeat(40)]);
  return oneOf([number, number, number, String(number), oneOf(WORDS) + number, rare]);
}

function drawGravity({ chance, oneOf }, stillOdds = 0.4) {
  return chance(stillOdds) ? undefined : oneOf(GRAVITIES);
}

/** Rows of tiles, walls and gaps, with an even count of tiles. */
function drawShape({ random }, rows: number, cols: number, walls: number, gaps: number) {
  const marks = Array.from({ length: rows * cols }, () => {
    const roll = random();
    return roll < walls ? "#" : roll < walls + gaps ? "." : "o";
  });
  if (marks.filter((mark) => mark === "o").length % 2 === 1) marks[marks.lastIndexOf("o")] = ".";
  return Array.from({ length: rows }, (_, row) =>
    marks.slice(row * cols, (row + 1) * cols).join(""),
  );
}

function commonOptions(dice, tiles: number) {
  const { whole, oneOf, maybe } = dice;
  const kinds = maybe(0.6, () => whole(1, Math.max(1, Math.floor(tiles / oneOf([2, 2, 4, 12])))));
  return {
    seed: drawSeed(dice),
    kinds,
    fill: maybe(0.4, () => oneOf(["even", "mirror", "tail"])),
    gravity: drawGravity(dice),
    border: maybe(0.4, () => false),
    kindPool: kinds && maybe(0.15, () => kinds + oneOf([0, 1, 5, 300, 9000])),
  };
}

export function plainBoard(dice, longest = 12) {
  const { whole, chance, maybe } = dice;
  const sides = [whole(1, longest), 2 * whole(1, longest / 2)];
  const [rows, cols] = chance(0.5) ? sides : sides.reverse();
  return { ...commonOptions(dice, rows * cols), rows, cols, solvable: maybe(0.08, () => false) };
}

export function walledBoard(dice) {
  const { whole, oneOf, maybe } = dice;
  const longest = oneOf([5, 7, 9, 12]);
  const [rows, cols] = [whole(2, longest), whole(3, longest)];
  const walls = oneOf([0.1, 0.2, 0.3, 0.35, 0.4]);
  const shape = drawShape(dice, rows, cols, walls, oneOf([0, 0, 0.1, 0.3]));
  const tiles = shape.join("").split("o").length - 1;
  return { ...commonOptions(dice, tiles), shape, keepShape: maybe(0.2, () => true) };
}

/** A board as a person might type it, which need not be winnable. */
export function handMadeBoard(dice, longest = 6) {
  const { whole, chance, oneOf, maybe, random } = dice;
  const [rows, cols] = [whole(1, longest), whole(2, longest)];
  const marks = [
    ...drawShape(dice, rows, cols, oneOf([0, 0, 0.15, 0.3]), oneOf([0, 0.2])).join(""),
  ];
  const count = marks.filter((mark) => mark === "o").length;
  const kinds = whole(1, Math.max(1, count / 2));
  const tiles = Array.from({ length: count }, (_, at) => [random(), 1 + ((at >> 1) % kinds)]);
  tiles.sort((a, b) => a[0] - b[0]);
  if (count > 0 && chance(0.04)) tiles[0][1] = 99;
  const gap = oneOf([0, 0, -2]);
  const cells = marks.map((mark) => (mark === "o" ? tiles.pop()[1] : mark === "#" ? -1 : gap));
  return { rows, cols, cells, gravity: drawGravity(dice), border: maybe(0.4, () => false) };
}
