/**
 * The game's six walks. Several of their rules look like accidents, and all must be kept: one random
 * draw more or less changes everything after it.
 */
import { zeros } from "../core/zeros.ts";
import type { Graph } from "../map/graph.ts";
import { exitBit, gridGraph, SUMMIT, wouldCross } from "../map/grid.ts";
import type { SpireStream } from "./stream.ts";

const FLOORS = 15;
export const COLUMNS = 7;
const WALKS = 6;

/** What the walks so far have left behind. */
interface Trails {
  exits: number[];
  /** Walk by walk, the column on each floor. Read across, it is each cell's record of arrivals. */
  columns: number[];
}

export function linkSpire(stream: SpireStream): Graph {
  const trails: Trails = { exits: zeros(FLOORS * COLUMNS), columns: zeros(WALKS * FLOORS) };
  for (let walk = 0; walk < WALKS; walk++) {
    let column = stream.below(COLUMNS);
    while (walk === 1 && column === trails.columns[0]) column = stream.below(COLUMNS);
    trails.columns[walk * FLOORS] = column;
    for (let floor = 0; floor < FLOORS - 1; floor++) {
      const cell = floor * COLUMNS + column;
      let step = chooseStep(trails, walk, floor, column, stream);
      if (wouldCross(trails.exits, cell, step)) step = 0;
      trails.exits[cell] |= exitBit(step);
      column += step;
      trails.columns[walk * FLOORS + floor + 1] = column;
    }
    trails.exits[(FLOORS - 1) * COLUMNS + column] = SUMMIT;
  }
  pruneFirstFloor(trails.exits);
  return gridGraph(trails.exits, COLUMNS);
}

/** A first choice, made again for each earlier walk that reached the same cell from a near relative. */
function chooseStep(
  { exits, columns }: Trails,
  walk: number,
  floor: number,
  column: number,
  stream: SpireStream,
): number {
  const leftmost = column === 0 ? 0 : -1;
  const rightmost = column === COLUMNS - 1 ? 0 : 1;
  let step = leftmost + stream.below(rightmost - leftmost + 1);
  if (floor === 0) return step;
  const firstChoice = column + step;
  for (let at = floor; at < walk * FLOORS; at += FLOORS) {
    const rival = columns[at];
    if (columns[at + 1] !== firstChoice || rival === column) continue;
    // The game compares the rival's column with the floor here, not with the other column.
    const left = rival < floor ? rival : column;
    const right = rival < floor ? column : rival;
    if (outerParent(exits, floor, left, 1) !== outerParent(exits, floor, right, -1)) continue;
    step = chooseAgain(step, column, stream);
  }
  return step;
}

/** The column of a visited cell's rightmost parent if `side` is 1, or its leftmost if -1. */
function outerParent(
  exits: readonly number[],
  floor: number,
  column: number,
  side: number,
): number {
  let parent = Math.max(0, Math.min(COLUMNS - 1, column + side));
  while ((exits[(floor - 1) * COLUMNS + parent] & exitBit(column - parent)) === 0) parent -= side;
  return parent;
}

function chooseAgain(standing: number, column: number, stream: SpireStream): number {
  const step = standing === 0 ? stream.below(3) - 1 : stream.below(2) - (standing === 1 ? 1 : 0);
  if (column + step >= 0 && column + step < COLUMNS) return step;
  return standing === 0 ? -step : 0;
}

/** A cell of floor 1 keeps only the leftmost of its links from below. */
function pruneFirstFloor(exits: number[]): void {
  let reached = -1;
  for (let column = 0; column < COLUMNS; column++) {
    for (let step = -1; step <= 1; step++) {
      if ((exits[column] & exitBit(step)) === 0) continue;
      if (column + step === reached) exits[column] ^= exitBit(step);
      reached = column + step;
    }
  }
}
