/** Checks a board's options against each other, and works out what they leave unsaid. */

import { type Options, readOptions } from "../../core/options.ts";
import { GENERATOR, refuseRetiredPin } from "../../core/pin.ts";
import { impossible, invalid, Refusal } from "../../core/refusal.ts";
import type { int } from "../../prelude/numbers.ts";
import { asChecked, type Dictionary, isText, setEntry, type Value } from "../../prelude/values.ts";
import { countsGiven, refuseScatter, type Scatter } from "../obstacles/scatter.ts";
import { countAllTiles, EMPTY, type Grid, HOLE } from "../rules/grid.ts";
import type { Symmetry } from "../types.ts";
import { blankOf } from "./blank.ts";
import { refuseCounts } from "./counts.ts";
import { countToScatter } from "./drawn-obstacles.ts";
import { type KindPlan, planKinds } from "./kinds.ts";
import { BOARD_OPTIONS, EXTRA_ENTRIES } from "./table.ts";

/** What a board records as its `generator`. It also names the stream that deals it. */
export const BOARD_GENERATOR: string = `board/${GENERATOR}`;

/** A board records these, in this order, if they were given or have a default. */
const RECORDED: readonly string[] = [
  "fill",
  "solvable",
  "gravity",
  "border",
  "shape",
  "keepShape",
  "kindPool",
  "difficulty",
  "winRate",
];

/** Options that have passed every check, in the form that the dealer works from. */
export interface BoardPlan {
  options: Options;
  /** The board with a blank for every tile of the shape. */
  blank: Grid;
  scatter: Scatter;
  /** Those beneath included. */
  tiles: int;
  kinds: KindPlan;
}

/** Makes every check that needs no generating. */
export function planBoard(given: Value): BoardPlan | Refusal {
  const options = readOptions(BOARD_OPTIONS, given, "board-options");
  if (options instanceof Refusal) return options;
  const retired = refuseRetiredPin(options);
  if (retired !== undefined) return retired;
  const blank = blankOf(options);
  if (blank instanceof Refusal) return blank;
  const scatter: Scatter = {
    walls: options.whole("walls"),
    gaps: options.whole("gaps"),
    gapCell: options.flag("keepShape") ? HOLE : EMPTY,
    symmetry: asChecked<Symmetry>(options.value("symmetry")),
    stacks: countToScatter(options, "stacks"),
    ice: countToScatter(options, "ice"),
  };
  const misfit = refuseScatter(blank, scatter);
  if (misfit !== undefined) return misfit;
  const tiles = countAllTiles(blank) - scatter.walls - scatter.gaps + scatter.stacks;
  if (tiles === 0 || tiles % 2 === 1) return refuseTiles(options, blank, scatter, tiles);
  const miscount = refuseCounts(options, tiles);
  if (miscount !== undefined) return miscount;
  const kinds = planKinds(options, tiles, blank.isPartnered);
  if (kinds instanceof Refusal) return kinds;
  const clash = refuseTuning(options);
  if (clash !== undefined) return clash;
  return { options, blank, scatter, tiles, kinds };
}

/** The options as a board records them: without the seed, and with the main defaults filled in. */
export function recordOptions(plan: BoardPlan): Dictionary<Value> {
  const { options, blank } = plan;
  const recorded: Dictionary<Value> = { rows: blank.rows, cols: blank.cols };
  // With its seed, a record must make the board again, so it leaves out what would be refused.
  const isCounted = options.has("counts");
  const isMapped = options.has("gravityMap");
  if (!isCounted) setEntry<Value>(recorded, "kinds", plan.kinds.count);
  for (const name of RECORDED) {
    const value = name === "gravity" ? blank.gravities[0] : options.value(name);
    const isReplaced = (name === "fill" && isCounted) || (name === "gravity" && isMapped);
    if (value !== undefined && !isReplaced) setEntry<Value>(recorded, name, value);
  }
  setEntry<Value>(recorded, "generator", GENERATOR);
  for (const entry of EXTRA_ENTRIES) {
    if (options.has(entry.name)) setEntry(recorded, entry.name, options.value(entry.name));
  }
  return recorded;
}

function refuseTiles(options: Options, blank: Grid, scatter: Scatter, tiles: int): Refusal {
  const { rows, cols } = blank;
  const counts = countsGiven(scatter);
  if (blank.under.length > 0) counts.push(["stacks"]);
  if (counts.length > 0)
    return impossible("odd-with-obstacles", { tiles, counts: counts.slice() }, counts);
  const shape = options.value("shape");
  if (shape === undefined)
    return impossible("odd-cells", { rows, cols, cells: tiles }, [["rows"], ["cols"]]);
  if (isText(shape)) return impossible("shape-too-small", { rows, cols, shape }, [["shape"]]);
  return impossible(tiles === 0 ? "no-tiles" : "odd-tiles", { tiles }, [["shape"]]);
}

function refuseTuning(options: Options): Refusal | undefined {
  for (const name of ["difficulty", "minWinRate", "winRate"]) {
    if (name !== "winRate" && options.has(name) && options.has("winRate")) {
      return invalid("two-tunings", { field: [name] }, [[name], ["winRate"]]);
    }
    if (options.has(name) && !options.flag("solvable")) {
      return invalid("tuned-shuffle", { field: [name] }, [[name], ["solvable"]]);
    }
  }
  return undefined;
}
