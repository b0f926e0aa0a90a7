import { copyOfData } from "../../core/data.ts";
import { readOptions } from "../../core/options.ts";
import { Random } from "../../core/random.ts";
import { invalid, Refusal } from "../../core/refusal.ts";
import type { int } from "../../prelude/numbers.ts";
import { asInt, type Value } from "../../prelude/values.ts";
import { boardOf, readBoard } from "../options/stored.ts";
import { GAME_RESHUFFLE_OPTIONS } from "../options/table.ts";
import { passOnDifficulty } from "../reshuffle.ts";
import { listLegalMoves } from "../rules/legal-pairs.ts";
import { judgeMove, replay } from "../rules/referee.ts";
import { readBudget } from "../solver/solve.ts";
import type { Board, Move, Point, Verdict } from "../types.ts";
import { ADVICE_OPTIONS, HINT_BUDGET } from "./advisor.ts";
import { asEdit, asUndoneEdit, changeSince } from "./change.ts";
import { isEmptyEdit, readEdit, refuseEdit, refuseOddEdit } from "./edit.ts";
import { Rearranging } from "./rearranging.ts";
import { isIdle } from "./rescue/rescue.ts";
import { retrace } from "./retrace.ts";
import { GAME_FORMAT, readSave } from "./save.ts";
import type { Sighting } from "./sightings.ts";
import { spawnStep } from "./spawn.ts";
import { isEdit, isMove, judgeStep } from "./steps.ts";
import { Timeline } from "./timeline.ts";
import type { Change, GameStatus, Hint, SavedGame, SavedStep, Tile } from "./types.ts";

export function newGame(board: Value): Game | Refusal {
  const start = readBoard(board, []);
  if (start instanceof Refusal) return start;
  return new Game(start, new Timeline(start));
}

/** The game that `save` was called on, with its undo and redo history. */
export function restoreGame(given: Value): Game | Refusal {
  const saved = readSave(given);
  if (saved instanceof Refusal) return saved;
  const timeline = new Timeline(saved.board);
  const refusal = retrace(timeline, saved);
  if (refusal !== undefined) return refusal;
  return new Game(saved.board, timeline);
}

/** A board in play: the object that a game's UI drives. A refused step changes nothing. */
export class Game {
  private readonly start: Board;
  private readonly timeline: Timeline;

  constructor(start: Board, timeline: Timeline) {
    this.start = start;
    this.timeline = timeline;
  }

  /** A copy of the board as it stands. */
  board(): Board {
    const board = boardOf(this.timeline.table.position.grid());
    passOnDifficulty(this.start, board);
    const { names } = this.start;
    if (names !== undefined) board.names = names.slice();
    board.data = copyOfData(this.start.data);
    return board;
  }

  status(): GameStatus {
    return this.timeline.table.status();
  }

  /** The tiles in play, in the order of their cells. */
  tiles(): Tile[] {
    return this.timeline.table.tiles();
  }

  canUndo(): boolean {
    return this.timeline.taken() > 0;
  }

  canRedo(): boolean {
    return this.timeline.taken() < this.timeline.steps.length;
  }

  moves(): Move[] {
    return listLegalMoves(this.timeline.table.position);
  }

  /**
   * What is left of the board's own solution, or of the one that a later step gave; none once the
   * player has left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
   */
  knownSolution(): Move[] {
    return this.timeline.table.solutionLeft();
  }

  /** Removes the tiles in two cells, if that is legal, and lets the others fall. */
  play(a: Value, b: Value): Change | Refusal {
    return this.attempt("play", a, b);
  }

  /** As `play`, for a power-up: the two tiles need no path. */
  removePair(a: Value, b: Value): Change | Refusal {
    return this.attempt("remove", a, b);
  }

  /**
   * A move that keeps the board winnable; or, while the verdict is `undecided`, the most promising.
   * Asked again about the same position, it goes on with its search.
   */
  hint(options: Value): Hint | Refusal {
    const { position } = this.timeline.table;
    const budget = readBudget(ADVICE_OPTIONS, options);
    if (budget instanceof Refusal) return budget;
    const { verdict, line } = this.timeline.consult(budget);
    const hint: Hint = { verdict };
    if (line.length > position.mark()) {
      hint.move = position.moveOf(line[position.mark()]);
    } else {
      const moves = this.moves();
      if (moves.length > 0) hint.move = moves[0];
    }
    return hint;
  }

  /** Whether the board could be won after this legal move. A face's `wouldLose` asks this. */
  verdictAfter(a: Value, b: Value, options: Value): Verdict | Refusal {
    const budget = readBudget(ADVICE_OPTIONS, options);
    if (budget instanceof Refusal) return budget;
    const pair = judgeMove(this.timeline.table.position, a, b);
    if (pair instanceof Refusal) return invalid("not-a-move", { cause: pair.phrase }, []);
    return this.timeline.consultAfter(pair, budget).verdict;
  }

  /** Rearranges the tiles so that the board can be won. The same game gets the same arrangement. */
  reshuffle(given: Value): Change | Refusal {
    const reshuffling = this.reshuffling(given);
    if (reshuffling instanceof Refusal) return reshuffling;
    if (this.timeline.table.position.roster.size === 0) return this.noChange();
    const step = reshuffling.workOut();
    if (step instanceof Refusal) return step;
    return this.take(step);
  }

  /** The slow part of `reshuffle`, which Godot's board view gives to a thread. */
  reshuffling(given: Value): Rearranging | Refusal {
    const options = readOptions(GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options");
    if (options instanceof Refusal) return options;
    const grid = this.timeline.table.position.grid();
    return new Rearranging(grid, this.start, options, this.randomFor("reshuffle"));
  }

  /** Takes a step that was worked out for this very position. It is not judged. */
  take(step: SavedStep): Change {
    this.timeline.append(step);
    return this.advance();
  }

  /** Makes a lost position winnable by moving few tiles. If a hint finds a win, no step is taken. */
  rescue(): Change | Refusal {
    const { timeline } = this;
    const { position, line } = timeline.table;
    if (timeline.consult(HINT_BUDGET).verdict === "solvable") return this.noChange();
    const step = this.rescuing().workOut();
    if (step instanceof Refusal) return step;
    if (!isIdle(step, position.grid())) return this.take(step);
    timeline.plan = line.concat(replay(position, step.solution ?? []).pairs);
    return this.noChange();
  }

  /** The slow part of `rescue`, for a position that is known to be lost. */
  rescuing(): Rearranging {
    const grid = this.timeline.table.position.grid();
    return new Rearranging(grid, this.start, undefined, this.randomFor("rescue"));
  }

  /** Adds pairs to empty cells. A position that could be won still can. */
  spawn(options: Value): Change | Refusal {
    const step = spawnStep(this.timeline, this.start, options, this.randomFor("spawn"));
    if (step instanceof Refusal) return step;
    return this.take(step);
  }

  /** Removes tiles, opens walls and adds tiles, in that order, as one step. It promises no win. */
  edit(given: Value): Change | Refusal {
    const step = readEdit(given, this.timeline.nextId);
    if (step instanceof Refusal) return step;
    if (isEmptyEdit(step)) return asEdit(this.noChange(), step);
    const grid = this.timeline.table.position.grid();
    const refusal = refuseEdit(grid, step) ?? refuseOddEdit(grid, step, this.start.names ?? []);
    if (refusal !== undefined) return refusal;
    return this.take(step);
  }

  /** Takes back the last step, if there is one. */
  undo(): Change | undefined {
    if (!this.canUndo()) return undefined;
    const { timeline } = this;
    const { table } = timeline;
    const step = timeline.steps[timeline.taken() - 1];
    const cells = isMove(step) ? table.cellsDisturbedBy(step) : table.everyCell();
    const before = table.sightings(cells);
    timeline.retreat();
    const change = this.changeFrom(before, cells, []);
    return isEdit(step) ? asUndoneEdit(change, step) : change;
  }

  /** Takes the last undone step again, if there is one. */
  redo(): Change | undefined {
    return this.canRedo() ? this.advance() : undefined;
  }

  /** The whole game as plain data, which shares nothing with it. It is never refused. */
  save(): SavedGame | Refusal {
    const { start, timeline } = this;
    const saved: SavedGame = {
      format: GAME_FORMAT,
      version: start.version,
      board: start,
      history: timeline.steps,
      undone: timeline.steps.length - timeline.taken(),
      cells: timeline.table.position.grid().cells.slice(),
    };
    if (timeline.nextId > 2 * start.cells.length) saved.nextId = timeline.nextId;
    return readSave(saved);
  }

  /** The same seed and the same number of steps give the same draws. */
  private randomFor(action: string): Random {
    return new Random(this.start.seed ?? "", `${action}/${this.timeline.taken()}`);
  }

  private attempt(action: "play" | "remove", a: Value, b: Value): Change | Refusal {
    const pair = judgeStep(this.timeline.table.position, action, a, b);
    if (pair instanceof Refusal) return pair;
    return this.take({ action, cells: [asInt(a), asInt(b)] });
  }

  private advance(): Change {
    const { timeline } = this;
    const { table } = timeline;
    const step = timeline.steps[timeline.taken()];
    let path: Point[] = [];
    if (step.action === "play") path = table.position.pathOf(table.pairIn(step));
    const cells = isMove(step) ? table.cellsToBeDisturbedBy(step) : table.everyCell();
    const before = table.sightings(cells);
    timeline.advance();
    const change = this.changeFrom(before, cells, path);
    return isEdit(step) ? asEdit(change, step) : change;
  }

  private noChange(): Change {
    return this.changeFrom([], [], []);
  }

  private changeFrom(before: readonly Sighting[], cells: readonly int[], path: Point[]): Change {
    const hasObstacles = this.start.frozen !== undefined || this.start.under !== undefined;
    return changeSince(before, cells, this.timeline.table, path, hasObstacles);
  }
}
