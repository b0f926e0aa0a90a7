/** Notes on a grid whose marks its author may have meant otherwise than they were read. */
import { EMPTY, WALL } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import type { BoardInput } from "../../library/board/types.ts";
import type { ReadOptions } from "../read/options.ts";
import { note, type Reason } from "../voice.ts";
import { cellValue, toHalfWidth } from "./marks.ts";
import type { Row } from "./rows.ts";
import { isBlank } from "./token.ts";

/** What other games and sheets write for an empty cell, and for a wall. */
const LIKE_EMPTY = /^([-_.·•–—□○〇]+|null|nil|none|empty|blank|undefined|nan|#?n\/a|空白?|无)$/i;
const LIKE_WALL = /^([■█▓]+|##+|wall|block|墙壁?|障碍)$/i;

interface Cell {
  text: string;
  row: Row;
  /** What it was read as. */
  value: number;
}

/** Whether a board has nothing but what a shape may have. */
export function hasOnlyShapeMarks({ cells, names }: BoardInput): boolean {
  if (names !== undefined) return names.every((name) => /^[ox1*_-]$/i.test(name));
  // A drawing of `#` alone has no tile, and one of numbers has no wall.
  return cells.every((cell) => cell <= 0) || cells.every((cell) => cell === 0 || cell === 1);
}

function cellsOf(rows: readonly Row[], board: BoardInput): Cell[] {
  return rows
    .flatMap((row) => row.tokens.map((token) => ({ ...token, row })))
    .map((cell, at) => ({ ...cell, text: toHalfWidth(cell.text), value: board.cells[at] }))
    .filter(({ isLiteral }) => !isLiteral);
}

export function noteDoubts(rows: readonly Row[], board: BoardInput, options: ReadOptions): void {
  if (options.onNote === undefined) return;
  const cells = cellsOf(rows, board);
  const tiles = cells.filter(({ value }) => value > 0);
  const isNamed = "names" in board;
  function noteTile(pattern: RegExp, reason: Reason): void {
    const tile = tiles.find(({ text }) => pattern.test(text));
    if (tile) note(options, reason, { place: tile.row.place, mark: shorten(tile.text) });
  }
  if (tiles.length > 0 && hasOnlyShapeMarks(board)) note(options, "board-looks-like-shape");
  if (options.empty === undefined) {
    noteTile(LIKE_EMPTY, "tile-may-be-empty");
    if (isNamed && mayBeTile(cells, tiles)) note(options, "zero-read-as-empty");
    const isSettled = isNamed || options.wall !== undefined;
    if (!isSettled && mayBeEmpty(cells, tiles)) note(options, "minus-one-read-as-wall");
  }
  if (options.wall === undefined) noteTile(LIKE_WALL, "tile-may-be-wall");
  noteStrayName(rows, board, options);
  noteTile(/^[[{][^\]}]+$/, "bracket-read-as-name");
  if (rows.every(({ tokens }) => tokens.length > 1 && isBlank(tokens[tokens.length - 1]))) {
    note(options, "blank-last-column", { cols: board.cols });
  }
}

/** Whether `0` may be a tile: other digits are, or something else marks the empty cells. */
function mayBeTile(cells: readonly Cell[], tiles: readonly Cell[]): boolean {
  const empties = cells.filter(({ value }) => value === EMPTY).map(({ text }) => text);
  const hasDigits = tiles.some(({ text }) => cellValue(text) !== undefined);
  return empties.includes("0") && (hasDigits || empties.includes("."));
}

/** Whether `-1` may mark empty cells: the zeros could pair as tiles, or walls would be too many. */
function mayBeEmpty(cells: readonly Cell[], tiles: readonly Cell[]): boolean {
  const others = cells.filter(({ value }) => value <= EMPTY);
  if (others.some(({ text }) => text !== "0" && text !== "-1")) return false;
  const walls = others.filter(({ value }) => value === WALL).length;
  const zeros = others.length - walls;
  return walls > 0 && (zeros === 0 ? walls > tiles.length / 2 : zeros % 2 === 0);
}

/** One name among numbers makes names of them all. */
export function noteStrayName(rows: readonly Row[], board: BoardInput, options: ReadOptions): void {
  if (options.onNote === undefined || !("names" in board)) return;
  const tiles = cellsOf(rows, board).filter(({ value }) => value > 0);
  const names = tiles.filter(({ text }) => cellValue(text) === undefined);
  const spellings = Array.from(new Set(names.map(({ text }) => text)));
  const isAlphabet = spellings.length > 1 && spellings.every((text) => /^[a-z]$/i.test(text));
  if (names.length === 0 || names.length > tiles.length / 2 || isAlphabet) return;
  note(options, "kinds-renumbered", { place: names[0].row.place, got: shorten(names[0].text) });
}
