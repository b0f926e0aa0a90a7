/** The values in `cells` that are not tiles. A tile is its kind: 1 or more. */
export const EMPTY = 0;
export const WALL = -1;
export const HOLE = -2;

/** Kinds fit a signed 32-bit integer, as they must in the engines that read levels. */
export const MAX_KIND = 2_147_483_647;

/** A cell as messages name it. Rows and columns count from 0, as everywhere. */
export function showCell(cell: number, cols: number): string {
  return `cell ${cell} (row ${Math.floor(cell / cols)}, col ${cell % cols})`;
}
