import type { Options } from "../../core/options.ts";
import type { Random } from "../../core/random.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Grid } from "../rules/grid.ts";
import { Position } from "../rules/position.ts";
import type { Board } from "../types.ts";
import { rescueStep, reshuffleStep } from "./rescue/rescue.ts";
import type { SavedStep } from "./types.ts";

/**
 * A reshuffle or a rescue that is yet to be worked out. It holds nothing that play changes, so any
 * thread may do that.
 */
export class Rearranging {
  private readonly grid: Grid;
  private readonly start: Board;
  /** Those of a reshuffle. A rescue has none. */
  private readonly options: Options | undefined;
  private readonly random: Random;

  constructor(grid: Grid, start: Board, options: Options | undefined, random: Random) {
    this.grid = grid;
    this.start = start;
    this.options = options;
    this.random = random;
  }

  workOut(): SavedStep | Refusal {
    const { start, options, random } = this;
    const position = new Position(this.grid);
    if (options === undefined) return rescueStep(position, start, random);
    return reshuffleStep(position, start, options, random);
  }
}
