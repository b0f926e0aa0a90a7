/** Changes to a board by hand. Each gives the same board if it changes nothing. */
import type { Board } from "../../src/index.ts";
import { nextSlides } from "../../src/library/board/drawings.ts";
import { isSame } from "../state/fields.ts";

export const ARROWS = ["^", "v", "<", ">", "."] as const;
export type Arrow = (typeof ARROWS)[number];

/** All that is on one cell. */
export interface Contents {
  /** As in `cells`. */
  value: number;
  under: number;
  isFrozen: boolean;
}

/** Every field can be read under this version. The level on show takes the least that it needs. */
const NEWEST = 3;

function contentsOf({ cells, under, frozen }: Board, cell: number): Contents {
  return {
    value: cells[cell],
    under: under?.[cell] ?? 0,
    isFrozen: frozen?.includes(cell) ?? false,
  };
}

/** Only a tile can be frozen, or lie on another. */
export function withContents(board: Board, cell: number, changes: Partial<Contents>): Board {
  const old = contentsOf(board, cell);
  const asked = { ...old, ...changes };
  const next = asked.value > 0 ? asked : { ...asked, under: 0, isFrozen: false };
  if (isSame(next, old)) return board;
  const under = (board.under ?? board.cells.map(() => 0)).with(cell, next.under);
  const frozen = (board.frozen ?? [])
    .filter((each) => each !== cell)
    .concat(next.isFrozen ? cell : []);
  return {
    ...board,
    version: NEWEST,
    cells: board.cells.with(cell, next.value),
    under: under.some(Boolean) ? under : undefined,
    frozen: frozen.length > 0 ? frozen.sort((a, b) => a - b) : undefined,
  };
}

export function swapped(board: Board, a: number, b: number): Board {
  return withContents(withContents(board, a, contentsOf(board, b)), b, contentsOf(board, a));
}

/** Whether arrows can say all that the board's gravity does. */
export function isDrawable(board: Board): boolean {
  return board.gravitySequence === undefined && nextSlides(board).length <= 1;
}

/** The board's first slide, as rows of arrows. */
function drawingOf(board: Board): string[] {
  const { rows, cols, cells } = board;
  const [arrows = cells.map(() => ".")] = nextSlides(board);
  const marks = arrows.join("");
  return Array.from({ length: rows }, (_, row) => marks.slice(row * cols, (row + 1) * cols));
}

/** The first arrow turns a named gravity into a drawing, and the drawing goes with its last. */
export function withArrow(board: Board, cell: number, arrow: Arrow): Board {
  const { cols } = board;
  const drawing = drawingOf(board);
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  if (drawing[row][col] === arrow) return board;
  const line = Array.from(drawing[row]).with(col, arrow).join("");
  const drawn = drawing.with(row, line);
  return {
    ...board,
    version: NEWEST,
    gravity: "none",
    gravitySequence: undefined,
    gravityMap: drawn.some((each) => /[^.]/.test(each)) ? drawn : undefined,
  };
}

/** Those on the board, with their partners, and one more that is not. Words are the list's alone. */
export function kindsFor({ cells, under = [], names, match }: Board): number[] {
  const used = cells.concat(under).filter((kind) => kind > 0);
  const width = match === undefined ? 1 : 2;
  const groups = new Set(used.map((kind) => Math.ceil(kind / width)));
  let spare = 1;
  while (groups.has(spare)) spare++;
  if (names === undefined || spare * width <= names.length) groups.add(spare);
  const kinds = Array.from(groups).flatMap((group) =>
    width === 1 ? group : [2 * group - 1, 2 * group],
  );
  return kinds.sort((a, b) => a - b);
}
