// How tiles slide after a move, written as plainly as possible and sharing no code with the product.

function listOf(length, itemAt) {
  const items = [];
  for (let at = 0; at < length; at++) items.push(itemAt(at));
  return items;
}

/**
 * The lines along which tiles slide after a move, in the order in which they do. Each is a list of
 * cells that starts where its tiles gather. Walls and holes have yet to cut them.
 */
function linesOf({ rows, cols, gravity = "none", gravityMap }) {
  const columns = () => listOf(cols, (col) => listOf(rows, (row) => row * cols + col));
  const across = () => listOf(rows, (row) => listOf(cols, (col) => row * cols + col));
  const lines = [];
  const toStart = (line) => lines.push(line);
  const toEnd = (line) => lines.push([...line].reverse());
  const halves = (first, second) => (line) => {
    first(line.slice(0, Math.floor(line.length / 2)));
    second(line.slice(Math.floor(line.length / 2)));
  };
  if (gravityMap) {
    const runs = (line, pattern) => {
      const arrows = line.map((cell) => gravityMap[Math.floor(cell / cols)][cell % cols]).join("");
      return [...arrows.matchAll(pattern)].map((run) =>
        line.slice(run.index, run.index + run[0].length),
      );
    };
    for (const column of columns()) {
      runs(column, /\^+/g).forEach(toStart);
      runs(column, /v+/g).forEach(toEnd);
    }
    for (const row of across()) {
      runs(row, /<+/g).forEach(toStart);
      runs(row, />+/g).forEach(toEnd);
    }
  }
  const is = (...modes) => modes.includes(gravity);
  if (is("up")) columns().forEach(toStart);
  if (is("down")) columns().forEach(toEnd);
  if (is("left")) across().forEach(toStart);
  if (is("right")) across().forEach(toEnd);
  if (is("split-vertical", "split")) columns().forEach(halves(toStart, toEnd));
  if (is("split-horizontal", "split")) across().forEach(halves(toStart, toEnd));
  if (is("merge-vertical", "merge")) columns().forEach(halves(toEnd, toStart));
  if (is("merge-horizontal", "merge")) across().forEach(halves(toEnd, toStart));
  if (is("shear-horizontal")) {
    for (const [row, line] of across().entries()) (row < rows >> 1 ? toStart : toEnd)(line);
  }
  if (is("shear-vertical")) {
    for (const [col, line] of columns().entries()) (col < cols >> 1 ? toEnd : toStart)(line);
  }
  return lines;
}

/** Slides the tiles of a line toward its first cell, stopping at walls and holes. */
function pack(cells, line) {
  let landing = 0;
  line.forEach((cell, at) => {
    const value = cells[cell];
    if (value < 0) landing = at + 1;
    if (value <= 0) return;
    cells[cell] = 0;
    cells[line[landing++]] = value;
  });
}

/** Takes each emptied cell out of a line. All behind it, as far as a wall or hole, comes one forward. */
function shift(cells, line, emptied) {
  for (let at = line.length - 1; at >= 0; at--) {
    if (!emptied.includes(line[at])) continue;
    let to = at;
    for (; cells[line[to + 1]] >= 0; to++) cells[line[to]] = cells[line[to + 1]];
    cells[line[to]] = 0;
  }
}

/** A game asks for the same lines at every move. */
const knownLines = new Map();
const MOST_KNOWN_LINES = 1000;

function recallLines(board) {
  const key = `${board.rows} ${board.cols} ${board.gravity} ${board.gravityMap}`;
  if (knownLines.size === MOST_KNOWN_LINES) knownLines.clear();
  if (!knownLines.has(key)) knownLines.set(key, linesOf(board));
  return knownLines.get(key);
}

/** Lets the tiles in `cells` slide, after those in `a` and `b` have gone. */
export function fall(board, cells, { a, b }) {
  const emptied = [a, b].filter((cell) => cells[cell] === 0);
  for (const line of recallLines(board)) {
    if (board.settle === "shift") shift(cells, line, emptied);
    else pack(cells, line);
  }
}
