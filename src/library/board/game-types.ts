import type * as kernel from "../../kernel/board/game/types.ts";
import type { Board, Move } from "./types.ts";

export type {
  Change,
  GameStatus,
  NewTile,
  SavedStep,
  Slide,
  Tile,
} from "../../kernel/board/game/types.ts";

export interface GameReshuffleOptions {
  /** From 0 to 1, for the tiles that are left. Default: the one that the board was made at. */
  difficulty?: number;
}

export interface SpawnOptions {
  /** Default: 1. */
  pairs?: number;
  /** The kinds to draw from; among partners, each comes with its own. Default: those that the board began with. */
  kinds?: readonly number[];
}

export interface Edit {
  /** The cells whose tile goes, frozen or not. One beneath it comes into view. */
  remove?: readonly number[];
  /** The walls that become empty cells. */
  open?: readonly number[];
  /** New tiles, for cells that are empty by then. */
  add?: readonly kernel.NewTile[];
}

/** The change that a spawn or an edit makes. */
export type EditChange = kernel.Change & Required<Pick<kernel.Change, "added" | "opened">>;

/** Why a move is illegal. */
export type MoveRefusal =
  "off-board" | "same-cell" | "no-tile" | "different-kinds" | "no-path" | "frozen";

/** A refused move changes nothing. */
export type MoveResult =
  ({ ok: true } & kernel.Change) | { ok: false; reason: MoveRefusal; message: string };

export interface Hint extends Omit<kernel.Hint, "move"> {
  /** Null when there is no legal move. */
  move: Move | null;
}

/** A `BoardGame` as plain JSON. */
export interface SavedGame extends Omit<kernel.SavedGame, "board"> {
  /** The board as the game began. */
  board: Board;
}
