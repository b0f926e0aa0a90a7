import type { Board, Move, Point, Verdict } from "./types.ts";

/** `"stuck"` means that tiles are left and no move is legal. */
export type GameStatus = "playing" | "stuck" | "won";

/** A tile in a game: what one sprite shows. */
export interface Tile {
  /** Never changes: the index of the tile's cell when the game began, plus `cells.length` if it lay beneath. */
  id: number;
  kind: number;
  cell: number;
  /** Present while the tile is frozen. */
  frozen?: boolean;
  /** The kind beneath it, if there is one. */
  under?: number;
}

/** A tile's journey under gravity, a reshuffle or a rescue, between two indexes into `cells`. */
export interface Slide {
  /** The tile's `id`. */
  tile: number;
  from: number;
  to: number;
}

/** What a UI has to animate after a move, a reshuffle, a rescue, an undo or a redo. */
export interface Change {
  /** The corners of the link to draw. Empty unless a move was played or redone. */
  path: Point[];
  /** The tiles that left the board, with the cells that they left. */
  removed: Tile[];
  /** The tiles that an undo put back. */
  restored: Tile[];
  /** At most one for each tile. They all happen together. */
  slides: Slide[];
  /** Judged after the tiles have fallen. */
  status: GameStatus;
  /** In a game with ice or stacks: the tiles that thawed, with their cells before any slide. */
  thawed?: Tile[];
  /** Likewise, the tiles that came into view from beneath another. */
  uncovered?: Tile[];
  /** The tiles that an undo, a reshuffle or a rescue put under ice, with their new cells. */
  refrozen?: Tile[];
  /** Likewise, the tiles that it put beneath another. */
  covered?: Tile[];
}

export interface GameReshuffleOptions {
  /** From 0 to 1, for the tiles that are left. Default: that of a board from generator 2. */
  difficulty?: number;
}

/** Why a move is illegal. */
export type MoveRefusal =
  "off-board" | "same-cell" | "no-tile" | "different-kinds" | "no-path" | "frozen";

/** A refused move changes nothing. */
export type MoveResult =
  ({ ok: true } & Change) | { ok: false; reason: MoveRefusal; message: string };

export interface Hint {
  /** Whether the position can still be won. Only when it is `"solvable"` is `move` sure to be safe. */
  verdict: Verdict;
  /** Null when there is no legal move. */
  move: Move | null;
}

/** One step of a saved game. */
export interface SavedStep {
  /** A rescue that leaves the occupied cells and the ice as they were is saved as a `reshuffle`. */
  action: "play" | "remove" | "reshuffle" | "rescue";
  /** The two cells of a move or removal; or else the new cell of each tile in order, plus `cells.length` if it lies beneath. */
  cells: number[];
  /** After a rescue, the cells whose tile is frozen, if any are. */
  frozen?: number[];
  /** After a reshuffle or a rescue, moves that clear the board. */
  solution?: Move[];
}

/** A `BoardGame` as plain JSON. */
export interface SavedGame {
  format: "pathloom-game";
  version: 1 | 2;
  /** The board as the game began. */
  board: Board;
  history: SavedStep[];
  /** How many steps at the end of `history` have been undone, and can be redone. */
  undone: number;
  /** The board's `cells` as they stand, against which the history is checked. */
  cells: number[];
}
