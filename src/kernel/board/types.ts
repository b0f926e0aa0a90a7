/** The records that callers are given. */
import type { float, int } from "../prelude/numbers.ts";
import type { Dictionary, Value } from "../prelude/values.ts";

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

/** How walls and gaps repeat: the same from the left as from the right (`mirror`), or upside down (`rotate`). */
export type Symmetry = "none" | "mirror" | "rotate";

/** Two indexes into `cells`, as the cells stand at the time of the move. */
export interface Move {
  a: int;
  b: int;
}

/** A corner of a path. Row or column -1, and one past the last, are the border. */
export interface Point {
  row: int;
  col: int;
}

export type Verdict = "solvable" | "unsolvable" | "undecided";

/** The shares of the moves played whose simplest path had no turn, one turn and two. */
export interface TurnShares {
  straight: float;
  oneTurn: float;
  twoTurns: float;
}

/** What a model player makes of a board. */
export interface Rating {
  /** The share of games that cleared the board. */
  winRate: float;
  /** The lower end of the 95% confidence interval of `winRate`. */
  winRateLow: float;
  /** The upper end of the 95% confidence interval of `winRate`. */
  winRateHigh: float;
  /** The mean number of legal pairs, over all positions in which the player moved. */
  choices: float;
  /** The number of legal pairs before the first move. */
  openingMoves: int;
  links: TurnShares;
  games: int;
  /** The mean looks that a move costs the scanning player, where that was measured. */
  effort?: float;
}

/** What sliding tiles close: every gap (`pack`), or only the cells that the move emptied (`shift`). */
export type Settle = "pack" | "shift";

/** Of a stored board or game. Each is written in the oldest that can hold it. */
export type Version = 1 | 2 | 3;

/** A board as it is stored. */
export interface Board {
  format: "pathloom-board";
  /** 3 if it has `gravityMap` or `settle`; else 2 if it has `frozen`, `under`, `match` or `gravitySequence`. */
  version: Version;
  /** The algorithm that made the board, such as `board/2`. */
  generator?: string;
  seed?: string;
  /** The campaign stage that the board belongs to. */
  stage?: string;
  rows: int;
  cols: int;
  /** How the tiles slide after every move. */
  gravity: Gravity;
  /** The gravities that the moves take in turn. `gravity` is the first. */
  gravitySequence?: Gravity[];
  /** The way that each cell's tile slides, as rows of `^ v < >`, and `.` for not at all. `gravity` is `none`. */
  gravityMap?: string[];
  /** `shift` if a move closes only the cells that it emptied. */
  settle?: Settle;
  /** Whether paths may run round the outside of the grid. */
  border: boolean;
  /** `partner` if kind 2k − 1 matches only kind 2k. */
  match?: "partner";
  /** Row by row from the top left: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind. */
  cells: int[];
  /** For each cell, the kind beneath its tile, or 0. */
  under?: int[];
  /** The cells whose tile is frozen. */
  frozen?: int[];
  /** The names of kinds 1, 2… */
  names?: string[];
  /** Moves that clear the board. */
  solution?: Move[];
  /** Measured when the board was tuned by `difficulty`, `winRate` or `minWinRate`. */
  rating?: Rating;
  /** With `seed`, these make the board again. */
  options?: Dictionary<Value>;
  /** The game's own, such as a time limit. Pathloom carries it and never reads it. */
  data?: Dictionary<Value>;
}
