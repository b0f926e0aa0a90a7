// Boards with any mix of obstacles, judged by the oracle.
import assert from "node:assert/strict";
import { GRAVITIES } from "../gravities.ts";
import { drawSliding } from "../mixed-boards.ts";
import { afterMove, clears, countKinds, isWinnable, legalMoves } from "../oracles/board.ts";
import { drawing, shuffled } from "../oracles/dice.ts";
import { checkWinRate } from "./boards.ts";

const SHAPES = ["diamond", "ring", "heart", "cross", "pyramid", "frame"];
/** Up to this many tiles, a verdict is checked by brute force. */
const FEW_TILES = 16;

const count = (cells, value) => cells.filter((each) => each === value).length;
export const allTiles = ({ cells, under = [] }) => [...cells, ...under].filter((kind) => kind > 0);

/** Any combination of the obstacles, on boards with sides up to `longest`. */
export function obstacleOptions(seed, longest) {
  const { whole, chance, oneOf, maybe, random } = drawing(seed);
  const [rows, cols] = [whole(2, longest), whole(2, longest)];
  const some = (share) => (chance(0.5) ? whole(0, Math.floor(rows * cols * share)) : 0);
  const shape = maybe(longest > 4 ? 0.2 : 0, () => oneOf(SHAPES));
  const symmetry = maybe(0.2, () => "mirror");
  const even = (number) => (symmetry ? number - (number % 2) : number);
  const [walls, gaps] = [even(some(0.2)), even(some(0.2))];
  let stacks = some(0.4);
  if (((shape ? 0 : rows * cols) + walls + gaps + stacks) % 2 === 1) stacks++;
  const tuning = random();
  const gravity = () => (chance(0.25) ? "none" : oneOf(GRAVITIES));
  return {
    ...{ seed, rows, cols, shape, symmetry, walls, gaps, stacks },
    ice: some(0.35),
    partners: chance(0.3),
    ...(chance(0.3)
      ? { gravitySequence: Array.from({ length: whole(1, 4) }, gravity) }
      : { gravity: gravity() }),
    kinds: maybe(0.4, () => whole(1, Math.ceil((rows * cols) / 6))),
    fill: oneOf(["even", "mirror", "tail"]),
    border: chance(0.6),
    keepShape: chance(0.3),
    difficulty: tuning < 0.15 ? oneOf([0, random(), 1]) : undefined,
    minWinRate: tuning > 0.14 && tuning < 0.155 ? 0.2 : undefined,
    winRate: tuning > 0.9995 ? 0.5 + random() / 2 : undefined,
  };
}

/** Rows of `o` on so many cells of a rectangle. */
function marksOn({ random }, rows, cols, marks) {
  const cells = shuffled(
    Array.from({ length: rows * cols }, (_, at) => (at < marks ? "o" : ".")),
    random,
  );
  return Array.from({ length: rows }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols).join(""),
  );
}

/** The same, under a drawn or shifting gravity, and with what a designer fixes. */
export function designedOptions(seed, longest) {
  const dice = drawing(seed + 3);
  const { whole, chance } = dice;
  const { gravity, gravitySequence, ...options } = obstacleOptions(seed, longest);
  const { rows, cols, walls, gaps, ice, stacks } = options;
  Object.assign(
    options,
    chance(0.8) ? drawSliding(dice, rows, cols) : { gravity, gravitySequence },
  );
  if (options.shape) return options;
  if (options.symmetry && chance(0.7)) options.symmetry = "rotate";
  if (chance(0.4)) options.ice = marksOn(dice, rows, cols, ice);
  if (chance(0.4)) options.stacks = marksOn(dice, rows, cols, stacks);
  if (chance(0.7)) return options;
  const counts = new Array(whole(1, Math.ceil((rows * cols) / 4))).fill(0);
  for (let left = rows * cols - walls - gaps + stacks; left > 0; left -= 2) {
    counts[whole(0, counts.length - 1)] += 2;
  }
  const useKinds = chance(0.5) ? counts.map((_, at) => 3 * (counts.length - at)) : undefined;
  return { ...options, kinds: undefined, fill: undefined, counts, useKinds };
}

/** `found` are the cells that have an obstacle, and `asked` is a count or a drawing. */
function checkPlaces(found, asked) {
  if (!Array.isArray(asked)) return assert.equal(new Set(found).size, asked);
  assert.deepEqual(
    found,
    [...asked.join("")].flatMap((mark, cell) => (mark === "o" ? [cell] : [])),
  );
}

function checkCounts(board, { counts, useKinds, partners }) {
  const found = countKinds(allTiles(board).map((kind) => (partners ? Math.ceil(kind / 2) : kind)));
  assert.deepEqual(
    counts.map((_, at) => found.get(useKinds?.[at] ?? at + 1) ?? 0),
    counts,
  );
}

/** Asserts that a board has just what was asked for, and can be won. */
export function checkAsAsked(board, options) {
  const { walls = 0, gaps = 0, ice = 0, stacks = 0, gravitySequence = [] } = options;
  const { cells, frozen = [], under = [] } = board;
  assert.equal(count(cells, -1), walls);
  if (!options.shape) assert.equal(count(cells, options.keepShape ? -2 : 0), gaps);
  checkPlaces(frozen, ice);
  checkPlaces(
    under.flatMap((kind, cell) => (kind ? [cell] : [])),
    stacks,
  );
  if (options.counts) checkCounts(board, options);
  assert.ok(frozen.every((cell) => cells[cell] > 0));
  assert.ok(under.every((kind, cell) => kind === 0 || cells[cell] > 0));
  const chosen = (kind) => options.useKinds.includes(options.partners ? Math.ceil(kind / 2) : kind);
  if (options.useKinds) assert.ok(allTiles(board).every(chosen), "a kind that was not asked for");
  assert.equal(board.match, options.partners ? "partner" : undefined);
  const turns = new Set(gravitySequence).size > 1;
  assert.deepEqual(board.gravitySequence, turns ? gravitySequence : undefined);
  assert.equal(board.gravity, gravitySequence[0] ?? options.gravity ?? "none");
  assert.deepEqual(board.gravityMap, options.gravityMap);
  assert.equal(board.settle ?? "pack", options.settle ?? "pack");
  const version = frozen.length + under.length > 0 || options.partners || turns ? 2 : 1;
  assert.equal(board.version, board.gravityMap || board.settle ? 3 : version);
  for (let cell = 0; options.symmetry && cell < cells.length; cell++) {
    const mirrored = cell + board.cols - 1 - 2 * (cell % board.cols);
    const image = options.symmetry === "mirror" ? mirrored : cells.length - 1 - cell;
    assert.equal(Math.min(cells[cell], 1), Math.min(cells[image], 1));
  }
  if (options.solvable !== false) assert.ok(clears(board, board.solution), "the solution fails");
}

/** Asserts that the solver is not wrong, and returns its verdict. */
function checkVerdict(pathloom, position) {
  const { verdict, solution } = pathloom.solve(position, { budget: 2000 });
  if (verdict === "solvable") assert.ok(clears(position, solution), "the solver's moves fail");
  if (verdict === "unsolvable" && allTiles(position).length <= FEW_TILES) {
    assert.ok(!isWinnable(position), "wrongly called unsolvable");
  }
  return verdict;
}

function checkHalfPlayed(pathloom, board, seed) {
  const { whole, oneOf } = drawing(seed + 1);
  let position = { ...board, solution: undefined };
  for (let moves = whole(0, allTiles(board).length / 2); moves > 0; moves--) {
    const legal = legalMoves(position);
    assert.deepEqual(pathloom.listMoves(position), legal);
    if (legal.length > 0) position = afterMove(position, oneOf(legal));
  }
  checkVerdict(pathloom, position);
  let again: ReturnType<typeof pathloom.reshuffle>;
  try {
    again = pathloom.reshuffle(position, { seed });
  } catch (error) {
    assert.ok(["impossible", "gave-up"].includes(error.code), error.stack);
    const isHindered = position.cells.includes(-1) || position.frozen || position.under;
    return assert.ok(isHindered, "only obstacles can stop a reshuffle");
  }
  assert.deepEqual(countKinds(allTiles(again)), countKinds(allTiles(position)));
  assert.deepEqual(again.frozen, position.frozen);
  assert.ok(clears(again, again.solution), "the reshuffle's moves fail");
}

/** Sometimes names the kinds, or the couples, that `options` leave open. */
export function withChosenKinds(options) {
  const { whole, chance, random } = drawing(options.seed + 2);
  const count = whole(1, Math.ceil((options.rows * options.cols) / 6));
  if (options.kinds !== undefined || chance(0.7)) return options;
  const numbers = Array.from({ length: count }, (_, at) => 5 * at + whole(1, 5));
  if (!options.partners || chance(0.5)) return { ...options, useKinds: shuffled(numbers, random) };
  return { ...options, partners: numbers.map((number) => [`word ${number}`, `词${number}`]) };
}

/** Generates and judges one board. Returns its refusal if it has one, and throws at a fault. */
export function soakObstacles(pathloom, options) {
  const { seed } = options;
  let board: ReturnType<typeof pathloom.generateBoard>;
  try {
    board = pathloom.generateBoard(options);
  } catch (error) {
    assert.ok(["impossible", "gave-up"].includes(error.code), error.stack);
    return error;
  }
  checkAsAsked(board, options);
  checkWinRate(board, options);
  if (seed % 4 === 0 && board.cells.length <= 100) checkHalfPlayed(pathloom, board, seed);
  if (seed % 16 === 1) {
    assert.deepEqual(pathloom.generateBoard({ ...board.options, seed: board.seed }), board);
  }
}
