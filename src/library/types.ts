/** Text or a safe integer. `7` and `"7"` are one seed, and `"007"` is another. */
export type Seed = string | number;

/** A game's own JSON on a level or a node, which Pathloom carries and never reads. */
export interface GameData {
  [name: string]: unknown;
}

/** One fault that `checkBoard` or `checkMap` found in a level. */
export interface Problem {
  /** A stable name for the kind of fault, such as `"unsolvable"`. */
  code: string;
  message: string;
}
