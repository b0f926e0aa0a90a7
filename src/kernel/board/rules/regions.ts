import { impossible, type Refusal } from "../../core/refusal.ts";
import { ints, takeLast } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, nameCell, neighboursOf, WALL } from "./grid.ts";

const NO_REGION: int = -1;

/**
 * Numbers the regions that walls cut a board into, and gives the region of each cell. Neither a
 * path nor a sliding tile ever leaves its region. The border joins all that touch it.
 */
export function regionsOf(grid: Grid): int[] {
  const { rows, cols, cells } = grid;
  const regionAt = ints(cells.length, NO_REGION);
  for (let cell = 0; grid.border && cell < cells.length; cell++) {
    const row = quotient(cell, cols);
    const col = cell % cols;
    const isOnEdge = row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
    if (isOnEdge) flood(grid, regionAt, cell, 0);
  }
  let regions = 1;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === WALL || regionAt[cell] !== NO_REGION) continue;
    flood(grid, regionAt, cell, regions);
    regions++;
  }
  return regionAt;
}

function flood(grid: Grid, regionAt: int[], source: int, region: int): void {
  const pending = [source];
  while (pending.length > 0) {
    const cell = takeLast(pending);
    if (grid.cells[cell] === WALL || regionAt[cell] !== NO_REGION) continue;
    regionAt[cell] = region;
    for (const neighbour of neighboursOf(grid, cell)) pending.push(neighbour);
  }
}

/** Refuses a board with a region whose tiles, those beneath included, are odd in number. */
export function refuseOddRegion(grid: Grid): Refusal | undefined {
  const { cells, under } = grid;
  const regionAt = regionsOf(grid);
  const counts = ints(cells.length + 1, 0);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] > EMPTY)
      counts[regionAt[cell]] += under.length > 0 && under[cell] > EMPTY ? 2 : 1;
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] <= EMPTY) continue;
    const count = counts[regionAt[cell]];
    if (count % 2 === 0) continue;
    return impossible(
      count === 1 ? "shut-in-alone" : "shut-in-odd",
      { cell: nameCell(grid, cell), tiles: count },
      [],
    );
  }
  return undefined;
}
