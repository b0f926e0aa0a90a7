/** Draws the inputs of board generator 2. Each function takes the dice of one case. */
import { GRAVITIES } from "../../test/gravities.ts";
import * as boards from "./boards.ts";

const NAMES = ["cat", "猫", "2 + 2", "🀄", "𠮷", "é", "a b", '"\\'];

/** A request that generator 1 could be asked, put to generator 2. */
export const inGenerator2 = (draw) => (dice) => ({ ...draw(dice), generator: 2 });

function drawPull(dice, stillOdds = 0.35) {
  const { whole, chance, oneOf } = dice;
  const turn = () => (chance(0.25) ? "none" : oneOf(GRAVITIES));
  if (chance(0.2)) return { gravitySequence: Array.from({ length: whole(1, 4) }, turn) };
  return { gravity: boards.drawGravity(dice, stillOdds) };
}

/** Walls, gaps, stacks and ice, each sometimes, on up to these shares of the tiles. */
export function obstacleBoard(dice, longest = dice.oneOf([4, 6, 9]), most = [0.25, 0.2, 0.6, 0.5]) {
  const { whole, chance, oneOf, maybe } = dice;
  const [rows, cols] = [whole(2, longest), whole(2, longest)];
  const some = (count: number) => (chance(0.55) ? whole(0, Math.floor(count)) : 0);
  const symmetry = maybe(0.25, () => "mirror");
  const mirrored = (count: number) => (symmetry && cols % 2 === 0 ? count - (count % 2) : count);
  const [walls, gaps] = most.slice(0, 2).map((share) => mirrored(some(share * rows * cols)));
  const tops = rows * cols - walls - gaps;
  const stacks = some(most[2] * tops);
  return {
    seed: boards.drawSeed(dice),
    generator: 2,
    ...{ rows, cols, symmetry, walls: walls || undefined, gaps: gaps || undefined },
    stacks: stacks + ((tops + stacks) % 2) || undefined,
    ice: some(most[3] * tops) || undefined,
    partners: maybe(0.25, () => true),
    ...drawPull(dice),
    kinds: maybe(0.3, () => whole(1, Math.ceil(tops / 3))),
    fill: maybe(0.2, () => oneOf(["mirror", "tail"])),
    border: maybe(0.4, () => false),
    keepShape: maybe(0.2, () => true),
    solvable: maybe(0.06, () => false),
  };
}

/** So many walls that the places must be drawn again, and the deal guarded. */
export function crowdedBoard(dice) {
  const { whole, oneOf } = dice;
  const board = obstacleBoard(dice, oneOf([5, 7, 9]), [0, 0, 0, 0.2]);
  const cells = board.rows * board.cols;
  const walls = 2 * whole(Math.floor(cells / 8), Math.floor(cells / 4));
  const stacks = 2 * whole(0, oneOf([0, 1, Math.floor(cells / 5)])) + (cells % 2);
  return { ...board, walls, stacks, kinds: undefined };
}

/** Obstacles on a drawn or a named shape, whose tile cells need not mirror each other. */
export function scatteredShape(dice, library) {
  const { whole, oneOf, maybe } = dice;
  const { shape, rows, cols, seed } = oneOf([boards.shapedBoard, boards.walledBoard])(dice);
  const sides = rows && { rows: 3 + (rows % 6), cols: 3 + (cols % 7) };
  const tiles = tilesOf(library, { shape, ...sides });
  const [walls, gaps, ice] = [0.3, 0.2, 0.4].map((share) => whole(0, Math.floor(tiles * share)));
  const stacks = 2 * whole(0, Math.floor(tiles / 8)) + ((walls + gaps) % 2);
  const symmetry = maybe(0.6, () => "mirror");
  const border = maybe(0.4, () => false);
  return { seed, shape, ...sides, walls, gaps, ice, stacks, symmetry, border, ...drawPull(dice) };
}

function tilesOf(library, options): number {
  try {
    const { cells } = library.generateBoard({ ...options, seed: 0, solvable: false });
    return cells.filter((cell: number) => cell > 0).length;
  } catch (error) {
    if (!(error instanceof library.PathloomError)) throw error;
    return 0;
  }
}

/** Ice on most tiles, up to all that may be frozen and beyond. */
export function icyBoard(dice) {
  const { whole, oneOf } = dice;
  const board = obstacleBoard(dice, oneOf([4, 5, 7]), [0.3, 0.3, 0.4, 0]);
  const tops = board.rows * board.cols - (board.walls ?? 0) - (board.gaps ?? 0);
  return { ...board, ice: whole(Math.floor(tops / 2), Math.max(1, tops - oneOf([1, 2, 2, 3]))) };
}

/** The ways to say which kinds, and which shape. */
export function namedBoard(dice) {
  const { whole, chance, oneOf, maybe } = dice;
  const [rows, cols] = [whole(1, 4), 2 * whole(1, 3)];
  const couples = Array.from({ length: whole(1, 8) }, (_, at) => [oneOf(NAMES) + at, `=${at}`]);
  const useKinds = Array.from({ length: whole(1, 4) }, () => whole(1, oneOf([8, 8, 2 ** 31 - 1])));
  const row = () => Array.from({ length: cols }, () => oneOf([1, 1, 1, 7, 0, -1, -2]));
  return {
    seed: boards.drawSeed(dice),
    generator: maybe(0.9, () => 2),
    ...(chance(0.25) ? { shape: Array.from({ length: rows }, row) } : { rows, cols }),
    partners: oneOf([couples, couples, true, false, undefined]),
    useKinds: maybe(0.35, () => useKinds),
    kinds: maybe(0.25, () => whole(1, 5)),
    kindPool: maybe(0.25, () => whole(1, 9)),
    fill: maybe(0.3, () => oneOf(["mirror", "tail"])),
    solvable: maybe(0.1, () => false),
  };
}

/** Sizes about that of the default, at which shuffles are played with care and often lost. */
export function fairBoard(dice) {
  const { whole, oneOf, maybe } = dice;
  const [rows, cols] = [whole(4, oneOf([8, 12, 18])), 2 * whole(3, 9)];
  return {
    ...{ seed: boards.drawSeed(dice), generator: 2, rows, cols },
    kinds: maybe(0.4, () => Math.ceil((rows * cols) / oneOf([3, 5, 6, 8, 9]))),
    border: maybe(0.3, () => false),
    ice: maybe(0.15, () => whole(1, rows * 3)),
  };
}

export const drawDifficulty = ({ whole, oneOf }) =>
  oneOf([0, 1, whole(0, 10) / 10, whole(0, 100) / 100, whole(0, 9999) / 9999]);

export function steeredBoard(dice, longest = dice.oneOf([4, 7, 7, 12])) {
  const { whole, chance, oneOf, maybe } = dice;
  const [rows, cols] = [whole(1, longest), 2 * whole(1, Math.ceil(longest * 0.7))];
  const kinds = maybe(0.4, () => Math.ceil((rows * cols) / oneOf([2, 3, 5, 8, 20])));
  const plain = { seed: boards.drawSeed(dice), generator: 2, rows, cols, kinds, ...drawPull(dice) };
  const board = chance(0.65) ? plain : oneOf([obstacleBoard, crowdedBoard])(dice);
  return { ...board, solvable: undefined, difficulty: drawDifficulty(dice) };
}

/** So many tiles, or so few kinds, that the scanning player samples and the steering runs out of work. */
export function dearBoard(dice) {
  const { whole, oneOf } = dice;
  const [rows, cols] = [whole(8, 20), 2 * whole(5, 10)];
  return {
    ...{ seed: boards.drawSeed(dice), generator: 2, rows, cols, ...drawPull(dice, 0.6) },
    kinds: oneOf([1, 2, 3, 8, 20, 40]),
    difficulty: drawDifficulty(dice),
  };
}

export function flooredBoard(dice) {
  const { whole, chance, oneOf } = dice;
  const board = chance(0.5) ? steeredBoard(dice, 7) : obstacleBoard(dice, oneOf([5, 7]));
  return {
    ...board,
    solvable: undefined,
    difficulty: chance(0.4) ? whole(0, 7) / 10 : undefined,
    minWinRate: oneOf([0, 1, 0.9, whole(1, 19) / 20, whole(50, 99) / 100, whole(50, 99) / 100]),
  };
}

export function trappedBoard(dice) {
  const { whole, chance, oneOf, maybe } = dice;
  const [rows, cols] = [whole(4, 7), 2 * whole(2, 4)];
  return {
    ...{ seed: boards.drawSeed(dice), generator: 2, rows, cols, ...drawPull(dice) },
    ...(chance(0.3) && { [oneOf(["walls", "gaps", "stacks", "ice"])]: 2 * whole(1, 3) }),
    kinds: maybe(0.3, () => Math.ceil((rows * cols) / oneOf([3, 5, 6]))),
    partners: maybe(0.1, () => true),
    border: maybe(0.4, () => false),
    winRate: oneOf([1, 0.97, whole(1, 19) / 20, whole(5, 95) / 100, 0.05, 0.1]),
  };
}

/** Large enough that a step of spacing moves a tile, with sizes about the limit of a small board. */
export function roomyBoard(dice) {
  const { whole, chance, oneOf, maybe } = dice;
  const [rows, cols] = chance(0.15)
    ? oneOf([
        [9, 10],
        [4, 23],
      ])
    : [whole(6, 11), 2 * whole(4, 8)];
  return {
    ...{ seed: whole(0, 9999), generator: 2, rows, cols },
    gravity: oneOf([undefined, "split", "merge", oneOf(GRAVITIES)]),
    kinds: maybe(0.2, () => Math.ceil((rows * cols) / oneOf([2, 3, 6]))),
    difficulty: drawDifficulty(dice),
  };
}

/** A win rate so low that it takes many knots, and few games to measure. */
export function knottedBoard(dice) {
  const { whole, oneOf, maybe } = dice;
  return {
    ...{ seed: whole(0, 9999), generator: 2, rows: whole(4, 7), cols: 2 * whole(3, 4) },
    ...drawPull(dice),
    [oneOf(["walls", "gaps", "gaps", "stacks"])]: maybe(0.6, () => 2 * whole(1, 5)),
    border: maybe(0.4, () => false),
    winRate: oneOf([0, 0.02, 0.04]),
  };
}
