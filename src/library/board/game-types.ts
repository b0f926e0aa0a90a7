import type * as kernel from "../../kernel/board/game/types.ts";
import type { Board, Move } from "./types.ts";

export type {
  Change,
  GameStatus,
  SavedStep,
  Slide,
  Tile,
} from "../../kernel/board/game/types.ts";

export interface GameReshuffleOptions {
  /** From 0 to 1, for the tiles that are left. Default: the one that the board was made at. */
  difficulty?: number;
}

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
