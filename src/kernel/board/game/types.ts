import type { int } from "../../prelude/numbers.ts";
import type { Board, Move, Point, Verdict, Version } from "../types.ts";

/** `stuck` means that tiles are left and no move is legal. */
export type GameStatus = "playing" | "stuck" | "won";

/** A tile in a game: what one sprite shows. */
export interface Tile {
  /**
   * Never changes: the index of the tile's cell when the game began, plus the number of cells if it
   * lay beneath. A tile that is added in play gets one above all that there have been.
   */
  id: int;
  kind: int;
  cell: int;
  /** Present while the tile is frozen. */
  frozen?: boolean;
  /** The kind beneath it, if there is one. */
  under?: int;
}

/** A tile for an edit to add. */
export interface NewTile {
  cell: int;
  kind: int;
}

/** A tile's journey under gravity, a reshuffle or a rescue, between two indexes into `cells`. */
export interface Slide {
  /** The tile's `id`. */
  tile: int;
  from: int;
  to: int;
}

/** What a UI has to animate after a step, an undo or a redo. */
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
  /** After a spawn or an edit, and its undo or redo: the tiles that are new to the board. */
  added?: Tile[];
  /** Likewise, the walls that became empty cells. */
  opened?: int[];
  /** After the undo of a spawn or an edit: the cells that are walls again. */
  closed?: int[];
}

export interface Hint {
  /** Whether the position can still be won. Only when it is `solvable` is `move` sure to be safe. */
  verdict: Verdict;
  /** Absent when there is no legal move. */
  move?: Move;
}

/** One step of a saved game. */
export interface SavedStep {
  /** A rescue that leaves the occupied cells and the ice as they were is saved as a `reshuffle`. */
  action: "play" | "remove" | "reshuffle" | "rescue" | "spawn" | "edit";
  /**
   * The cells whose tiles a move, a removal or an edit took. After a reshuffle or a rescue, the new
   * cell of each tile in order, plus the number of cells if it lies beneath.
   */
  cells: int[];
  /** After a rescue, the cells whose tile is frozen, if any are. */
  frozen?: int[];
  /** The walls that an edit opened. */
  opened?: int[];
  /** The tiles that a spawn or an edit added. */
  added?: Tile[];
  /** After a reshuffle, a rescue or some spawns, moves that clear the board. */
  solution?: Move[];
}

/** A game as plain JSON. */
export interface SavedGame {
  format: "pathloom-game";
  /** 3 if its board is, or it has a `spawn` or `edit` step; else 2 if its board is, or it has a `rescue` step. */
  version: Version;
  /** The board as the game began. */
  board: Board;
  history: SavedStep[];
  /** How many steps at the end of `history` have been undone, and can be redone. */
  undone: int;
  /** The board's `cells` as they stand, against which the history is checked. */
  cells: int[];
  /** The id for the next new tile, once one has been added. */
  nextId?: int;
}
