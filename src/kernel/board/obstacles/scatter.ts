/** Draws the places of a request's walls, gaps, stacks and ice. */
import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { impossible, type Refusal } from "../../core/refusal.ts";
import { flags, ints, sortInts } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import {
  BLANK,
  countTiles,
  EMPTY,
  type Grid,
  listTileCells,
  WALL,
  withCells,
  withLayers,
} from "../rules/grid.ts";
import type { Symmetry } from "../types.ts";

/** How many of each a board is to have. */
export interface Scatter {
  walls: int;
  gaps: int;
  /** What a gap is in `cells`: empty, or a hole. */
  gapCell: int;
  symmetry: Symmetry;
  stacks: int;
  ice: int;
}

/** For a board that is to keep what it has. */
export const NO_SCATTER: Scatter = {
  walls: 0,
  gaps: 0,
  gapCell: EMPTY,
  symmetry: "none",
  stacks: 0,
  ice: 0,
};

/** The eight cells round one, in turn from above: the even ones share a side with it. */
const RING_ROWS: readonly int[] = [-1, -1, 0, 1, 1, 1, 0, -1];
const RING_COLS: readonly int[] = [0, 1, 1, 1, 0, -1, -1, -1];

/** Refuses counts that the shape has no room for. */
export function refuseScatter(shape: Grid, scatter: Scatter): Refusal | undefined {
  const { walls, gaps, stacks, ice, symmetry } = scatter;
  if (walls + gaps + stacks + ice === 0) return undefined;
  const cells = countTiles(shape.cells);
  const tops = cells - walls - gaps;
  if (tops < 2) {
    return impossible("no-room-for-tiles", { taken: walls + gaps, cells }, [
      [walls > 0 ? "walls" : "gaps"],
    ]);
  }
  if (stacks > tops) return impossible("too-many-stacks", { stacks, most: tops }, [["stacks"]]);
  // The first move needs two tiles that are not frozen.
  if (ice > tops - 2) return impossible("too-much-ice", { ice, most: tops - 2 }, [["ice"]]);
  const field = [walls % 2 === 1 || gaps === 0 ? "walls" : "gaps"];
  const taken = walls + gaps;
  const open = listOpenCells(shape).length;
  if (taken > open) return impossible("no-room-beside-drawn", { taken, most: open }, [field]);
  if (symmetry === "none") return undefined;
  const isMirror = symmetry === "mirror";
  const middles = listMiddles(shape, symmetry).length;
  if ((walls % 2) + (gaps % 2) > middles) {
    const reason = isMirror ? "odd-mirror" : "odd-rotation";
    return impossible(reason, { field: field.slice() }, [field, ["symmetry"]]);
  }
  const most = listImagePairs(shape, symmetry).length + middles;
  if (taken <= most) return undefined;
  const cramped = isMirror ? "no-room-to-mirror" : "no-room-to-rotate";
  return impossible(cramped, { taken, most }, [field, ["symmetry"]]);
}

/** The shape with walls, gaps and stacks at random places. */
export function scatterOn(shape: Grid, scatter: Scatter, random: Random): Grid {
  return scatterStacks(scatterWalls(shape, scatter, random), scatter.stacks, random);
}

function scatterWalls(shape: Grid, scatter: Scatter, random: Random): Grid {
  const { walls, gaps, gapCell, symmetry } = scatter;
  if (walls + gaps === 0) return shape;
  const cells = shape.cells.slice();
  const grid = withCells(shape, cells);
  let places = symmetry === "none" ? listOpenCells(shape) : listMiddles(shape, symmetry);
  random.shuffle(places);
  if (symmetry === "none") {
    placeGroups(grid, cells, places, 1, walls, WALL);
    placeGroups(grid, cells, places, 1, gaps, gapCell);
    return grid;
  }
  // An odd one goes in the middle, whose other cells then count two at a time like the rest.
  placeGroups(grid, cells, places, 1, walls % 2, WALL);
  placeGroups(grid, cells, places, 1, gaps % 2, gapCell);
  const middles: int[] = [];
  for (const cell of places) {
    if (cells[cell] > EMPTY) middles.push(cell);
  }
  places = shuffleInTwos(listImagePairs(shape, symmetry).concat(middles), random);
  placeGroups(grid, cells, places, 2, walls >> 1, WALL);
  placeGroups(grid, cells, places, 2, gaps >> 1, gapCell);
  return grid;
}

/** A blank board with a second blank beneath some of its tiles. */
function scatterStacks(blank: Grid, stacks: int, random: Random): Grid {
  if (stacks === 0) return blank;
  const under = ints(blank.cells.length, EMPTY);
  for (const cell of drawCells(listTileCells(blank), stacks, random)) under[cell] = BLANK;
  return withLayers(blank, blank.cells, under, blank.frozen);
}

/** `count` of the cells, or as many as there are, in rising order. */
export function drawCells(cells: readonly int[], count: int, random: Random): int[] {
  const left = cells.slice();
  const drawn: int[] = [];
  while (drawn.length < count && left.length > 0) {
    const at = random.below(left.length);
    drawn.push(left[at]);
    left[at] = left[left.length - 1];
    left.pop();
  }
  sortInts(drawn);
  return drawn;
}

/**
 * Puts `value` on `count` groups of `size` places that still hold tiles. A wall is put where it may
 * shut tiles in only once no other place is left.
 */
function placeGroups(
  grid: Grid,
  cells: int[],
  places: readonly int[],
  size: int,
  count: int,
  value: int,
): void {
  let left = count;
  for (const isWary of [value === WALL, false]) {
    for (let at = 0; left > 0 && at + size <= places.length; at += size) {
      const first = places[at];
      const last = places[at + size - 1];
      if (cells[first] <= EMPTY || (isWary && maySever(grid, first))) continue;
      cells[first] = value;
      if (isWary && last !== first && maySever(grid, last)) {
        cells[first] = BLANK;
        continue;
      }
      cells[last] = value;
      left--;
    }
  }
}

/** Whether a wall here would part some of the cell's neighbours, as far as the ring round it shows. */
function maySever(grid: Grid, cell: int): boolean {
  const row = quotient(cell, grid.cols);
  const col = cell % grid.cols;
  let arcs = 0;
  for (let side = 0; side < 8; side += 2) {
    if (!isOpen(grid, row, col, side)) continue;
    const goesOn = isOpen(grid, row, col, side + 1) && isOpen(grid, row, col, (side + 2) % 8);
    if (!goesOn) arcs++;
  }
  return arcs > 1;
}

function isOpen(grid: Grid, centreRow: int, centreCol: int, place: int): boolean {
  const row = centreRow + RING_ROWS[place];
  const col = centreCol + RING_COLS[place];
  if (row < 0 || row >= grid.rows || col < 0 || col >= grid.cols) return grid.border;
  return grid.cells[row * grid.cols + col] !== WALL;
}

/** The open cells that are their own image. */
function listMiddles(shape: Grid, symmetry: Symmetry): int[] {
  const middles: int[] = [];
  for (const cell of listOpenCells(shape)) {
    if (imageOf(shape, cell, symmetry) === cell) middles.push(cell);
  }
  return middles;
}

/** Each open cell whose image comes later and is open too, followed by that image. */
function listImagePairs(shape: Grid, symmetry: Symmetry): int[] {
  const open = listOpenCells(shape);
  const isOpenCell = flags(shape.cells.length, false);
  for (const cell of open) isOpenCell[cell] = true;
  const pairs: int[] = [];
  for (const cell of open) {
    const image = imageOf(shape, cell, symmetry);
    if (image <= cell || !isOpenCell[image]) continue;
    pairs.push(cell);
    pairs.push(image);
  }
  return pairs;
}

/** The cell that a symmetry makes the same as this one. */
export function imageOf(grid: Grid, cell: int, symmetry: Symmetry): int {
  if (symmetry === "none") return cell;
  if (symmetry === "rotate") return grid.cells.length - 1 - cell;
  return cell + grid.cols - 1 - 2 * (cell % grid.cols);
}

/** The tile cells that may become walls or gaps: those with no ice or stack drawn on them. */
export function listOpenCells(shape: Grid): int[] {
  const cells = shape.cells.slice();
  for (const cell of shape.frozen) cells[cell] = EMPTY;
  for (let cell = 0; cell < shape.under.length; cell++) {
    if (shape.under[cell] !== EMPTY) cells[cell] = EMPTY;
  }
  return listTileCells(withCells(shape, cells));
}

function shuffleInTwos(cells: readonly int[], random: Random): int[] {
  const order = indexes(cells.length >> 1);
  random.shuffle(order);
  const shuffled: int[] = [];
  for (const at of order) {
    shuffled.push(cells[2 * at]);
    shuffled.push(cells[2 * at + 1]);
  }
  return shuffled;
}

/** The options whose counts change how many tiles there are, or where, and that are above 0. */
export function countsGiven(scatter: Scatter): string[][] {
  const fields: string[][] = [];
  if (scatter.walls > 0) fields.push(["walls"]);
  if (scatter.gaps > 0) fields.push(["gaps"]);
  if (scatter.stacks > 0) fields.push(["stacks"]);
  return fields;
}
