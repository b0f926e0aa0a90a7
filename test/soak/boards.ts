import assert from "node:assert/strict";
import { GRAVITIES } from "../gravities.ts";
import {
  afterMove,
  clears,
  countKinds,
  isWinnable,
  legalMoves,
  playCarelessly,
} from "../oracles/board.ts";
import { dice, drawing } from "../oracles/dice.ts";

const SHAPES = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"];
/** Up to this many tiles, a refusal or a verdict is checked by brute force. */
const FEW_TILES = 10;
const GAMES = 100;
/** Four standard errors of that many games, at the most. */
const SAMPLING_MARGIN = 0.2;

function drawShape({ random, oneOf, chance }, rows, cols) {
  const [walls, gaps] = [oneOf([0, 0.05, 0.15, 0.3]), oneOf([0, 0.1, 0.4])];
  const marks = Array.from({ length: rows * cols }, () =>
    random() < walls ? "#" : random() < gaps ? "." : "o",
  );
  if (marks.filter((mark) => mark === "o").length % 2 === 1 && chance(0.98))
    marks[marks.indexOf("o")] = ".";
  return Array.from({ length: rows }, (_, row) =>
    marks.slice(row * cols, (row + 1) * cols).join(""),
  );
}

/** Any combination of shapes, fills and tunings, on a board with sides up to `longest`. */
export function boardOptions(seed, longest) {
  const draw = drawing(seed);
  const { whole, chance, oneOf, maybe, random } = draw;
  const [rows, cols] = [whole(1, longest), whole(1, longest)];
  const shape = oneOf([() => undefined, () => oneOf(SHAPES), () => drawShape(draw, rows, cols)])();
  const tuning = longest > 10 ? 1 : random();
  return {
    seed,
    rows,
    cols: shape === undefined && (rows * cols) % 2 === 1 && chance(0.95) ? cols + 1 : cols,
    shape,
    kinds: maybe(0.5, () => whole(1, Math.ceil((rows * cols) / (shape ? 4 : 2)))),
    kindPool: maybe(0.1, () => rows * cols + whole(0, 1000)),
    fill: oneOf(["even", "mirror", "tail"]),
    gravity: chance(0.2) ? "none" : oneOf(GRAVITIES),
    border: chance(0.6),
    keepShape: chance(0.4),
    solvable: tuning < 0.02 || chance(0.95),
    difficulty: tuning > 0.0005 && tuning < 0.02 ? oneOf([0, random(), 1]) : undefined,
    winRate: tuning <= 0.0005 ? 0.5 + random() / 2 : undefined,
  };
}

function blankOf({ shape, gravity, border, keepShape }) {
  const values = { o: 1, "#": -1, ".": keepShape ? -2 : 0 };
  const cells = [...shape.join("")].map((mark) => values[mark]);
  return { rows: shape.length, cols: shape[0].length, cells, gravity, border };
}

const outline = (cells) => cells.map((value) => Math.min(value, 1));
const tilesOf = (cells) => cells.filter((value) => value > 0).length;

function checkRefusal(error, board) {
  if (error.name !== "PathloomError") throw error;
  assert.ok(["impossible", "gave-up"].includes(error.code), error.message);
  if (error.code === "impossible" && board !== undefined && tilesOf(board.cells) <= FEW_TILES) {
    const blank = { ...board, cells: outline(board.cells) };
    assert.ok(
      tilesOf(board.cells) === 0 || !isWinnable(blank),
      `wrongly refused: ${error.message}`,
    );
  }
  return error;
}

/** The board's own rating must be as asked, and now and then the oracle's games must bear it out. */
export function checkWinRate(board, { seed, winRate, minWinRate }) {
  if (winRate === undefined && minWinRate === undefined) return;
  const [least, most] = winRate === undefined ? [minWinRate, 1] : [winRate - 0.05, winRate + 0.05];
  const isWithin = (rate, margin) => rate >= least - margin && rate <= most + margin;
  assert.ok(isWithin(board.rating.winRate, 1e-9), `rated ${board.rating.winRate}`);
  if (seed % 8 !== 2) return;
  const random = dice(seed);
  const games = Array.from({ length: GAMES }, () => playCarelessly(board, random));
  const rate = games.filter(({ won }) => won).length / GAMES;
  assert.ok(isWithin(rate, SAMPLING_MARGIN), `careless play wins ${rate}`);
}

/** Leaves the solution for a while, and then asks the solver and the reshuffle for help. */
function checkHalfPlayed(pathloom, board, seed) {
  const { whole, oneOf } = drawing(seed + 1);
  let position = { ...board, solution: undefined };
  for (let moves = whole(0, tilesOf(board.cells) / 2); moves > 0; moves--) {
    const legal = legalMoves(position);
    assert.deepEqual(pathloom.listMoves(position), legal);
    if (legal.length > 0) position = afterMove(position, oneOf(legal));
  }
  const { verdict, solution } = pathloom.solve(position, { budget: 2000 });
  if (verdict === "solvable") assert.ok(clears(position, solution), "the solver's moves fail");
  if (verdict === "unsolvable" && tilesOf(position.cells) <= 2 * FEW_TILES) {
    assert.ok(!isWinnable(position), "wrongly called unsolvable");
  }
  try {
    const again = pathloom.reshuffle(position, { seed });
    assert.deepEqual(outline(again.cells), outline(position.cells));
    assert.deepEqual(countKinds(again.cells), countKinds(position.cells));
    assert.ok(clears(again, again.solution), "the reshuffle's moves fail");
  } catch (error) {
    checkRefusal(error, position);
    assert.ok(position.cells.includes(-1), "only walls can stop a reshuffle");
  }
}

/** Generates and judges one board. Returns its refusal if it has one, and throws at a fault. */
export function soakBoard(pathloom, options) {
  const { seed } = options;
  const blank = Array.isArray(options.shape) ? blankOf(options) : undefined;
  let board: ReturnType<typeof pathloom.generateBoard>;
  try {
    board = pathloom.generateBoard(options);
  } catch (error) {
    if (options.cols > 100 && error.code === "too-large") return error;
    return checkRefusal(error, error.fields?.[0][0] === "shape" ? blank : undefined);
  }
  const counts = countKinds(board.cells);
  assert.ok(
    [...counts.values()].every((count) => count % 2 === 0),
    "an odd count",
  );
  assert.ok(Math.max(...counts.keys()) <= (options.kindPool ?? board.options.kinds));
  assert.ok(
    options.fill === "even"
      ? counts.size === board.options.kinds
      : counts.size <= board.options.kinds,
  );
  assert.deepEqual(
    [board.rows, board.cols, board.gravity, board.border],
    [options.rows, options.cols, options.gravity, options.border],
  );
  if (blank !== undefined) assert.deepEqual(outline(board.cells), blank.cells);
  assert.ok(
    options.solvable ? clears(board, board.solution) : board.solution === undefined,
    "the solution fails",
  );
  checkWinRate(board, options);
  if (seed % 8 === 0 && board.cells.length <= 100) checkHalfPlayed(pathloom, board, seed);
  if (seed % 16 === 1)
    assert.deepEqual(pathloom.generateBoard({ ...board.options, seed: board.seed }), board);
}
