import type { GameData, Seed } from "../types.ts";

/** How the tiles slide after every move. */
export type Gravity =
  | "none"
  | "down"
  | "up"
  | "left"
  | "right"
  | "split-vertical"
  | "split-horizontal"
  | "merge-vertical"
  | "merge-horizontal"
  | "shear-horizontal"
  | "shear-vertical"
  | "split"
  | "merge";

/** How many tiles of each kind a board gets. */
export type Fill = "even" | "mirror" | "tail";

/** A built-in shape, scaled to `rows` and `cols`. */
export type ShapeName = "rectangle" | "diamond" | "ring" | "heart" | "cross" | "pyramid" | "frame";

/** Two indexes into `cells`, as the cells stand at the time of the move. */
export interface Move {
  a: number;
  b: number;
}

/** A corner of a path. Row or column -1, and one past the last, are the border. */
export interface Point {
  row: number;
  col: number;
}

export interface BoardOptions {
  /** With no seed, one is chosen and recorded in the board. */
  seed?: Seed;
  /** From 1 to 100. Default: 8. */
  rows?: number;
  /** From 1 to 100. Default: 18. */
  cols?: number;
  /** How many kinds of tile. Default: a quarter of the tiles, rounded up. */
  kinds?: number;
  /** Default: `"even"`. */
  fill?: Fill;
  /** When false, the board is a plain shuffle and has no solution. Default: true. */
  solvable?: boolean;
  /** Default: `"none"`. */
  gravity?: Gravity;
  /** Whether paths may run round the outside of the grid. Default: true. */
  border?: boolean;
  /** A built-in shape, or rows, which set the size: of `o` (tile), `.` (empty) and `#` (wall), or of numbers as in `cells`. */
  shape?: ShapeName | readonly string[] | readonly (readonly number[])[];
  /** Makes the shape's gaps holes, which no tile slides into. Default: false. */
  keepShape?: boolean;
  /** Draws the board's kinds from 1 to this many. Default: `kinds`. */
  kindPool?: number;
  /** From 0 (easiest) to 1 (hardest). Not together with `winRate`. */
  difficulty?: number;
  /** The share of careless games that should clear the board, from 0 to 1. */
  winRate?: number;
  /** Default: 1, so that old seeds keep their levels; or 2, if one of the options below is given. */
  generator?: 1 | 2;
  /** The least share of careless games that clear the board. It may be given beside `difficulty`. */
  minWinRate?: number;
  /** How many of the shape's tile cells become walls. Default: 0. */
  walls?: number;
  /** How many of the shape's tile cells are left empty. Default: 0. */
  gaps?: number;
  /** `"mirror"` makes walls and gaps the same from the left as from the right. Default: `"none"`. */
  symmetry?: "none" | "mirror";
  /** How many tiles begin frozen. Default: 0. */
  ice?: number;
  /** How many tiles have another beneath them. Default: 0. */
  stacks?: number;
  /** Makes kind 2k − 1 match only kind 2k, and `kinds` count couples. A list names them. */
  partners?: boolean | readonly (readonly string[])[];
  /** Gravities that the moves take in turn, round and round. */
  gravitySequence?: readonly Gravity[];
  /** The very kinds to use, in place of `kinds` and `kindPool`. */
  useKinds?: readonly number[];
}

/** What a model player makes of a board. */
export interface Rating {
  /** The share of games that cleared the board. */
  winRate: number;
  /** The lower end of the 95% confidence interval of `winRate`. */
  winRateLow: number;
  /** The upper end of the 95% confidence interval of `winRate`. */
  winRateHigh: number;
  /** The mean number of legal pairs, over all positions in which the player moved. */
  choices: number;
  /** The number of legal pairs before the first move. */
  openingMoves: number;
  /** The shares of the moves played whose simplest path had no turn, one turn and two. */
  links: { straight: number; oneTurn: number; twoTurns: number };
  games: number;
  /** The mean looks that a move costs the scanning player, where that was measured. */
  effort?: number;
}

/** The least that functions need of a board, so that hand-made ones are welcome. */
export interface BoardInput {
  rows: number;
  cols: number;
  /** Row by row from the top left: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind. */
  cells: readonly number[];
  /** Default: `"none"`. */
  gravity?: Gravity;
  /** Default: true. */
  border?: boolean;
  /** Moves that clear the board. */
  solution?: readonly Move[];
  /** The names of kinds 1, 2…, kept from an imported file. */
  names?: readonly string[];
  /** The cells whose tile is frozen. This and the next three are passed over if `version` is 1. */
  frozen?: readonly number[];
  /** For each cell, the kind beneath its tile, or 0. */
  under?: readonly number[];
  /** Kind 2k − 1 matches only kind 2k. */
  match?: "partner";
  /** The gravities that the moves take in turn, from the next one on. */
  gravitySequence?: readonly Gravity[];
}

/** A board as it is stored. */
export interface Board extends BoardInput {
  format: "pathloom-board";
  /** 2 if it has `frozen`, `under`, `match` or `gravitySequence`. */
  version: 1 | 2;
  /** The algorithm that made the board, such as `"board/1"`. */
  generator?: string;
  seed?: string;
  /** The campaign stage that the board belongs to. */
  stage?: string;
  gravity: Gravity;
  border: boolean;
  cells: number[];
  solution?: Move[];
  names?: string[];
  frozen?: number[];
  under?: number[];
  gravitySequence?: Gravity[];
  /** Measured when the board was tuned by `difficulty`, `winRate` or `minWinRate`. */
  rating?: Rating;
  /** With `seed`, these make the board again. */
  options?: BoardOptions;
  /** The game's own, such as a time limit. Pathloom carries it and never reads it. */
  data?: GameData;
}

/** A board fresh from `generateBoard`, which records how to make it again. */
export interface GeneratedBoard extends Board {
  generator: string;
  seed: string;
  options: BoardOptions;
}

export interface SolveOptions {
  /**
   * How many steps the search may take before it answers `"undecided"`. A step is one move tried,
   * or 256 link tests. Default: 500,000, and 200 for a game's `hint` and `wouldLose`.
   */
  budget?: number;
}

export type Verdict = "solvable" | "unsolvable" | "undecided";

export interface SolveResult {
  verdict: Verdict;
  /** The moves that clear a solvable board. */
  solution?: Move[];
  /** Why the board is unsolvable, when the reason is simple. */
  reason?: string;
  /** How much of the budget was spent. */
  steps: number;
}

export interface RateOptions {
  /** How many games to play. Default: 1,000, and fewer on boards too large for that. */
  games?: number;
  /** Default: a fixed seed, so that a board always gets the same rating. */
  seed?: Seed;
  /**
   * The careless player picks uniformly among the legal pairs. The scanning one sees near pairs
   * first, and also measures `effort`. Default: `"careless"`.
   */
  player?: "careless" | "scanning";
}

export interface ReshuffleOptions {
  /** With no seed, each call gives another arrangement. */
  seed?: Seed;
  /** From 0 to 1. Default: that of a board from generator 2. */
  difficulty?: number;
}
