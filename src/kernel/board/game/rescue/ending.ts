/** Rescues that make the tiles follow a solution which was found for others. */
import type { Random } from "../../../core/random.ts";
import { Refusal } from "../../../core/refusal.ts";
import { ints, takeLast } from "../../../prelude/lists.ts";
import type { int } from "../../../prelude/numbers.ts";
import type { Dealt } from "../../deal/tiles.ts";
import { gridOf } from "../../options/stored.ts";
import { SOLVE_BUDGET } from "../../options/table.ts";
import { redeal } from "../../reshuffle.ts";
import { countAllTiles, EMPTY, type Grid } from "../../rules/grid.ts";
import { Position } from "../../rules/position.ts";
import { movesOf, replay } from "../../rules/referee.ts";
import { search } from "../../solver/search.ts";
import type { Board } from "../../types.ts";
import { arrange, kindsBySlot, occupiedSlots } from "../slots.ts";
import { Mending } from "./mending.ts";

/**
 * The last resort. A solution of the board as it began passes through a position with as many tiles
 * as are left now, and so at the same place in a sequence of gravities. Its cells can be cleared.
 */
export function borrowEnding(grid: Grid, start: Board, random: Random): Dealt | undefined {
  const whole = winnableForm(start, random);
  if (whole === undefined) return undefined;
  const position = new Position(whole.grid);
  const { pairs } = replay(position, whole.solution);
  const played = pairs.length - (countAllTiles(grid) >> 1);
  if (played < 0) return undefined;
  for (const pair of pairs.slice(0, played)) position.play(pair);
  const ending: Dealt = { grid: position.grid(), solution: movesOf(position, pairs.slice(played)) };
  const copy = copySolution(grid, ending, random);
  // An edit may have opened a wall that tiles rested on, or put the sequence out of step.
  return replay(new Position(copy.grid), copy.solution).fault === undefined ? copy : undefined;
}

/** Puts the tiles of `grid` in the slots of a model, and swaps them until its solution is theirs. */
export function copySolution(grid: Grid, model: Dealt, random: Random): Dealt {
  const before = kindsBySlot(grid);
  const wanted = kindsBySlot(model.grid);
  const homeless: int[] = [];
  for (const slot of occupiedSlots(grid)) {
    if (wanted[slot] <= EMPTY) homeless.push(before[slot]);
  }
  const kinds = ints(before.length, EMPTY);
  for (const slot of occupiedSlots(model.grid)) {
    kinds[slot] = before[slot] > EMPTY ? before[slot] : takeLast(homeless);
  }
  // Ice never helps a solution, so none need be added.
  const frozen: int[] = [];
  for (const cell of grid.frozen) {
    if (model.grid.frozen.indexOf(cell) >= 0) frozen.push(cell);
  }
  const mending = new Mending(arrange(grid, kinds, frozen), random);
  mending.follow(replay(new Position(model.grid), model.solution).pairs);
  return mending.outcome();
}

/** The board as it began with a solution, or else any winnable deal of its tiles. */
function winnableForm(start: Board, random: Random): Dealt | undefined {
  const grid = gridOf(start);
  const position = new Position(grid);
  const solution = start.solution ?? [];
  if (replay(position, solution).fault === undefined) return { grid, solution };
  const dealt = redeal(grid, undefined, random);
  if (dealt instanceof Refusal) {
    const { verdict, pairs } = search(position, SOLVE_BUDGET);
    if (verdict !== "solvable") return undefined;
    return { grid, solution: movesOf(position, pairs) };
  }
  return dealt;
}
