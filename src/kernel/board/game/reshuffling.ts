import type { Options } from "../../core/options.ts";
import type { Random } from "../../core/random.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Grid } from "../rules/grid.ts";
import { Position } from "../rules/position.ts";
import type { Board } from "../types.ts";
import { reshuffleStep } from "./rescue/rescue.ts";
import type { SavedStep } from "./types.ts";

/** A reshuffle yet to be worked out. It holds nothing that play changes, so any thread may do that. */
export class Reshuffling {
  private readonly grid: Grid;
  private readonly start: Board;
  private readonly options: Options;
  private readonly random: Random;

  constructor(grid: Grid, start: Board, options: Options, random: Random) {
    this.grid = grid;
    this.start = start;
    this.options = options;
    this.random = random;
  }

  workOut(): SavedStep | Refusal {
    return reshuffleStep(new Position(this.grid), this.start, this.options, this.random);
  }
}
