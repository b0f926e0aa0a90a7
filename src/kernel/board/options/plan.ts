/** Checks a board's options against each other, and works out what they leave unsaid. */
import { type Options, readOptions } from "../../core/options.ts";
import { impossible, invalid, Refusal } from "../../core/refusal.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import {
  asChecked,
  type Dictionary,
  isList,
  isText,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import { countTiles, EMPTY, type Grid, HOLE } from "../rules/grid.ts";
import { readDrawing, scaleShape } from "./shapes.ts";
import { BOARD_OPTIONS } from "./table.ts";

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

/** Options that have passed every check, in the form that a generator works from. */
export interface BoardPlan {
  options: Options;
  /** The board with a blank for every tile. */
  blank: Grid;
  tiles: int;
  kinds: int;
  kindPool: int;
}

/** Makes every check that needs no generating. */
export function planBoard(given: Value): BoardPlan | Refusal {
  const options = readOptions(BOARD_OPTIONS, given, "board-options");
  if (options instanceof Refusal) return options;
  const blank = isList(options.value("shape")) ? drawnBlank(options) : scaledBlank(options);
  if (blank instanceof Refusal) return blank;
  const tiles = countTiles(blank.cells);
  const kinds = options.has("kinds") ? options.whole("kinds") : quotient(tiles + 3, 4);
  const kindPool = options.has("kindPool") ? options.whole("kindPool") : kinds;
  const plan: BoardPlan = { options, blank, tiles, kinds, kindPool };
  const refusal = refuseTiles(plan) ?? refuseKinds(plan) ?? refuseTuning(options);
  if (refusal !== undefined) return refusal;
  return plan;
}

/** The options as a board records them: without the seed, and with every default filled in. */
export function recordOptions(plan: BoardPlan): Dictionary<Value> {
  const { options, blank, kinds } = plan;
  const recorded: Dictionary<Value> = { rows: blank.rows, cols: blank.cols, kinds };
  for (const name of RECORDED) {
    const value = options.value(name);
    if (value !== undefined) setEntry(recorded, name, value);
  }
  return recorded;
}

function scaledBlank(options: Options): Grid | Refusal {
  const rows = options.whole("rows");
  const cols = options.whole("cols");
  const hasShape = options.has("shape");
  if (!hasShape && (rows * cols) % 2 === 1) {
    return impossible("odd-cells", { rows, cols, cells: rows * cols }, [["rows"], ["cols"]]);
  }
  const name = hasShape ? options.text("shape") : "rectangle";
  return blankOf(options, rows, scaleShape(name, rows, cols));
}

function drawnBlank(options: Options): Grid | Refusal {
  const drawing = asChecked<string[]>(options.value("shape"));
  const cells = readDrawing(drawing);
  if (cells instanceof Refusal) return cells;
  const blank = blankOf(options, drawing.length, cells);
  const refusal =
    refuseSide(options, "rows", blank.rows) ?? refuseSide(options, "cols", blank.cols);
  if (refusal !== undefined) return refusal;
  return blank;
}

function blankOf(options: Options, rows: int, cells: int[]): Grid {
  if (options.flag("keepShape")) {
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === EMPTY) cells[cell] = HOLE;
    }
  }
  const cols = quotient(cells.length, rows);
  return { rows, cols, cells, gravity: options.text("gravity"), border: options.flag("border") };
}

function refuseSide(options: Options, name: string, drawn: int): Refusal | undefined {
  if (!options.has(name) || options.whole(name) === drawn) return undefined;
  const details: Dictionary<Value> = { field: [name], given: options.whole(name), drawn };
  return invalid("side-beside-drawing", details, [[name], ["shape"]]);
}

function refuseTiles(plan: BoardPlan): Refusal | undefined {
  const { tiles, blank } = plan;
  const shape = plan.options.value("shape");
  if (tiles > 0 && tiles % 2 === 0) return undefined;
  if (isText(shape)) {
    return impossible("shape-too-small", { rows: blank.rows, cols: blank.cols, shape }, [
      ["shape"],
    ]);
  }
  return impossible(tiles === 0 ? "no-tiles" : "odd-tiles", { tiles }, [["shape"]]);
}

function refuseKinds(plan: BoardPlan): Refusal | undefined {
  const { tiles, kinds, kindPool } = plan;
  if (kinds > tiles >> 1) {
    const wanted = plan.options.number("kinds");
    const details: Dictionary<Value> = {
      kinds: wanted,
      needed: 2 * wanted,
      tiles,
      most: tiles >> 1,
    };
    return impossible("too-many-kinds", details, [["kinds"]]);
  }
  if (kindPool >= kinds) return undefined;
  return impossible("small-kind-pool", { kinds, kindPool }, [["kindPool"], ["kinds"]]);
}

function refuseTuning(options: Options): Refusal | undefined {
  if (options.has("difficulty") && options.has("winRate")) {
    return invalid("two-tunings", {}, [["difficulty"], ["winRate"]]);
  }
  const tuning = options.has("difficulty") ? "difficulty" : "winRate";
  if (options.flag("solvable") || !options.has(tuning)) return undefined;
  return invalid("tuned-shuffle", { field: [tuning] }, [[tuning], ["solvable"]]);
}
