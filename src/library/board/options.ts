/** The types of the options in kernel/board/options/table.ts, whose unions the subset cannot say. */
import type { Fill, Gravity, Settle, ShapeName, Symmetry } from "../../kernel/board/types.ts";
import type { Seed } from "../types.ts";

/** Rows of `o` (marked) and `.` (not), or of numbers as in `cells`. */
type Drawing = readonly string[] | readonly (readonly number[])[];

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
  shape?: ShapeName | Drawing;
  /** Makes the shape's gaps holes, which no tile slides into. Default: false. */
  keepShape?: boolean;
  /** Draws the board's kinds from 1 to this many. Default: `kinds`. */
  kindPool?: number;
  /** From 0 (easiest) to 1 (hardest). Not together with `winRate`. */
  difficulty?: number;
  /** The share of careless games that should clear the board, from 0 to 1. */
  winRate?: number;
  /** A pin: with 2, a release that could not give this very level would refuse. */
  generator?: 2;
  /** The least share of careless games that clear the board. It may be given beside `difficulty`. */
  minWinRate?: number;
  /** How many of the shape's tile cells become walls. Default: 0. */
  walls?: number;
  /** How many of the shape's tile cells are left empty. Default: 0. */
  gaps?: number;
  /** Makes walls and gaps the same from left and right (`"mirror"`), or upside down (`"rotate"`). Default: `"none"`. */
  symmetry?: Symmetry;
  /** How many tiles begin frozen, or a drawing of which. Default: 0. */
  ice?: number | Drawing;
  /** How many tiles have another beneath them, or a drawing of which. Default: 0. */
  stacks?: number | Drawing;
  /** Makes kind 2k − 1 match only kind 2k, and `kinds` count couples. A list names them. */
  partners?: boolean | readonly (readonly string[])[];
  /** Gravities that the moves take in turn, round and round. */
  gravitySequence?: readonly Gravity[];
  /** The very kinds to use, in place of `kinds` and `kindPool`. */
  useKinds?: readonly number[];
  /** The way that each cell's tile slides, in place of `gravity`: rows of `^ v < >`, and `.` for not at all. They set the size. */
  gravityMap?: readonly string[];
  /** `"shift"` closes only the cells that a move emptied, so a shape keeps its gaps. Default: `"pack"`. */
  settle?: Settle;
  /** The tiles of each kind, in order, in place of `kinds`, `kindPool` and `fill`. Each is even, and they sum to the board's tiles. */
  counts?: readonly number[];
}

export interface SolveOptions {
  /**
   * How many steps the search may take before it answers `"undecided"`. A step is one move tried,
   * or 256 link tests. Default: 500,000, and 20,000 for a game's `hint` and `wouldLose`.
   */
  budget?: number;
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
  /** From 0 to 1. Default: the one that the board was made at. */
  difficulty?: number;
}
