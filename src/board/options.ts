import * as v from "valibot";
import { PathloomError } from "../core/error.ts";
import { LIMITS } from "../core/limits.ts";
import {
  limitedNumber,
  mustBe,
  numberBetween,
  oneOf,
  option,
  optionsObject,
  parse,
  trueOrFalse,
  wholeNumber,
  withinLimit,
} from "../core/schema.ts";
import { seedSchema } from "../core/seed.ts";
import { plural } from "../core/wording.ts";
import { EMPTY, HOLE, MAX_KIND } from "./cells.ts";
import type { Field } from "./field.ts";
import { FILLS } from "./fills.ts";
import { GRAVITIES } from "./gravity.ts";
import { countTiles, readDrawing, SHAPES, scaleShape } from "./shapes.ts";
import type { BoardOptions } from "./types.ts";

const side = limitedNumber(1, LIMITS.boardSide);

const drawingSchema = v.pipe(
  v.array(
    v.pipe(
      v.string(mustBe('text such as "oo.#"')),
      v.minLength(1, mustBe("at least one cell long")),
      v.maxLength(LIMITS.boardSide, withinLimit(`at most ${LIMITS.boardSide} cells long`)),
    ),
  ),
  v.minLength(1, mustBe("at least one row")),
  v.maxLength(LIMITS.boardSide, withinLimit(`at most ${LIMITS.boardSide} rows`)),
);

const shapeName = oneOf(SHAPES);

const shapeSchema = v.union([shapeName, drawingSchema], (issue) =>
  typeof issue.input === "string"
    ? (issue.issues?.[0].message as string)
    : mustBe(`one of ${SHAPES.join(", ")}, or a list of rows`)(issue),
);

export const boardOptionsSchema = optionsObject({
  seed: option(seedSchema(LIMITS.seedLength), "The same seed and options give the same board."),
  rows: option(side, "Default: 8."),
  cols: option(side, "Default: 18."),
  kinds: option(wholeNumber(1), "How many kinds of tile. Default: a quarter of the tiles."),
  fill: option(oneOf(FILLS), "How many tiles each kind gets. Default: even."),
  solvable: option(trueOrFalse(), "When false, the board is a plain shuffle. Default: true."),
  gravity: option(oneOf(GRAVITIES), "How the tiles slide after every move. Default: none."),
  border: option(trueOrFalse(), "Whether paths may run outside the grid. Default: true."),
  shape: option(shapeSchema, "A built-in shape, or rows of o (tile), . (empty) and # (wall)."),
  keepShape: option(trueOrFalse(), "Keeps tiles out of the shape's gaps. Default: false."),
  kindPool: option(wholeNumber(1, MAX_KIND), "Draws the board's kinds from 1 to this many."),
  difficulty: option(numberBetween(0, 1), "From 0 (easiest) to 1 (hardest)."),
  winRate: option(numberBetween(0, 1), "The share of careless games that should clear the board."),
});

type Defaulted = "rows" | "cols" | "kinds" | "fill" | "solvable" | "gravity" | "border";

/** The options as a board records them: without the seed, and with every default filled in. */
export type ResolvedOptions = BoardOptions & Required<Pick<BoardOptions, Defaulted>>;

export interface BoardPlan {
  options: ResolvedOptions;
  /** The board with a blank for every tile. */
  blank: Field;
  tiles: number;
}

/** Makes every check that needs no generating. */
export function resolveBoardOptions(input: unknown = {}): BoardPlan {
  const given: BoardOptions = parse(boardOptionsSchema, input, "board options");
  const { shape, kindPool, difficulty, winRate, keepShape = false } = given;
  const blank = blankField(given);
  const tiles = countTiles(blank.cells);
  checkTiles(tiles, blank, shape);
  const options: ResolvedOptions = {
    rows: blank.rows,
    cols: blank.cols,
    kinds: given.kinds ?? Math.ceil(tiles / 4),
    fill: given.fill ?? "even",
    solvable: given.solvable ?? true,
    gravity: blank.gravity,
    border: blank.border,
  };
  if (shape !== undefined) options.shape = shape;
  options.keepShape = keepShape;
  if (kindPool !== undefined) options.kindPool = kindPool;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (difficulty !== undefined) options.difficulty = difficulty + 0;
  if (winRate !== undefined) options.winRate = winRate + 0;
  checkKinds(options, tiles);
  checkTuning(options);
  return { options, blank, tiles };
}

function blankField(given: BoardOptions): Field {
  const { shape, gravity = "none", border = true } = given;
  let { rows = 8, cols = 18 } = given;
  let cells: number[];
  if (typeof shape === "object") {
    cells = readDrawing(shape);
    rows = drawnSide(given, "rows", shape.length);
    cols = drawnSide(given, "cols", shape[0].length);
  } else {
    if (shape === undefined) checkRectangle(rows, cols);
    cells = scaleShape(shape ?? "rectangle", rows, cols);
  }
  if (given.keepShape) cells = cells.map((value) => (value === EMPTY ? HOLE : value));
  return { rows, cols, cells, gravity, border };
}

function drawnSide(given: BoardOptions, name: "rows" | "cols", drawn: number): number {
  if (given[name] === undefined || given[name] === drawn) return drawn;
  throw new PathloomError(
    "invalid-input",
    `${name} is ${given[name]}, but the shape has ${drawn}: a drawn shape sets the size, so leave ${name} out`,
    [[name], ["shape"]],
  );
}

function checkRectangle(rows: number, cols: number): void {
  if ((rows * cols) % 2 === 0) return;
  throw new PathloomError(
    "impossible",
    `${rows} × ${cols} is ${plural(rows * cols, "cell")}, and tiles go in pairs: change a side by one, or leave a cell empty with shape`,
    [["rows"], ["cols"]],
  );
}

function checkTiles(tiles: number, { rows, cols }: Field, shape: BoardOptions["shape"]): void {
  if (tiles > 0 && tiles % 2 === 0) return;
  const message =
    typeof shape === "string"
      ? `${rows} × ${cols} is too small for the shape ${shape}: add rows or cols`
      : `the shape has ${plural(tiles, "tile")}, and tiles go in pairs: add ${tiles === 0 ? "two" : "or remove one"} "o"`;
  throw new PathloomError("impossible", message, [["shape"]]);
}

function checkKinds({ kinds, kindPool = kinds }: ResolvedOptions, tiles: number): void {
  if (kinds > tiles / 2) {
    throw new PathloomError(
      "impossible",
      `${kinds} kinds need ${2 * kinds} tiles, a pair of each, and the board has ${tiles}: lower kinds to ${tiles / 2} or fewer, or enlarge the board`,
      [["kinds"]],
    );
  }
  if (kindPool < kinds) {
    throw new PathloomError(
      "impossible",
      `${kinds} different kinds cannot be drawn from a kindPool of ${kindPool}: raise kindPool to ${kinds}, or lower kinds to ${kindPool}`,
      [["kindPool"], ["kinds"]],
    );
  }
}

function checkTuning({ difficulty, winRate, solvable }: ResolvedOptions): void {
  if (difficulty !== undefined && winRate !== undefined) {
    throw new PathloomError(
      "invalid-input",
      "difficulty and winRate both set how hard the board is: give only one",
      [["difficulty"], ["winRate"]],
    );
  }
  if (solvable || (difficulty ?? winRate) === undefined) return;
  const tuning = difficulty === undefined ? "winRate" : "difficulty";
  throw new PathloomError(
    "invalid-input",
    `${tuning} tunes a solvable board, and solvable: false asks for a plain shuffle: give only one`,
    [[tuning], ["solvable"]],
  );
}
