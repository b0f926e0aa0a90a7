import { WALL } from "./cells.ts";
import type { Field } from "./field.ts";

/**
 * Numbers the regions that walls cut a board into, and gives the region of each cell. Neither a
 * path nor a sliding tile ever leaves its region. The border joins all that touch it.
 */
export function regionsOf({ rows, cols, cells, border }: Field): number[] {
  const regionAt = new Array<number>(cells.length).fill(-1);
  const pending: number[] = [];
  let region = 0;
  const enter = (row: number, col: number): void => {
    const cell = row * cols + col;
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    if (cells[cell] === WALL || regionAt[cell] >= 0) return;
    regionAt[cell] = region;
    pending.push(cell);
  };
  const flood = (): void => {
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      const row = Math.floor(cell / cols);
      const col = cell % cols;
      enter(row - 1, col);
      enter(row + 1, col);
      enter(row, col - 1);
      enter(row, col + 1);
    }
    region++;
  };
  const forEachCell = (visit: (row: number, col: number) => void): void => {
    for (let row = 0; row < rows; row++) for (let col = 0; col < cols; col++) visit(row, col);
  };
  forEachCell((row, col) => {
    if (border && (row === 0 || col === 0 || row === rows - 1 || col === cols - 1)) enter(row, col);
  });
  flood();
  forEachCell((row, col) => {
    enter(row, col);
    flood();
  });
  return regionAt;
}

/** The first tile of some group that has an odd number of tiles, and that number. */
export function findOddGroup(
  cells: readonly number[],
  groupOf: (cell: number) => number,
): { cell: number; count: number } | undefined {
  const counts = new Map<number, number>();
  cells.forEach((value, cell) => {
    if (value > 0) counts.set(groupOf(cell), (counts.get(groupOf(cell)) ?? 0) + 1);
  });
  const countAt = (cell: number): number => counts.get(groupOf(cell)) as number;
  const cell = cells.findIndex((value, at) => value > 0 && countAt(at) % 2 === 1);
  return cell < 0 ? undefined : { cell, count: countAt(cell) };
}
