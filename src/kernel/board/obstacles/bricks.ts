/**
 * Obstacles for a board of bricks: dominoes that all lie one way, in step. To take a whole brick moves
 * the others as wholes under any gravity, so long as each wall, gap and stack is a whole brick too.
 */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { BLANK, countTiles, EMPTY, type Grid, WALL, withLayers } from "../rules/grid.ts";
import type { Symmetry } from "../types.ts";
import { imageOf, listOpenCells, type Scatter, scatterOn } from "./scatter.ts";

const NO_BRICK: int = -1;

/** As `scatterOn`, with the places in bricks; or nothing, if they do not fit so. */
export function scatterInBricks(
  shape: Grid,
  scatter: Scatter,
  isUpright: boolean,
  random: Random,
): Grid | undefined {
  const { walls, gaps, stacks, symmetry } = scatter;
  const isSymmetric = symmetry !== "none";
  if (isSymmetric && (isUpright ? shape.rows : shape.cols) % 2 === 1) return undefined;
  // Under a symmetry, each brick has its image.
  const group = isSymmetric ? 4 : 2;
  const rest = withCounts(scatter, walls % group, gaps % group, stacks % 2);
  const whole = withCounts(
    scatter,
    (walls - rest.walls) >> 1,
    (gaps - rest.gaps) >> 1,
    stacks >> 1,
  );
  const wall = new Brickwork(shape, isUpright);
  if (rest.walls + rest.gaps + rest.stacks > 0) {
    const spared = wall.spare(rest, random);
    const isLoose = rest.walls > 0 && rest.gaps > 0 && scatter.gapCell === EMPTY;
    if (isLoose && whole.walls > 0) whole.walls -= wall.shutIn(spared, symmetry);
  }
  const grid = wall.fill(whole, random);
  const isWhole =
    countTiles(grid.cells) === countTiles(shape.cells) - walls - gaps &&
    countTiles(grid.under) === countTiles(shape.under) + stacks;
  return isWhole ? grid : undefined;
}

function withCounts(scatter: Scatter, walls: int, gaps: int, stacks: int): Scatter {
  const { gapCell, symmetry, ice } = scatter;
  return { walls, gaps, gapCell, symmetry, stacks, ice };
}

/** A shape seen as a smaller grid, each of whose cells is a brick. */
class Brickwork {
  private readonly shape: Grid;
  private readonly isUpright: boolean;
  private readonly cols: int;
  /** `BLANK` for each brick whose cells are both open to obstacles. */
  private readonly bricks: int[];
  private readonly cells: int[];
  private readonly under: int[];

  constructor(shape: Grid, isUpright: boolean) {
    this.shape = shape;
    this.isUpright = isUpright;
    this.cols = isUpright ? shape.cols : shape.cols >> 1;
    this.bricks = ints(this.cols * (isUpright ? shape.rows >> 1 : shape.rows), EMPTY);
    this.cells = shape.cells.slice();
    this.under = shape.under.length > 0 ? shape.under.slice() : ints(shape.cells.length, EMPTY);
    const open = ints(shape.cells.length, EMPTY);
    for (const cell of listOpenCells(shape)) open[cell] = BLANK;
    for (let brick = 0; brick < this.bricks.length; brick++) {
      const halves = this.cellsOf(brick);
      this.bricks[brick] = Math.min(open[halves[0]], open[halves[1]]);
    }
  }

  /** Puts the few that make no whole brick together, in a corner, where they disturb least. */
  spare(rest: Scatter, random: Random): int {
    const { shape, bricks, cols } = this;
    const coarse = this.coarse();
    const open = listOpenCells(coarse);
    if (open.length === 0) return NO_BRICK;
    const corners = [0, cols - 1, bricks.length - cols, bricks.length - 1];
    let brick = corners[random.below(corners.length)];
    if (bricks[brick] !== BLANK) brick = open[random.below(open.length)];
    const spared = ints(shape.cells.length, EMPTY);
    for (const each of [brick, imageOf(coarse, brick, rest.symmetry)]) {
      if (bricks[each] !== BLANK) continue;
      bricks[each] = EMPTY;
      for (const cell of this.cellsOf(each)) spared[cell] = BLANK;
    }
    const scattered = scatterOn(withLayers(shape, spared, [], []), rest, random);
    for (let cell = 0; cell < spared.length; cell++) {
      if (spared[cell] === BLANK) this.copy(scattered, cell, cell);
    }
    return brick;
  }

  /**
   * Walls up the side of a brick that is half wall and half gap, as one tile that slid into it would
   * put a whole line out of step. Returns the bricks that this took.
   */
  shutIn(brick: int, symmetry: Symmetry): int {
    const { bricks } = this;
    if (brick === NO_BRICK) return 0;
    const stride = this.isUpright ? 1 : this.cols;
    const isFirst = this.isUpright ? brick % this.cols === 0 : brick < this.cols;
    const beside = isFirst ? brick + stride : brick - stride;
    if (beside >= bricks.length) return 0;
    const image = imageOf(this.coarse(), beside, symmetry);
    if (bricks[beside] !== BLANK || bricks[image] !== BLANK) return 0;
    for (const each of [beside, image]) {
      bricks[each] = WALL;
      for (const cell of this.cellsOf(each)) this.cells[cell] = WALL;
    }
    return image === beside ? 1 : 2;
  }

  fill(whole: Scatter, random: Random): Grid {
    const { shape, bricks, cells, under } = this;
    const scattered = scatterOn(this.coarse(), whole, random);
    for (let brick = 0; brick < bricks.length; brick++) {
      if (bricks[brick] !== BLANK) continue;
      for (const cell of this.cellsOf(brick)) this.copy(scattered, brick, cell);
    }
    if (countTiles(under) === 0) under.length = 0;
    return withLayers(shape, cells, under, shape.frozen);
  }

  private copy(scattered: Grid, from: int, to: int): void {
    this.cells[to] = scattered.cells[from];
    if (scattered.under.length > 0) this.under[to] = scattered.under[from];
  }

  private coarse(): Grid {
    const { shape, bricks, cols } = this;
    return {
      rows: this.isUpright ? shape.rows >> 1 : shape.rows,
      cols,
      cells: bricks,
      border: shape.border,
      gravities: ["none"],
      gravityMap: [],
      isShifting: false,
      frozen: [],
      under: [],
      isPartnered: false,
    };
  }

  private cellsOf(brick: int): int[] {
    const { cols } = this.shape;
    const row = quotient(brick, this.cols);
    const col = brick % this.cols;
    const first = this.isUpright ? 2 * row * cols + col : row * cols + 2 * col;
    return [first, first + (this.isUpright ? cols : 1)];
  }
}
