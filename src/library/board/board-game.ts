import {
  Game,
  newGame,
  ownBoardFields,
  restoreGame,
  savedBoardFields,
  withBoardFields,
} from "../../kernel/board/index.ts";
import { Refusal } from "../../kernel/core/refusal.ts";
import { withPhrase } from "../voice.ts";
import type {
  Change,
  Edit,
  EditChange,
  GameReshuffleOptions,
  GameStatus,
  Hint,
  MoveRefusal,
  MoveResult,
  SavedGame,
  SpawnOptions,
  Tile,
} from "./game-types.ts";
import { copyOwnFields, type OwnFields, withOwnFields } from "./own-fields.ts";
import { publicBoard } from "./stored.ts";
import type { Board, BoardInput, Move, SolveOptions } from "./types.ts";
import { voice } from "./voice.ts";

/**
 * A board in play: the object that a game's UI drives.
 *
 * @example
 * const game = new BoardGame(generateBoard({ gravity: "down" }));
 * const result = game.play(first, second);
 * if (result.ok) animate(result.path, result.removed, result.slides);
 */
export class BoardGame {
  private readonly game: Game;
  private own: OwnFields;

  constructor(board: BoardInput) {
    // `restore` passes a game that is already under way.
    this.game = board instanceof Game ? board : voice.answer(newGame(board));
    this.own = board instanceof Game ? {} : copyOwnFields(ownBoardFields(board));
  }

  /** The game that `save` was called on, with its undo and redo history. */
  static restore(saved: SavedGame): BoardGame {
    const restored = new BoardGame(voice.answer(restoreGame(saved)) as unknown as BoardInput);
    restored.own = voice.answer(savedBoardFields(saved));
    return restored;
  }

  /** A copy of the board as it stands, with the game's own fields. */
  get board(): Board {
    return withOwnFields(publicBoard(this.game.board()), this.own);
  }

  get status(): GameStatus {
    return this.game.status();
  }

  /** The tiles in play, in the order of their cells. */
  get tiles(): Tile[] {
    return this.game.tiles();
  }

  get canUndo(): boolean {
    return this.game.canUndo();
  }

  get canRedo(): boolean {
    return this.game.canRedo();
  }

  moves(): Move[] {
    return this.game.moves();
  }

  /** Removes the tiles in two cells, if that is legal, and lets the others fall. */
  play(a: number, b: number): MoveResult {
    return moveResult(this.game.play(a, b));
  }

  /** As `play`, for a power-up: the two tiles need no path. */
  removePair(a: number, b: number): MoveResult {
    return moveResult(this.game.removePair(a, b));
  }

  /**
   * A move that keeps the board winnable; or, while the verdict is `"undecided"`, the most promising.
   * The next call about the same position goes on with the search, so a small `budget` spreads it
   * over frames.
   */
  hint(options?: SolveOptions): Hint {
    const { verdict, move = null } = voice.answer(this.game.hint(options));
    return { verdict, move };
  }

  /**
   * Whether the board could not be won after this legal move. It is undefined if the budget ran out,
   * and then the next call goes on with the search.
   */
  wouldLose(a: number, b: number, options?: SolveOptions): boolean | undefined {
    const verdict = voice.answer(this.game.verdictAfter(a, b, options));
    return verdict === "undecided" ? undefined : verdict === "unsolvable";
  }

  /**
   * Rearranges the tiles so that the board can be won. The same game always gets the same
   * arrangement, at the board's own difficulty unless it is given another. Tiles that walls or ice
   * strand are moved as a rescue moves them, so it never fails in a game that could be won at its start.
   */
  reshuffle(options?: GameReshuffleOptions): Change {
    // A game may make this a button's handler, and then it is passed an event.
    return voice.answer(this.game.reshuffle({ difficulty: options?.difficulty }));
  }

  /**
   * Makes a lost position winnable by moving few tiles, usually two. It moves none if a short search
   * finds a way to win, and it never fails in a game that could be won at its start.
   */
  rescue(): Change {
    return voice.answer(this.game.rescue());
  }

  /**
   * Adds pairs to empty cells, so that a position that could be won still can. It is seeded from the
   * game. With too few empty cells it throws `no-room`, and changes nothing.
   */
  spawn(options?: SpawnOptions): EditChange {
    return voice.answer(this.game.spawn(options)) as EditChange;
  }

  /**
   * For bombs and walls that break: removes tiles, opens walls and adds tiles, in that order, as one
   * step. It throws if a kind would be left odd, and it promises no win.
   */
  edit(edit: Edit): EditChange {
    return voice.answer(this.game.edit(edit)) as EditChange;
  }

  /** Takes back the last step. Null if there is none. */
  undo(): Change | null {
    return this.game.undo() ?? null;
  }

  /** Takes the last undone step again. Null if there is none. */
  redo(): Change | null {
    return this.game.redo() ?? null;
  }

  /**
   * The whole game as plain JSON data, which shares nothing with it. A field of the board's that JSON
   * cannot hold is refused by its path.
   */
  save(): SavedGame {
    const saved = voice.answer(this.game.save());
    const whole = withBoardFields({ ...saved, board: publicBoard(saved.board) }, this.own);
    return voice.answer(whole) as unknown as SavedGame;
  }
}

function moveResult(outcome: Change | Refusal): MoveResult {
  if (!(outcome instanceof Refusal)) return { ok: true, ...outcome };
  const { phrase } = outcome;
  const reason = phrase.reason as MoveRefusal;
  return withPhrase({ ok: false, reason, message: voice.word(phrase) }, phrase);
}
