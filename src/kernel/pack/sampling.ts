/** Which of a schedule's values speak for all of them, however long its stage is. */
import { type float, type int, roundDown } from "../prelude/numbers.ts";
import type { Schedule } from "./schedule.ts";

/** Cycles of unlike lengths have a long period, but each value shows within a few turns. */
const MOST_TURNS_CHECKED: int = 1000;

/** Both ends of every ramp and every value of a cycle, even if no level has them. */
export function extremesOf(schedule: Schedule): Schedule[] {
  if (!schedule.varies) return [schedule];
  const extremes: Schedule[] = [];
  for (let turn = 0; turn < MOST_TURNS_CHECKED && turn < schedule.period; turn++) {
    extremes.push(schedule.at(0, turn));
    extremes.push(schedule.at(1, turn));
  }
  return extremes;
}

function progressOf(index: float, levels: float): float {
  return levels === 1 ? 0 : index / (levels - 1);
}

/** What it comes to on level `index` of a stage of `levels`. */
export function onLevel(schedule: Schedule, index: float, levels: float): Schedule {
  return schedule.at(progressOf(index, levels), index);
}

function hasStepped(schedule: Schedule, before: float, after: float): boolean {
  for (const curve of schedule.stepped) {
    if (curve.at(before) !== curve.at(after)) return true;
  }
  return false;
}

/** The first level after `start` on which a stepped ramp has moved, or `levels`. */
function nextStep(schedule: Schedule, start: float, levels: float): float {
  let still = start;
  let moved = levels;
  while (moved - still > 1) {
    const middle = still + roundDown((moved - still) / 2);
    if (hasStepped(schedule, progressOf(start, levels), progressOf(middle, levels))) moved = middle;
    else still = middle;
  }
  return moved;
}

/**
 * Goes, in order, through enough levels to judge the options of them all.
 *
 * Between two steps, levels that are a period apart differ only in their smooth ramps. Those run
 * one way, and the fractions that an option allows form an interval. So if the first period and
 * the last are good, so is every level between them.
 */
export class TellingLevels {
  index: float = -1;
  private readonly schedule: Schedule;
  private readonly levels: float;
  /** The levels between the last step and the next. */
  private start: float = 0;
  private end: float = 0;

  constructor(schedule: Schedule, levels: float) {
    this.schedule = schedule;
    this.levels = levels;
  }

  /** Moves `index` on, unless none is left. */
  advance(): boolean {
    const { period } = this.schedule;
    this.index += 1;
    if (this.index === this.levels) return false;
    if (this.index === this.end) {
      this.start = this.end;
      this.end = nextStep(this.schedule, this.start, this.levels);
    }
    if (this.index >= this.start + period) this.index = Math.max(this.index, this.end - period);
    return true;
  }
}
