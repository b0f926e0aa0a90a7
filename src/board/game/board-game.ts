import { PathloomError } from "../../core/error.ts";
import { createRandom } from "../../core/random.ts";
import { listMoves } from "../moves.ts";
import { simplestPath } from "../path.ts";
import { type Refusal, refuseMatch, refuseMove, replay } from "../replay.ts";
import { dealAgain } from "../reshuffle.ts";
import { pairOf } from "../roster.ts";
import { parseBoard, storedBoard } from "../schema.ts";
import { parseBudget } from "../solver/solve.ts";
import type { Board, BoardInput, Move, SolveOptions } from "../types.ts";
import { findPlan, type Plan } from "./plan.ts";
import { checkStep, damage, parseSave } from "./save.ts";
import { Table } from "./table.ts";
import type { Change, GameStatus, Hint, MoveResult, SavedGame, SavedStep, Tile } from "./types.ts";

/** Small, because a hint runs on a phone's UI thread. */
const HINT_BUDGET = 2000;

/** What it takes to go back to before a step. */
interface Checkpoint {
  readonly table: Table;
  readonly mark: number;
  readonly plan: Plan;
}

/**
 * A board in play: the object that a game's UI drives.
 *
 * @example
 * const game = new BoardGame(generateBoard({ gravity: "down" }));
 * const result = game.play(first, second);
 * if (result.ok) animate(result.path, result.removed, result.slides);
 */
export class BoardGame {
  private readonly start: Board;
  /** Every step. Those that have no checkpoint have been undone. */
  private readonly history: SavedStep[] = [];
  private readonly checkpoints: Checkpoint[] = [];
  private table: Table;
  private plan: Plan;

  constructor(board: BoardInput) {
    this.start = parseBoard(board);
    this.table = new Table(this.start);
    this.plan = replay(this.table.position, this.start.solution ?? []).pairs;
  }

  /** The game that `save` was called on, with its undo and redo history. */
  static restore(saved: SavedGame): BoardGame {
    const { board, history, undone, cells } = parseSave(saved);
    const game = new BoardGame(board);
    history.forEach((step, index) => {
      checkStep(game.table, step, index);
      game.history.push(step);
      game.advance();
    });
    for (let left = undone; left > 0; left--) game.retreat();
    if (game.table.position.cells().join() === cells.join()) return game;
    throw damage(["cells"], "is not what board and history lead to");
  }

  /** A copy of the board as it stands. */
  get board(): Board {
    return storedBoard({ ...this.table.field(), names: this.start.names?.slice() });
  }

  get status(): GameStatus {
    return this.table.status();
  }

  /** The tiles in play, in the order of their cells. */
  get tiles(): Tile[] {
    return this.table.tiles();
  }

  get canUndo(): boolean {
    return this.checkpoints.length > 0;
  }

  get canRedo(): boolean {
    return this.checkpoints.length < this.history.length;
  }

  moves(): Move[] {
    return listMoves(this.table.field());
  }

  /** Removes the tiles in two cells, if that is legal, and lets the others fall. */
  play(a: number, b: number): MoveResult {
    return this.attempt({ action: "play", cells: [a, b] }, refuseMove(this.table.position, a, b));
  }

  /** As `play`, for a power-up: the two tiles need no path. */
  removePair(a: number, b: number): MoveResult {
    return this.attempt(
      { action: "remove", cells: [a, b] },
      refuseMatch(this.table.position, a, b),
    );
  }

  /** A move that keeps the board winnable; or, when the verdict says none is known, any move. */
  hint(options: SolveOptions = {}): Hint {
    const { position } = this.table;
    const { verdict, pairs } = findPlan(position, this.plan, parseBudget(options, HINT_BUDGET));
    if (verdict !== "solvable") return { verdict, move: this.moves()[0] ?? null };
    this.plan = pairs;
    return { verdict, move: pairs.length === 0 ? null : position.moveOf(pairs[0]) };
  }

  /** Whether the board could not be won after this legal move; undefined if the budget ran out. */
  wouldLose(a: number, b: number, options: SolveOptions = {}): boolean | undefined {
    const { position } = this.table;
    const budget = parseBudget(options, HINT_BUDGET);
    const refusal = refuseMove(position, a, b);
    if (refusal !== undefined) {
      throw new PathloomError("invalid-input", `${refusal.message}: ask about one of moves()`);
    }
    const mark = position.journal.length;
    position.play(pairOf(position.tileAt[a], position.tileAt[b]));
    const { verdict } = findPlan(position, this.plan, budget);
    position.rewind(mark);
    return verdict === "undecided" ? undefined : verdict === "unsolvable";
  }

  /**
   * Rearranges the tiles so that the board can be won. The same game always gets the same
   * arrangement. Where there is none, it throws and changes nothing.
   */
  reshuffle(): Change {
    const { table, start } = this;
    if (table.position.roster.size === 0) return table.changeSince([], []);
    const random = createRandom(start.seed ?? "", `reshuffle/${this.checkpoints.length}`);
    const { cells, solution } = dealAgain(table.field(), start.names, random);
    return this.take({ action: "reshuffle", cells: table.destinationsIn(cells), solution });
  }

  /** Takes back the last move, removal or reshuffle. Null if there is none. */
  undo(): Change | null {
    if (!this.canUndo) return null;
    const before = this.tiles;
    this.retreat();
    return this.table.changeSince(before, []);
  }

  /** Takes the last undone step again. Null if there is none. */
  redo(): Change | null {
    if (!this.canRedo) return null;
    const { action, cells } = this.history[this.checkpoints.length];
    const { field, links } = this.table.position;
    const path = action === "play" ? simplestPath(field, links, cells[0], cells[1]) : null;
    const before = this.tiles;
    this.advance();
    return this.table.changeSince(before, path ?? []);
  }

  /** The whole game as plain JSON data, which shares nothing with it. */
  save(): SavedGame {
    const saved: SavedGame = {
      format: "pathloom-game",
      version: 1,
      board: this.start,
      history: this.history,
      undone: this.history.length - this.checkpoints.length,
      cells: this.table.position.cells(),
    };
    return JSON.parse(JSON.stringify(saved));
  }

  private attempt(step: SavedStep, refusal: Refusal | undefined): MoveResult {
    return refusal === undefined ? { ok: true, ...this.take(step) } : { ok: false, ...refusal };
  }

  /** A new step replaces whatever had been undone. */
  private take(step: SavedStep): Change {
    this.history.length = this.checkpoints.length;
    this.history.push(step);
    return this.redo() as Change;
  }

  private advance(): void {
    const { table, plan } = this;
    const { position } = table;
    const { action, cells, solution = [] } = this.history[this.checkpoints.length];
    this.checkpoints.push({ table, mark: position.journal.length, plan });
    if (action === "reshuffle") {
      this.table = table.rearranged(cells);
      this.plan = replay(this.table.position, solution).pairs;
    } else {
      position.play(pairOf(position.tileAt[cells[0]], position.tileAt[cells[1]]));
    }
  }

  private retreat(): void {
    const { table, mark, plan } = this.checkpoints.pop() as Checkpoint;
    table.position.rewind(mark);
    this.table = table;
    this.plan = plan;
  }
}
