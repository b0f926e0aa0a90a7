/** Every option of boards, each declared here and nowhere else. */
import { MOST_GAMES, MOST_SEED_LENGTH, MOST_SIDE } from "../../core/limits.ts";
import {
  defaulted,
  type Entry,
  either,
  flag,
  limited,
  listOf,
  numberBetween,
  oneOf,
  optional,
  optionsOf,
  type Schema,
  sized,
  text,
  UNBOUNDED,
  whole,
  worded,
} from "../../core/schema.ts";
import { seedSchema } from "../../core/seed.ts";
import { MOST_INT } from "../../prelude/numbers.ts";
import { FILLS } from "../deal/fills.ts";
import { GRAVITIES } from "../rules/gravity.ts";
import { SHAPES } from "./shapes.ts";

export const SIDE: Schema = limited(whole(1, MOST_SIDE));
export const SHARE: Schema = numberBetween(0, 1);
const SEED: Schema = seedSchema(MOST_SEED_LENGTH);

const DRAWN_ROW: Schema = worded(limited(sized(text(), 1, MOST_SIDE)), "a-drawn-row");
const DRAWING: Schema = worded(limited(sized(listOf(DRAWN_ROW), 1, MOST_SIDE)), "a-drawing");

// These two are also fields of a stored board.
export const GRAVITY_ENTRY: Entry = defaulted(
  "gravity",
  oneOf(GRAVITIES),
  "none",
  "how the tiles slide after every move",
);
export const BORDER_ENTRY: Entry = defaulted(
  "border",
  flag(),
  true,
  "let paths run round the outside of the grid",
);

export const BOARD_OPTIONS: Schema = optionsOf([
  optional("seed", SEED, "the same seed and options give the same level"),
  defaulted("rows", SIDE, 8, "rows of cells"),
  defaulted("cols", SIDE, 18, "columns of cells"),
  optional("kinds", whole(1, UNBOUNDED), "kinds of tile; a quarter of the tiles unless given"),
  optional("kindPool", whole(1, MOST_INT), "draw the board's kinds from 1 to this many"),
  defaulted("fill", oneOf(FILLS), "even", "how many tiles each kind gets"),
  GRAVITY_ENTRY,
  BORDER_ENTRY,
  optional("shape", either([oneOf(SHAPES), DRAWING], "a-shape"), "a drawing, or a built-in shape"),
  defaulted("keepShape", flag(), false, "keep tiles out of the shape's gaps"),
  defaulted("solvable", flag(), true, "make sure that the board can be won"),
  optional("difficulty", SHARE, "from 0 (easiest) to 1 (hardest)"),
  optional("winRate", SHARE, "the share of careless games that clear the board"),
]);

const BUDGET: Schema = whole(0, UNBOUNDED);
const BUDGET_HELP =
  "how many steps the search may take; a step is one move tried, or 256 link tests";

export const SOLVE_OPTIONS: Schema = optionsOf([defaulted("budget", BUDGET, 500_000, BUDGET_HELP)]);

/** The budget is small, because a hint runs on a phone's UI thread. */
export const HINT_OPTIONS: Schema = optionsOf([defaulted("budget", BUDGET, 2000, BUDGET_HELP)]);

export const RATE_OPTIONS: Schema = optionsOf([
  defaulted(
    "games",
    limited(whole(1, MOST_GAMES)),
    1000,
    "games to play; unless given, fewer on a very large board",
  ),
  defaulted("seed", SEED, "", "the same seed gives a board the same rating"),
]);

export const RESHUFFLE_OPTIONS: Schema = optionsOf([
  optional("seed", SEED, "with no seed, each call gives another arrangement"),
]);
