import type { int } from "../../prelude/numbers.ts";
import type { Grid } from "../rules/grid.ts";
import { NO_TILE, type Whereabouts } from "../rules/whereabouts.ts";
import { Ice } from "./ice.ts";
import type { Obstacle } from "./obstacle.ts";
import { Stacks } from "./stacks.ts";

/** The obstacles of one position, and what can be seen of them. */
export class Obstacles {
  /** Those that the board has, in the order in which a move strikes them. */
  readonly all: Obstacle[] = [];
  private readonly ice: Ice | undefined;
  private readonly stacks: Stacks | undefined;

  constructor(grid: Grid, whereabouts: Whereabouts) {
    const ice = grid.frozen.length > 0 ? new Ice(grid, whereabouts) : undefined;
    const stacks = grid.under.length > 0 ? new Stacks(whereabouts) : undefined;
    if (ice !== undefined) this.all.push(ice);
    if (stacks !== undefined) this.all.push(stacks);
    this.ice = ice;
    this.stacks = stacks;
  }

  isFrozen(tile: int): boolean {
    const { ice } = this;
    return ice === undefined ? false : ice.isFrozen[tile];
  }

  /** The tile beneath one that is in play, or `NO_TILE`. */
  beneath(tile: int): int {
    const { stacks } = this;
    return stacks === undefined ? NO_TILE : stacks.beneath[tile];
  }
}
