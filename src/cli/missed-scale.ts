/** Says when a board is not as hard as its `difficulty` asks, which the library leaves to its rating. */
import { isMap, type Level } from "../formats/level.ts";
import { gridOf } from "../kernel/board/options/stored.ts";
import { familyOf } from "../kernel/board/rules/match.ts";
import { GRADES_PER_DOUBLING, gradeAt, scaleOf } from "../kernel/board/tune/scale.ts";
import type { Phrase } from "../library/error.ts";
import { phrase } from "./speech.ts";

const tenths = (value: number): number => Math.round(10 * value) / 10;

/** A note for a level just generated, if its effort is more than a quarter off the scale. */
export function missedScale(level: Level): Phrase | undefined {
  if (isMap(level)) return undefined;
  const difficulty = level.options?.difficulty;
  const effort = level.rating?.effort;
  if (difficulty === undefined || effort === undefined) return undefined;
  const grid = gridOf({ ...level, options: undefined });
  const tiles = [...grid.cells, ...grid.under].filter((kind) => kind > 0);
  const kinds = new Set(tiles.map((kind) => familyOf(grid, kind))).size;
  const wanted = 2 ** (gradeAt(scaleOf(tiles.length, kinds), difficulty) / GRADES_PER_DOUBLING);
  if (Math.abs(effort / wanted - 1) <= 0.25) return undefined;
  return phrase("scale-missed", { difficulty, wanted: tenths(wanted), effort: tenths(effort) });
}

/** The same for one of many levels, in words that are alike for all of its stage. */
export function missedScaleAmong(level: Level): Phrase | undefined {
  if (missedScale(level) === undefined) return undefined;
  const { stage } = level;
  return stage === undefined ? phrase("scales-missed") : phrase("scales-missed-in", { stage });
}
