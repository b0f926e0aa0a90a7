/** Every option of boards, each declared here and nowhere else. */

import {
  LONGEST_NAME,
  MOST_COUPLES,
  MOST_GAMES,
  MOST_SEED_LENGTH,
  MOST_SIDE,
} from "../../core/limits.ts";
import { PIN_ENTRY } from "../../core/pin.ts";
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
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { FILLS } from "../deal/fills.ts";
import { GRAVITIES } from "../rules/gravity.ts";
import { HOLE } from "../rules/grid.ts";
import { GRAVITY_MAP_ENTRY, SETTLE_ENTRY } from "./gravities.ts";
import { SHAPES } from "./shapes.ts";

export const SIDE: Schema = limited(whole(1, MOST_SIDE));
export const SHARE: Schema = numberBetween(0, 1);
const SEED: Schema = seedSchema(MOST_SEED_LENGTH);

const COUNT: Schema = whole(0, MOST_SIDE * MOST_SIDE);
const MOST_TURNS: int = 64;
const MOST_PAIRS: int = MOST_SIDE * MOST_SIDE;

const ROW_OF_MARKS: Schema = worded(limited(sized(text(), 1, MOST_SIDE)), "a-drawn-row");
const ROW_OF_NUMBERS: Schema = worded(
  limited(sized(listOf(worded(whole(HOLE, MOST_INT), "a-cell")), 1, MOST_SIDE)),
  "a-drawn-row",
);
const DRAWN_ROW: Schema = either([ROW_OF_MARKS, ROW_OF_NUMBERS], "a-drawn-row");
const DRAWING: Schema = worded(limited(sized(listOf(DRAWN_ROW), 1, MOST_SIDE)), "a-drawing");
const COUNT_OR_DRAWING: Schema = either([COUNT, DRAWING], "a-count-or-drawing");

const WORD: Schema = worded(limited(sized(text(), 1, LONGEST_NAME)), "a-name");
const COUPLE: Schema = worded(sized(listOf(WORD), 2, 2), "a-couple");

function listOfSome(item: Schema, most: int): Schema {
  return worded(limited(sized(listOf(item), 1, most)), "a-list-of-some");
}

// These three are also fields of a stored board.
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

export const SEQUENCE_ENTRY: Entry = optional(
  "gravitySequence",
  listOfSome(oneOf(GRAVITIES), MOST_TURNS),
  "gravities that the moves take in turn, round and round",
);

const DIFFICULTY_ENTRY: Entry = optional("difficulty", SHARE, "from 0 (easiest) to 1 (hardest)");

/** A board records these only if they were given. */
export const EXTRA_ENTRIES: readonly Entry[] = [
  optional("minWinRate", SHARE, "the least share of careless games that clear the board"),
  defaulted("walls", COUNT, 0, "tile cells that become walls"),
  defaulted("gaps", COUNT, 0, "tile cells that are left empty"),
  defaulted(
    "symmetry",
    oneOf(["none", "mirror", "rotate"]),
    "none",
    "make walls and gaps the same from left and right, or upside down",
  ),
  defaulted("ice", COUNT_OR_DRAWING, 0, "frozen tiles, which thaw when a tile beside them goes"),
  defaulted("stacks", COUNT_OR_DRAWING, 0, "tiles that have another beneath them"),
  defaulted(
    "partners",
    either([flag(), listOfSome(COUPLE, MOST_COUPLES)], "flag-or-couples"),
    false,
    "a kind matches only its partner; couples of names give a word and its meaning",
  ),
  SEQUENCE_ENTRY,
  optional(
    "useKinds",
    listOfSome(whole(1, MOST_INT), MOST_PAIRS),
    "the very kinds to use; among partners, the couples",
  ),
  GRAVITY_MAP_ENTRY,
  SETTLE_ENTRY,
  optional(
    "counts",
    listOfSome(whole(0, 2 * MOST_SIDE * MOST_SIDE), MOST_PAIRS),
    "the tiles of each kind, in order; among partners, of each couple",
  ),
];

const MAIN_ENTRIES: readonly Entry[] = [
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
  DIFFICULTY_ENTRY,
  optional("winRate", SHARE, "the share of careless games that clear the board"),
  PIN_ENTRY,
];

export const BOARD_OPTIONS: Schema = optionsOf(MAIN_ENTRIES.concat(EXTRA_ENTRIES));

const BUDGET: Schema = whole(0, UNBOUNDED);
const BUDGET_HELP =
  "how many steps the search may take; a step is one move tried, or 256 link tests";

export const SOLVE_BUDGET: int = 500_000;
export const SOLVE_OPTIONS: Schema = optionsOf([
  defaulted("budget", BUDGET, SOLVE_BUDGET, BUDGET_HELP),
]);

export const RATE_OPTIONS: Schema = optionsOf([
  defaulted(
    "games",
    limited(whole(1, MOST_GAMES)),
    1000,
    "games to play; unless given, fewer on a very large board",
  ),
  defaulted("seed", SEED, "", "the same seed gives a board the same rating"),
  defaulted(
    "player",
    oneOf(["careless", "scanning"]),
    "careless",
    "who plays; the scanning player also measures effort",
  ),
]);

export const RESHUFFLE_OPTIONS: Schema = optionsOf([
  optional("seed", SEED, "with no seed, each call gives another arrangement"),
  DIFFICULTY_ENTRY,
]);

export const GAME_RESHUFFLE_OPTIONS: Schema = optionsOf([DIFFICULTY_ENTRY]);
