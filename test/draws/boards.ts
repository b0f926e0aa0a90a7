/** Draws the inputs of the corpus's boards. Each function takes the dice of one case. */
import { GRAVITIES } from "../gravities.ts";

const SHAPES = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"];
const WORDS = ["第一关", "连连看", "🀄", "😀é", "𠮷野家", "daily-", "a b/", "ÿĀ\uffff", '"\\\n'];

export function drawSeed({ whole, oneOf }) {
  const number = whole(0, 9999);
  const rare = oneOf(["", "007", -number, 2 ** 53 - 1 - number, 2 ** 32 + number, "长".repeat(40)]);
  return oneOf([number, number, number, String(number), oneOf(WORDS) + number, rare]);
}

export function drawGravity({ chance, oneOf }, stillOdds = 0.4) {
  return chance(stillOdds) ? undefined : oneOf(GRAVITIES);
}

/** Rows of tiles, walls and gaps, with an even count of tiles. */
export function drawShape({ random }, rows: number, cols: number, walls: number, gaps: number) {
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

/** Sides on either hand of the 32 bits of a mask, and up to the limit. */
export function largeBoard(dice) {
  const { whole, chance, oneOf } = dice;
  const sides = [
    oneOf([29, 30, 31, 32, 33, 62, 63, 64, 65, 97, 100]),
    2 * whole(1, oneOf([3, 3, 20])),
  ];
  const [rows, cols] = chance(0.5) ? sides : sides.reverse();
  const shape =
    rows * cols < 400 && chance(0.5) ? drawShape(dice, rows, cols, 0.08, 0.3) : undefined;
  return { ...commonOptions(dice, (rows * cols) / 2), rows, cols, shape };
}

export function shapedBoard(dice) {
  const { whole, oneOf, maybe } = dice;
  const longest = oneOf([8, 14, 14, 30]);
  const [rows, cols] = [whole(1, longest), whole(1, longest)];
  const keepShape = maybe(0.4, () => true);
  return { ...commonOptions(dice, (rows * cols) / 3), rows, cols, shape: oneOf(SHAPES), keepShape };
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

/** Winding corridors, in which the walls shut no tile in but leave few in sight of each other. */
export function mazeBoard(dice, side?: number) {
  const { whole, chance, oneOf, maybe } = dice;
  const longest = side ?? oneOf([5, 7, 9, 12, 16]);
  const [rows, cols] = [whole(4, longest), whole(4, longest)];
  const grid = Array.from({ length: rows }, () => new Array(cols).fill("#"));
  const open = [[whole(0, rows - 1), whole(0, cols - 1)]];
  const steps = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];
  const isOpen = (row: number, col: number) => (grid[row]?.[col] ?? "#") !== "#";
  const [loops, gaps] = [oneOf([0, 0.03, 0.2]), oneOf([0, 0, 0.2, 0.5])];
  grid[open[0][0]][open[0][1]] = "o";
  for (let tries = 0; tries < 12 * rows * cols; tries++) {
    const [[fromRow, fromCol], [down, across]] = [oneOf(open), oneOf(steps)];
    const [row, col] = [fromRow + down, fromCol + across];
    if (grid[row]?.[col] !== "#") continue;
    if (steps.filter(([y, x]) => isOpen(row + y, col + x)).length > 1 && !chance(loops)) continue;
    grid[row][col] = chance(gaps) ? "." : "o";
    open.push([row, col]);
  }
  const tiles = open.filter(([row, col]) => grid[row][col] === "o");
  if (tiles.length % 2 === 1) grid[open[0][0]][open[0][1]] = ".";
  return {
    ...commonOptions(dice, tiles.length - 1),
    shape: grid.map((row) => row.join("")),
    border: chance(0.2),
    keepShape: maybe(0.2, () => true),
  };
}

function tunableBoard(dice, longest: number) {
  const { whole, oneOf } = dice;
  const [rows, cols] = [whole(2, longest), 2 * whole(2, longest / 2 + 1)];
  const draw = oneOf([0, 0, 0, 0, 0, 0, shapedBoard, walledBoard]);
  return draw === 0 ? { ...commonOptions(dice, rows * cols), rows, cols } : draw(dice);
}

export function difficultyBoard(dice) {
  const { whole, oneOf } = dice;
  const difficulty = oneOf([0, 1, 1, whole(75, 100) / 100, whole(0, 100) / 100, whole(0, 10) / 10]);
  return { ...tunableBoard(dice, oneOf([4, 4, 6, 8, 14])), difficulty };
}

/** Large and hard enough that the race stops for the work that it has counted. */
export function racedBoard(dice) {
  const { whole, oneOf } = dice;
  const [rows, cols] = [whole(7, 10), 2 * whole(5, 8)];
  const walled = () => ({ shape: drawShape(dice, rows, cols, 0.3, 0.05), border: false });
  const layout = oneOf([() => ({ rows, cols }), walled, () => ({ rows, cols, shape: "ring" })])();
  return {
    seed: drawSeed(dice),
    ...layout,
    gravity: drawGravity(dice, 0.6),
    difficulty: whole(90, 100) / 100,
  };
}

/** So many tiles among so many walls that the guard's search for a mate runs long. */
export function wideMazeBoard(dice) {
  return {
    ...mazeBoard(dice, 28),
    gravity: drawGravity(dice, 0.9),
    kinds: undefined,
    kindPool: undefined,
  };
}

export function winRateBoard(dice) {
  const { whole, oneOf } = dice;
  const [rows, cols] = [whole(3, 6), 2 * whole(2, 4)];
  const winRate = oneOf([1, whole(90, 100) / 100, whole(50, 100) / 100, whole(1, 19) / 20]);
  const kinds = Math.ceil((rows * cols) / oneOf([2, 3, 4, 4, 4, 5]));
  return { ...commonOptions(dice, rows * cols), rows, cols, kinds, kindPool: undefined, winRate };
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
