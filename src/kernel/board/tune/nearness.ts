import { ints } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Grid } from "../rules/grid.ts";

/** The weight of two neighbours. Weights are whole, so that their sums are the same everywhere. */
export const NEAREST_WEIGHT: int = 720_720;

/** The weight that the scanning player gives to a pair of cells. */
export class Nearness {
  private readonly rowOf: int[];
  private readonly colOf: int[];
  private readonly weightAt: int[];

  constructor(grid: Grid) {
    const { rows, cols } = grid;
    const rowOf = ints(rows * cols, 0);
    const colOf = ints(rows * cols, 0);
    const weightAt = ints(rows + cols, 0);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        rowOf[row * cols + col] = row;
        colOf[row * cols + col] = col;
      }
    }
    for (let far = 1; far < rows + cols; far++) weightAt[far] = quotient(NEAREST_WEIGHT, far);
    this.rowOf = rowOf;
    this.colOf = colOf;
    this.weightAt = weightAt;
  }

  weigh(a: int, b: int): int {
    const { rowOf, colOf } = this;
    return this.weightAt[Math.abs(rowOf[a] - rowOf[b]) + Math.abs(colOf[a] - colOf[b])];
  }
}
