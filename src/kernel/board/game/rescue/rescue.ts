/** Makes a lost position winnable, by the gentlest of four means that works. */
import type { Options } from "../../../core/options.ts";
import type { Random } from "../../../core/random.ts";
import { Refusal } from "../../../core/refusal.ts";
import { sortInts } from "../../../prelude/lists.ts";
import { type float, type int, MOST_INT } from "../../../prelude/numbers.ts";
import { blameArrangement } from "../../deal/blame.ts";
import type { Dealt } from "../../deal/tiles.ts";
import { dealAgain, redeal, refuseUnpaired } from "../../reshuffle.ts";
import type { Grid } from "../../rules/grid.ts";
import { Position } from "../../rules/position.ts";
import { workOn } from "../../solver/steps.ts";
import type { Board } from "../../types.ts";
import { areSameCells, countMoved, destinationsIn, occupiedSlots } from "../slots.ts";
import type { SavedStep } from "../types.ts";
import { borrowEnding, copySolution } from "./ending.ts";
import { Mending } from "./mending.ts";
import { freeStranded } from "./stranded.ts";

const MOST_GAMES: int = 64;
/** The first games are careless, which is enough for most positions. The others take pains. */
const CARELESS_GAMES: int = 4;
const PAINS: int = 16;
/** No game is begun once they have cost this many link tests, or a quarter of it if two swaps do. */
const MOST_WORK: int = 4_000_000;

/** The step that rescues a position, which was reached by play from `start`. */
export function rescueStep(position: Position, start: Board, random: Random): SavedStep | Refusal {
  const odd = refuseUnpaired(position, start);
  if (odd !== undefined) return odd;
  const grid = position.grid();
  const swapped = swapFewest(grid, random);
  if (swapped !== undefined) return stepTo(grid, swapped);
  const dealt = redeal(grid, undefined, random);
  if (dealt instanceof Refusal) {
    const moved = moveStranded(grid, start, random);
    if (moved === undefined) return blameArrangement(dealt);
    return stepTo(grid, moved);
  }
  return stepTo(grid, copySolution(grid, dealt, random));
}

/** The step that deals the tiles again. Where their cells cannot be cleared, it first moves those that are stranded. */
export function reshuffleStep(
  position: Position,
  start: Board,
  options: Options,
  random: Random,
): SavedStep | Refusal {
  const grid = position.grid();
  const dealt = dealAgain(position, start, options, random);
  if (!(dealt instanceof Refusal)) {
    return {
      action: "reshuffle",
      cells: destinationsIn(grid, dealt.grid, false),
      solution: dealt.solution,
    };
  }
  if (refuseUnpaired(position, start) !== undefined) return dealt;
  const moved = moveStranded(grid, start, random);
  if (moved === undefined) return dealt;
  const again = dealAgain(new Position(moved.grid), start, options, random);
  if (again instanceof Refusal) return stepTo(grid, moved);
  return stepTo(grid, again);
}

/** For when no way was found to clear the cells that are occupied. */
function moveStranded(grid: Grid, start: Board, random: Random): Dealt | undefined {
  return freeStranded(grid, random) ?? borrowEnding(grid, start, random);
}

/** Whether the step would leave the board as it is, which then was not lost after all. */
export function isIdle(step: SavedStep, grid: Grid): boolean {
  return step.action === "reshuffle" && areSameCells(step.cells, occupiedSlots(grid));
}

/** The best of some games that swap tiles as they need. */
function swapFewest(grid: Grid, random: Random): Dealt | undefined {
  let best: Dealt | undefined;
  let fewest = MOST_INT;
  let work: float = 0;
  for (let games = 0; games < MOST_GAMES && fewest > 2; games++) {
    if (work >= (fewest > 4 ? MOST_WORK : MOST_WORK >> 2)) break;
    const mending = new Mending(grid, random);
    const isCleared = mending.wander((fewest - 1) >> 1, games < CARELESS_GAMES ? 0 : PAINS);
    work += workOn(mending.position);
    if (!isCleared) continue;
    best = mending.outcome();
    fewest = countMoved(grid, best.grid);
  }
  return best;
}

/** A step that keeps the occupied cells and the ice is a reshuffle, which every version of a save has. */
function stepTo(grid: Grid, rescued: Dealt): SavedStep {
  const { solution } = rescued;
  const { frozen } = rescued.grid;
  const cells = destinationsIn(grid, rescued.grid, true);
  const filled = cells.slice();
  sortInts(filled);
  if (areSameCells(filled, occupiedSlots(grid)) && areSameCells(frozen, grid.frozen)) {
    return { action: "reshuffle", cells, solution };
  }
  if (frozen.length === 0) return { action: "rescue", cells, solution };
  return { action: "rescue", cells, frozen: frozen.slice(), solution };
}
