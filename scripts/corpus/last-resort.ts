/**
 * Draws boards that reach the dealer's last-resort search, as random walls almost never do. Each
 * room below can be cleared, yet a guarded deal of it often fails; so of a board with several such
 * rooms, walled off from each other, every guarded deal may fail.
 */
import { drawSeed, drawShape } from "./boards.ts";

/** Without gravity, the guard is lost only where partners are out of the dealer's reach. */
const STILL_ROOMS = [
  ["..##.##o........", "#.####.########.", "#.......o......o", "o..#..#o#o###..#"],
  ["####.#..o.......o.......#", "o......#o#..#o.####.###.o", "####.##oo#.#.############"],
];
/** For gravity to the left. */
const FALLING_ROOMS = [
  [".o##o.#.#", ".##.#.#..", "....#o.o#", "#o#o.##..", "o.o#...#.", "##ooo#..o"],
  [".o.#o####", ".#oooo#..", "..#.#o.o#", "#o#.#.#..", ".#oo#.##o", "#.##o.o#."],
  ["#.o.", "..#o", "o##o"],
  [".oo", ".#o", "..#", "#o#"],
];

const mirrored = (rows: string[]) => rows.map((row) => [...row].reverse().join(""));
const transposed = (rows: string[]) =>
  [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(""));

function stacked(rooms: string[][]): string[] {
  const rows = rooms.flatMap((room) => ["", ...room]).slice(1);
  const width = Math.max(...rows.map(({ length }) => length));
  return rows.map((row) => row.padEnd(width, "#"));
}

export function lastResortBoard(dice) {
  const { whole, chance, oneOf, maybe } = dice;
  const gravity = oneOf(["none", "none", "left", "right", "up", "down"]);
  const count = gravity === "none" ? whole(4, 5) : whole(1, 2);
  const rooms = Array.from({ length: count }, () =>
    oneOf(gravity === "none" ? STILL_ROOMS : FALLING_ROOMS),
  );
  // Random rooms give the search dead ends, and some cannot be cleared.
  for (let left = oneOf([0, 1, 1, 2]); left > 0; left--) {
    const width = whole(3, gravity === "none" ? 12 : 6);
    const room = drawShape(dice, whole(2, 5), width, oneOf([0, 0.15, 0.25]), oneOf([0, 0.3, 0.5]));
    rooms.splice(whole(0, rooms.length), 0, room);
  }
  const lying =
    gravity === "right" || gravity === "down" ? mirrored(stacked(rooms)) : stacked(rooms);
  const shape = gravity === "up" || gravity === "down" ? transposed(lying) : lying;
  const tiles = shape.join("").split("o").length - 1;
  const kinds = chance(0.8) ? tiles / 2 : whole(1, tiles / 2);
  const difficulty = maybe(0.12, () => whole(0, 10) / 10);
  return { seed: drawSeed(dice), shape, gravity, border: false, kinds, difficulty };
}
