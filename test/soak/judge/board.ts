// Holds a board to its options, by the oracle.
import assert from "node:assert/strict";
import { clears, countKinds, isPaired, isWinnable, playCarelessly } from "../../oracles/board.ts";
import { allTiles, checkHalfPlayed, outline } from "./position.ts";
import { attemptLevel, checkRepeats } from "./refusal.ts";

const GAMES = 100;
/** Five standard errors of that many games, at the most. */
const SAMPLING_MARGIN = 0.25;
/** The oracle lists moves too slowly to play larger boards at random. */
const MOST_CELLS_PLAYED = 100;
/** Tiles that all match have many more orders to try than a dealt board's. */
const MOST_BLANKS_SEARCHED = 12;
const MARKS = { o: 1, ".": 0, "#": -1 };

const count = (cells, value) => cells.filter((each) => each === value).length;
const cellsWhere = (values) => values.flatMap((value, cell) => (value > 0 ? [cell] : []));
const readDrawing = (rows) =>
  outline(rows.flatMap((row) => (Array.isArray(row) ? row : [...row].map((mark) => MARKS[mark]))));

/** `found` are the cells that have an obstacle, and `asked` is a count or a drawing. */
function checkPlaces(found, asked = 0) {
  if (Array.isArray(asked)) assert.deepEqual(found, cellsWhere(readDrawing(asked)));
  else assert.equal(new Set(found).size, asked);
}

/** The cells before walls and gaps are scattered, unless the shape is a named one. */
function shapeOf({ rows, cols }, { shape, keepShape }) {
  if (typeof shape === "string") return undefined;
  const cells = shape ? readDrawing(shape) : new Array(rows * cols).fill(1);
  return cells.map((value) => (value === 0 && keepShape ? -2 : value));
}

function checkCells(board, options) {
  const { walls = 0, gaps = 0, symmetry = "none", keepShape } = options;
  const { rows, cols, frozen = [], under = [] } = board;
  assert.deepEqual([rows, cols], [options.rows ?? rows, options.cols ?? cols]);
  const [cells, shape] = [outline(board.cells), shapeOf(board, options)];
  const scattered = shape ? cells.filter((_, cell) => shape[cell] === 1) : cells;
  assert.equal(count(scattered, -1), walls);
  if (shape) {
    assert.equal(count(scattered, keepShape ? -2 : 0), gaps);
    assert.ok(
      shape.every((value, cell) => value === 1 || value === cells[cell]),
      "the shape",
    );
  }
  checkPlaces(frozen, options.ice);
  checkPlaces(cellsWhere(under), options.stacks);
  assert.ok(
    [...frozen, ...cellsWhere(under)].every((cell) => cells[cell] > 0),
    "ice or a stack with no tile",
  );
  for (let cell = 0; symmetry !== "none" && cell < cells.length; cell++) {
    const mirrored = cell + cols - 1 - 2 * (cell % cols);
    const image = symmetry === "mirror" ? mirrored : cells.length - 1 - cell;
    // A heart has gaps of its own, which are not the same upside down.
    if (shape || cells[cell] === -1) assert.equal(cells[cell], cells[image], symmetry);
  }
}

function checkKinds(board, { counts, useKinds, partners, kinds, kindPool, fill = "even" }) {
  assert.ok(isPaired(board), "a tile with none to match");
  assert.equal(board.match, partners ? "partner" : undefined);
  const isNamed = Array.isArray(partners);
  assert.deepEqual(board.names, isNamed ? partners.flat() : undefined);
  const found = countKinds(allTiles(board).map((kind) => (partners ? Math.ceil(kind / 2) : kind)));
  if (counts) {
    const counted = counts.map((_, at) => found.get(useKinds?.[at] ?? at + 1) ?? 0);
    return assert.deepEqual(counted, counts);
  }
  const wanted = kinds ?? useKinds?.length ?? board.options.kinds;
  assert.ok(fill === "even" ? found.size === wanted : found.size <= wanted, "how many kinds");
  const highest = kindPool ?? (isNamed ? partners.length : wanted);
  const isOffered = (kind) => (useKinds ? useKinds.includes(kind) : kind <= highest);
  assert.ok([...found.keys()].every(isOffered), "a kind that was not asked for");
  const spread = Math.max(...found.values()) - Math.min(...found.values());
  assert.ok(fill !== "even" || spread <= 2, "an uneven fill");
}

function checkRules(board, options) {
  const { gravitySequence = [], border = true } = options;
  const hasTurns = new Set(gravitySequence).size > 1;
  assert.deepEqual(board.gravitySequence, hasTurns ? gravitySequence : undefined);
  assert.equal(board.gravity, gravitySequence[0] ?? options.gravity ?? "none");
  assert.deepEqual(board.gravityMap, options.gravityMap);
  assert.equal(board.settle ?? "pack", options.settle ?? "pack");
  assert.equal(board.border, border);
  const version = board.frozen || board.under || board.match || hasTurns ? 2 : 1;
  assert.equal(board.version, board.gravityMap || board.settle ? 3 : version);
}

/** Asserts that a board has just what was asked for, and can be won. */
export function checkAsAsked(board, options) {
  checkCells(board, options);
  checkKinds(board, options);
  checkRules(board, options);
  if (options.solvable === false) assert.equal(board.solution, undefined);
  else assert.ok(clears(board, board.solution), "the solution fails");
}

/** The board's own rating must be as asked, and now and then the oracle's games must bear it out. */
function checkWinRate(board, { winRate, minWinRate }, { chance, random }) {
  if (winRate === undefined && minWinRate === undefined) return;
  const [least, most] = winRate === undefined ? [minWinRate, 1] : [winRate - 0.05, winRate + 0.05];
  const isWithin = (rate, margin) => rate >= least - margin && rate <= most + margin;
  assert.ok(isWithin(board.rating.winRate, 1e-9), `rated ${board.rating.winRate}`);
  if (board.cells.length > MOST_CELLS_PLAYED || (winRate === undefined && chance(0.9))) return;
  const games = Array.from({ length: GAMES }, () => playCarelessly(board, random));
  const rate = games.filter(({ won }) => won).length / GAMES;
  assert.ok(isWithin(rate, SAMPLING_MARGIN), `careless play wins ${rate}`);
}

/** A small drawn shape that is called impossible must be so, even if all of its tiles matched. */
function checkImpossible({ code, fields, message }, options) {
  if (code !== "impossible" || fields[0][0] !== "shape" || !Array.isArray(options.shape)) return;
  if (options.walls || options.gaps || options.stacks || options.ice) return;
  const blank = { ...options, cells: shapeOf(options, options) };
  const tiles = count(blank.cells, 1);
  assert.ok(
    tiles === 0 || tiles > MOST_BLANKS_SEARCHED || !isWinnable(blank),
    `wrongly refused: ${message}`,
  );
}

export function judgeBoard(pathloom, options, dice) {
  const { level, refusal } = attemptLevel(pathloom.generateBoard, options);
  if (refusal) {
    checkImpossible(refusal, options);
    return { refusal };
  }
  checkAsAsked(level, options);
  checkWinRate(level, options, dice);
  if (dice.chance(1 / 8) && level.cells.length <= MOST_CELLS_PLAYED)
    checkHalfPlayed(pathloom, level, dice);
  if (dice.chance(1 / 16)) checkRepeats(pathloom.generateBoard, level);
  return { level };
}
