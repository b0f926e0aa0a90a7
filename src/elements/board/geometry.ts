/** How large a board's cells are, and where. */
import { widestWord } from "../../formats/svg/fit.ts";
import type { Board, Point } from "../../library/board/index.ts";
import { letter, type Size } from "../picture.ts";
import type { TileLooks } from "./looks.ts";

/** The lane round the cells, where paths may run, in cells' heights. */
export const LANE = 0.4;
/** A cell's height in pixels. Rather than go below the least, a board scrolls, and may as well be easy to tap. */
const HEIGHT = { least: 18, scrolling: 32, usual: 72, mostForWords: 108, most: 140 };
const LEGIBLE_PIXELS = 11;
/** Tiles are this much wider than high if a word is longer than `LONG_WORD` ems. */
const WIDE = 1.5;
const LONG_WORD = 3;
/** How many of the longest names are tried, to find the size at which all can be read. */
const NAMES_TRIED = 12;

/** What a board's names ask of its cells, whatever the frame. */
export interface Proportions {
  aspect: number;
  leastHeight: number;
}

/** The room for text on a tile. */
export function textBoxOf({ width, height }: Size): Size {
  return { width: width * 0.84, height: height * 0.76 };
}

export function proportionsOf({ cells, under = [] }: Board, lookOf: TileLooks): Proportions {
  const names = Array.from(new Set(cells.concat(under)))
    .flatMap((kind) => (kind > 0 && lookOf(kind).text) || [])
    .sort((a, b) => b.length - a.length)
    .slice(0, NAMES_TRIED);
  const aspect = names.some((name) => widestWord(name) > LONG_WORD) ? WIDE : 1;
  let leastHeight = HEIGHT.least;
  for (const name of names) {
    const sizeAt = (height: number): number =>
      letter(name, textBoxOf({ width: height * aspect, height })).size;
    while (leastHeight < HEIGHT.mostForWords && sizeAt(leastHeight) < LEGIBLE_PIXELS)
      leastHeight += 3;
  }
  return { aspect, leastHeight };
}

/** The board's size with its lane, in cells' heights. */
function extentOf({ rows, cols }: Board, { aspect }: Proportions): Size {
  return { width: cols * aspect + 2 * LANE, height: rows + 2 * LANE };
}

/** As CSS: what the width allows, within most of the window. */
export function naturalHeight(board: Board, proportions: Proportions): string {
  const { width, height } = extentOf(board, proportions);
  const { leastHeight } = proportions;
  const [least, most] = [leastHeight, Math.max(leastHeight, HEIGHT.usual)].map((cell) =>
    Math.ceil(cell * height),
  );
  const fitting = `${(100 * height) / width}cqw`;
  // Negative while the width fits, and the scrolling board's whole height as soon as it does not.
  const scrolling = `min((${least}px - ${fitting}) * 1e6, ${Math.ceil(Math.max(leastHeight, HEIGHT.scrolling) * height)}px)`;
  return `min(var(--pathloom-max-height, 80vh), clamp(${least}px, max(${fitting}, ${scrolling}), ${most}px))`;
}

export function cellSizeIn(
  frame: Size,
  board: Board,
  proportions: Proportions,
): Size & { scrolls: boolean } {
  const extent = extentOf(board, proportions);
  const fitting = Math.min(frame.width / extent.width, frame.height / extent.height);
  const { leastHeight, aspect } = proportions;
  const scrolls = fitting < leastHeight;
  const height = scrolls
    ? Math.max(leastHeight, HEIGHT.scrolling)
    : Math.min(Math.floor(fitting), HEIGHT.most);
  return { width: height * aspect, height, scrolls };
}

/** A path's corners in pixels. Those on the border are drawn in the middle of its narrow lane. */
export function pointsOf(path: readonly Point[], { rows, cols }: Board, cell: Size): string {
  const half = (LANE * cell.height) / 2;
  const middle = (line: number, lines: number, side: number): number =>
    Math.max(-half, Math.min((line + 0.5) * side, lines * side + half));
  return path
    .map(({ row, col }) => `${middle(col, cols, cell.width)},${middle(row, rows, cell.height)}`)
    .join(" ");
}
