/** Notes on a grid whose marks its author may have meant otherwise than they were read. */
import { EMPTY } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import type { BoardInput } from "../../library/board/types.ts";
import type { ReadOptions } from "../read/options.ts";
import { note, type Reason } from "../voice.ts";
import { cellValue, toHalfWidth } from "./marks.ts";
import type { Rows } from "./rows.ts";

/** What other games and sheets write for an empty cell, and for a wall. */
const LIKE_EMPTY = /^([-_.·•–—□○〇]+|null|nil|none|empty|blank|undefined|nan|#?n\/a|空白?|无)$/i;
const LIKE_WALL = /^([■█▓]+|##+|wall|block|墙壁?|障碍)$/i;

/** Whether a board has nothing but what a shape may have. */
export function hasOnlyShapeMarks({ cells, names }: BoardInput): boolean {
  if (names !== undefined) return names.every((name) => /^[ox1*_-]$/i.test(name));
  // A drawing of `#` alone has no tile, and one of numbers has no wall.
  return cells.every((cell) => cell <= 0) || cells.every((cell) => cell === 0 || cell === 1);
}

/** @param isCaptioned A caption vouches for the marks, and leaves only a stray name in doubt. */
export function noteDoubts(
  rows: Rows,
  board: BoardInput,
  options: ReadOptions,
  isCaptioned: boolean,
): void {
  if (options.onNote === undefined) return;
  const cells = rows.flatMap((row) => row.cells.map(toHalfWidth));
  const tiles = cells.filter((cell, at) => board.cells[at] > EMPTY && !cell.startsWith("'"));
  const others = cells.filter((_, at) => board.cells[at] <= EMPTY);
  const names = board.names ? tiles.filter((tile) => cellValue(tile) === undefined) : [];
  function noteTile(reason: Reason, tile: string | undefined): void {
    if (tile === undefined) return;
    const { place } = rows[Math.floor(cells.indexOf(tile) / board.cols)];
    note(options, reason, { place, mark: shorten(tile), got: shorten(tile) });
  }
  // One name among numbers makes names of them all.
  const isAlphabet = new Set(names).size > 1 && names.every((name) => /^[a-z]$/i.test(name));
  if (names.length <= tiles.length / 2 && !isAlphabet) noteTile("kinds-renumbered", names[0]);
  if (isCaptioned) return;
  const like = (form: RegExp): string | undefined => tiles.find((tile) => form.test(tile));
  if (tiles.length > 0 && hasOnlyShapeMarks(board)) note(options, "board-looks-like-shape");
  if (options.empty === undefined) {
    noteTile("tile-may-be-empty", like(LIKE_EMPTY));
    // `0` may be a tile if other digits are, or if something else marks the empty cells.
    const mayBeTile = others.includes("0") && (names.length < tiles.length || others.includes("."));
    if (board.names && mayBeTile) note(options, "zero-read-as-empty");
    const isSettled = board.names || options.wall !== undefined;
    if (!isSettled && mayBeEmpty(others, tiles.length)) note(options, "minus-one-read-as-wall");
  }
  if (options.wall === undefined) noteTile("tile-may-be-wall", like(LIKE_WALL));
  noteTile("bracket-read-as-name", like(/^[[{][^\]}]+$/));
  if (board.cols > 1 && rows.every((row) => row.cells[board.cols - 1] === "")) {
    note(options, "blank-last-column", { cols: board.cols });
  }
}

/** Whether `-1` may mark empty cells: the zeros could pair as tiles, or walls would be too many. */
function mayBeEmpty(marks: readonly string[], tiles: number): boolean {
  const [walls, zeros] = ["-1", "0"].map((mark) => marks.filter((it) => it === mark).length);
  if (walls === 0 || walls + zeros < marks.length) return false;
  return zeros === 0 ? walls > tiles / 2 : zeros % 2 === 0;
}
