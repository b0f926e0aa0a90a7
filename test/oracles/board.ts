// The rules of boards, written as plainly as possible and sharing no code with the product.
// They are the tests' judge and the benchmarks' baseline.
import { fall } from "./sliding.ts";

const DIRECTIONS = [
  { down: 0, right: 1, axis: "row" },
  { down: 1, right: 0, axis: "column" },
  { down: 0, right: -1, axis: "row" },
  { down: -1, right: 0, axis: "column" },
];

function isOpen({ rows, cols, cells, border = true }, row, col) {
  if (row >= 0 && row < rows && col >= 0 && col < cols) {
    return cells[row * cols + col] === 0 || cells[row * cols + col] === -2;
  }
  return border && row >= -1 && row <= rows && col >= -1 && col <= cols;
}

/** Goes on from a point along every path of at most two turns, and reports each tile that one ends on. */
function walkOn(board, fromRow, fromCol, axis, turns, before, arrive) {
  const { rows, cols, cells } = board;
  for (const direction of DIRECTIONS) {
    if (direction.axis === axis) continue;
    for (let steps = 1; ; steps++) {
      const row = fromRow + direction.down * steps;
      const col = fromCol + direction.right * steps;
      if (!isOpen(board, row, col)) {
        const isInside = row >= 0 && row < rows && col >= 0 && col < cols;
        const cell = row * cols + col;
        if (isInside && cells[cell] > 0) arrive(cell, turns, before + steps);
        break;
      }
      if (turns < 2) walkOn(board, row, col, direction.axis, turns + 1, before + steps, arrive);
    }
  }
}

function walkPaths(board, start, arrive) {
  walkOn(board, Math.floor(start / board.cols), start % board.cols, "neither", 0, 0, arrive);
}

/** Whether nothing but the tiles `a` and `b` lies on a straight line, its ends included. */
function isClear(board, a, b, fromRow, fromCol, toRow, toCol) {
  for (let row = Math.min(fromRow, toRow); row <= Math.max(fromRow, toRow); row++) {
    for (let col = Math.min(fromCol, toCol); col <= Math.max(fromCol, toCol); col++) {
      const cell = col >= 0 && col < board.cols ? row * board.cols + col : undefined;
      if (cell !== a && cell !== b && !isOpen(board, row, col)) return false;
    }
  }
  return true;
}

/** Whether `bestPath` would find one, but far sooner on a large board: each path has a middle row or column. */
function isLegal(board, a, b) {
  if (a === b || !isMatch(board, a, b)) return false;
  const { rows, cols } = board;
  const [rowA, colA, rowB, colB] = [Math.floor(a / cols), a % cols, Math.floor(b / cols), b % cols];
  for (let row = -1; row <= rows; row++) {
    const isReached =
      isClear(board, a, b, rowA, colA, row, colA) && isClear(board, a, b, rowB, colB, row, colB);
    if (isReached && isClear(board, a, b, row, colA, row, colB)) return true;
  }
  for (let col = -1; col <= cols; col++) {
    const isReached =
      isClear(board, a, b, rowA, colA, rowA, col) && isClear(board, a, b, rowB, colB, rowB, col);
    if (isReached && isClear(board, a, b, rowA, col, rowB, col)) return true;
  }
  return false;
}

/** Whether two cells hold tiles that may be picked, and whose kinds go together. */
export function isMatch({ cells, frozen = [], match }, a, b) {
  if (cells[a] <= 0 || cells[b] <= 0 || frozen.includes(a) || frozen.includes(b)) return false;
  if (match !== "partner") return cells[a] === cells[b];
  const lower = Math.min(cells[a], cells[b]);
  return lower % 2 === 1 && Math.max(cells[a], cells[b]) === lower + 1;
}

/** The turns and length of the best path between two tiles that match, or null. */
export function bestPath(board, a, b) {
  if (a === b || !isMatch(board, a, b)) return null;
  let best = null;
  walkPaths(board, a, (cell, turns, length) => {
    if (cell !== b) return;
    if (best === null || turns < best.turns || (turns === best.turns && length < best.length)) {
      best = { turns, length };
    }
  });
  return best;
}

/** The turns and length of a path given by its corners. Throws if it crosses anything. */
export function measurePath(board, corners) {
  let length = 0;
  for (let at = 1; at < corners.length; at++) {
    let { row, col } = corners[at - 1];
    const to = corners[at];
    if ((row === to.row) === (col === to.col)) throw new Error("a segment is not straight");
    while (row !== to.row || col !== to.col) {
      if (length > 0 && !isOpen(board, row, col)) throw new Error(`blocked at ${row},${col}`);
      row += Math.sign(to.row - row);
      col += Math.sign(to.col - col);
      length++;
    }
  }
  return { turns: corners.length - 2, length };
}

export function legalMoves(board) {
  const moves = [];
  board.cells.forEach((kind, a) => {
    if (kind <= 0) return;
    const partners = new Set();
    walkPaths(board, a, (b) => {
      if (b > a && isMatch(board, a, b)) partners.add(b);
    });
    for (const b of [...partners].sort((x, y) => x - y)) moves.push({ a, b });
  });
  return moves;
}

function shareASide({ cols }, a, b) {
  return distance({ cols }, a, b) === 1;
}

/** The rows plus the columns between two cells. */
export function distance({ cols }, a, b) {
  return Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
}

/** The board after two tiles have gone and the rest have fallen. The move is not checked. */
export function afterMove(board, { a, b }) {
  const { rows, cols, gravity, border, match, gravitySequence, gravityMap, settle } = board;
  const cells = [...board.cells];
  if (!(board.under || board.frozen || match || gravitySequence || gravityMap || settle)) {
    cells[a] = 0;
    cells[b] = 0;
    fall(board, cells, { a, b });
    return { rows, cols, gravity, border, cells };
  }
  const under = board.under ? [...board.under] : cells.map(() => 0);
  for (const cell of [a, b]) [cells[cell], under[cell]] = [under[cell], 0];
  const frozen = (board.frozen ?? []).filter(
    (cell) => !shareASide(board, cell, a) && !shareASide(board, cell, b),
  );
  // Each pile falls as a token that says which cell it came from.
  const tokens = cells.map((value, cell) => (value > 0 ? cell + 1 : value));
  fall({ ...board, gravity: gravitySequence?.[0] ?? gravity }, tokens, { a, b });
  const after = { rows, cols, gravity, border };
  after.cells = tokens.map((token) => (token > 0 ? cells[token - 1] : token));
  if (under.some(Boolean)) after.under = tokens.map((token) => (token > 0 ? under[token - 1] : 0));
  if (frozen.length > 0) {
    after.frozen = frozen.map((cell) => tokens.indexOf(cell + 1)).sort((x, y) => x - y);
  }
  if (match) after.match = match;
  if (gravityMap) after.gravityMap = gravityMap;
  if (settle) after.settle = settle;
  if (gravitySequence) {
    after.gravitySequence = [...gravitySequence.slice(1), gravitySequence[0]];
    after.gravity = after.gravitySequence[0];
  }
  return after;
}

/** The board after tiles have gone, walls have opened and tiles have come. Nothing slides or thaws. */
export function afterEdit(board, { remove = [], open = [], add = [] }) {
  const after = { ...board, cells: [...board.cells], solution: undefined };
  for (const cell of remove) after.cells[cell] = board.under?.[cell] ?? 0;
  after.under = board.under?.map((kind, cell) => (remove.includes(cell) ? 0 : kind));
  after.frozen = board.frozen?.filter((cell) => !remove.includes(cell));
  for (const cell of open) after.cells[cell] = 0;
  for (const { cell, kind } of add) {
    if (after.cells[cell] !== 0) throw new Error(`cell ${cell} is not empty`);
    after.cells[cell] = kind;
  }
  return after;
}

/** Whether every tile has another to go with. */
export function isPaired({ cells, under = [], match }) {
  const counts = countKinds([...cells, ...under]);
  return [...counts].every(([kind, count]) =>
    match === "partner"
      ? count === counts.get(kind % 2 === 1 ? kind + 1 : kind - 1)
      : count % 2 === 0,
  );
}

export function isCleared(board) {
  return board.cells.every((value) => value <= 0);
}

export function statusOf(board) {
  if (isCleared(board)) return "won";
  return legalMoves(board).length === 0 ? "stuck" : "playing";
}

/** Whether every move is legal and the last one leaves no tile. */
export function clears(board, solution) {
  let position = board;
  for (const move of solution) {
    if (!isLegal(position, move.a, move.b)) return false;
    position = afterMove(position, move);
  }
  return isCleared(position);
}

/** Tries every order of moves. */
export function isWinnable(board, lost = new Set()) {
  if (isCleared(board)) return true;
  const key = [board.cells, board.frozen, board.under].join("/");
  if (lost.has(key)) return false;
  lost.add(key);
  return legalMoves(board).some((move) => isWinnable(afterMove(board, move), lost));
}

/** One game by the careless player. `random` gives numbers from 0 up to 1. */
export function playCarelessly(board, random) {
  const game = { won: false, solution: [], choices: [], turns: [] };
  let position = board;
  for (let moves = legalMoves(position); moves.length > 0; moves = legalMoves(position)) {
    const move = moves[Math.floor(random() * moves.length)];
    game.solution.push(move);
    game.choices.push(moves.length);
    game.turns.push(bestPath(position, move.a, move.b).turns);
    position = afterMove(position, move);
  }
  game.won = isCleared(position);
  return game;
}

/** One game by the scanning player: the mean looks that a move cost it. */
export function scanningEffort(board, random) {
  let looks = 0;
  let played = 0;
  let position = board;
  for (let moves = legalMoves(position); moves.length > 0; moves = legalMoves(position)) {
    const weights = moves.map(({ a, b }) => 1 / distance(board, a, b));
    const total = weights.reduce((sum, weight) => sum + weight);
    looks += position.cells.filter((value) => value > 0).length / total;
    played++;
    let drawn = random() * total;
    let at = 0;
    while (at < moves.length - 1 && drawn >= weights[at]) drawn -= weights[at++];
    position = afterMove(position, moves[at]);
  }
  return looks / played;
}

/** How many tiles each kind has. */
export function countKinds(cells) {
  const counts = new Map();
  for (const value of cells) if (value > 0) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
