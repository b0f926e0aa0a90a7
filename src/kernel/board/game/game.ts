import { copyOfData } from "../../core/data.ts";
import { readOptions } from "../../core/options.ts";
import { indexes } from "../../core/order.ts";
import { Random } from "../../core/random.ts";
import { invalid, Refusal, say } from "../../core/refusal.ts";
import { takeLast } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { asInt, type Value } from "../../prelude/values.ts";
import { boardOf, gridOf, readBoard } from "../options/stored.ts";
import { GAME_RESHUFFLE_OPTIONS, HINT_OPTIONS } from "../options/table.ts";
import { dealAgain, passOnDifficulty } from "../reshuffle.ts";
import { listLegalMoves } from "../rules/legal-pairs.ts";
import { type Pair, pairOf } from "../rules/pair.ts";
import { judgeMove, replay } from "../rules/referee.ts";
import { readBudget } from "../solver/solve.ts";
import type { Board, Move, Point, Verdict } from "../types.ts";
import { type Advice, Advisor } from "./advisor.ts";
import { changeSince } from "./change.ts";
import { isIdle, rescueStep } from "./rescue/rescue.ts";
import {
  areSameCells,
  damagedGame,
  GAME_FORMAT,
  isRearrangement,
  judgeStep,
  readSave,
  refuseStep,
} from "./save.ts";
import { destinationsIn } from "./slots.ts";
import { type Sighting, Table } from "./table.ts";
import type { Change, GameStatus, Hint, SavedGame, SavedStep, Tile } from "./types.ts";

/** A rescue takes a position that this many steps cannot decide to be lost. */
const RESCUE_BUDGET: int = 20_000;

/** What it takes to go back to before a step. */
interface Checkpoint {
  table: Table;
  mark: int;
  plan: Pair[];
}

export function newGame(board: Value): Game | Refusal {
  const start = readBoard(board, []);
  if (start instanceof Refusal) return start;
  return new Game(start);
}

/** The game that `save` was called on, with its undo and redo history. */
export function restoreGame(given: Value): Game | Refusal {
  const saved = readSave(given);
  if (saved instanceof Refusal) return saved;
  const game = new Game(saved.board);
  const refusal = game.retrace(saved);
  if (refusal !== undefined) return refusal;
  return game;
}

function isMove(cells: readonly int[], move: Move): boolean {
  const { a, b } = move;
  return (cells[0] === a && cells[1] === b) || (cells[0] === b && cells[1] === a);
}

/** A board in play: the object that a game's UI drives. A refused step changes nothing. */
export class Game {
  private readonly start: Board;
  /** Every step. Those that have no checkpoint have been undone. */
  private readonly history: SavedStep[] = [];
  private readonly checkpoints: Checkpoint[] = [];
  private table: Table;
  /** Legal pairs from where the table was laid: the last line that was known to win. */
  private plan: Pair[];
  private advisor: Advisor;

  constructor(start: Board) {
    this.start = start;
    this.table = new Table(gridOf(start), indexes(2 * start.cells.length));
    this.plan = replay(this.table.position, start.solution ?? []).pairs;
    this.advisor = new Advisor(this.table.position.opening);
  }

  /** Takes the steps of a save of this game, which has had none. */
  retrace(saved: SavedGame): Refusal | undefined {
    for (const step of saved.history) {
      const refusal = refuseStep(this.table, step, this.history.length);
      if (refusal !== undefined) return refusal;
      this.history.push(step);
      this.advance();
    }
    for (let left = saved.undone; left > 0; left--) this.retreat();
    if (areSameCells(this.table.position.grid().cells, saved.cells)) return undefined;
    return damagedGame(["cells"], say("other-outcome", {}));
  }

  /** A copy of the board as it stands. */
  board(): Board {
    const board = boardOf(this.table.position.grid());
    passOnDifficulty(this.start, board);
    const { names } = this.start;
    if (names !== undefined) board.names = names.slice();
    board.data = copyOfData(this.start.data);
    return board;
  }

  status(): GameStatus {
    return this.table.status();
  }

  /** The tiles in play, in the order of their cells. */
  tiles(): Tile[] {
    return this.table.tiles();
  }

  canUndo(): boolean {
    return this.checkpoints.length > 0;
  }

  canRedo(): boolean {
    return this.checkpoints.length < this.history.length;
  }

  moves(): Move[] {
    return listLegalMoves(this.table.position);
  }

  /**
   * What is left of the board's own solution, or of the last reshuffle's or rescue's; none once the player has
   * left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
   */
  knownSolution(): Move[] {
    let moves: readonly Move[] = this.start.solution ?? [];
    let next = 0;
    for (const step of this.history.slice(0, this.checkpoints.length)) {
      if (isRearrangement(step)) {
        moves = step.solution ?? [];
        next = 0;
      } else if (next < moves.length && isMove(step.cells, moves[next])) next++;
      else next = moves.length;
    }
    return moves.slice(next);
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
    const { position } = this.table;
    const budget = readBudget(HINT_OPTIONS, options);
    if (budget instanceof Refusal) return budget;
    const { verdict, line } = this.consult(budget);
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
    const budget = readBudget(HINT_OPTIONS, options);
    if (budget instanceof Refusal) return budget;
    const pair = judgeMove(this.table.position, a, b);
    if (pair instanceof Refusal) return invalid("not-a-move", { cause: pair.phrase }, []);
    return this.advisor.advise(this.table.line.concat([pair]), this.plan, budget).verdict;
  }

  /** Rearranges the tiles so that the board can be won. The same game gets the same arrangement. */
  reshuffle(given: Value): Change | Refusal {
    const { table, start } = this;
    const options = readOptions(GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options");
    if (options instanceof Refusal) return options;
    if (table.position.roster.size === 0) return this.noChange();
    const random = new Random(start.seed ?? "", `reshuffle/${this.checkpoints.length}`);
    const deal = dealAgain(table.position, start, options, random);
    if (deal instanceof Refusal) return deal;
    const cells = destinationsIn(table.position.grid(), deal.grid, false);
    return this.take({ action: "reshuffle", cells, solution: deal.solution });
  }

  /** Makes a lost position winnable by moving few tiles. If it is not lost, no step is taken. */
  rescue(): Change | Refusal {
    const { table, start } = this;
    if (this.consult(RESCUE_BUDGET).verdict === "solvable") return this.noChange();
    const random = new Random(start.seed ?? "", `rescue/${this.checkpoints.length}`);
    const step = rescueStep(table.position, start, random);
    if (step instanceof Refusal) return step;
    if (!isIdle(step, table.position.grid())) return this.take(step);
    this.plan = table.line.concat(replay(table.position, step.solution ?? []).pairs);
    return this.noChange();
  }

  /** Takes back the last move, removal, reshuffle or rescue, if there is one. */
  undo(): Change | undefined {
    if (!this.canUndo()) return undefined;
    const before = this.table.sightings();
    this.retreat();
    return this.changeFrom(before, []);
  }

  /** Takes the last undone step again, if there is one. */
  redo(): Change | undefined {
    return this.canRedo() ? this.advanceInView() : undefined;
  }

  /** The whole game as plain data, which shares nothing with it. It is never refused. */
  save(): SavedGame | Refusal {
    const saved: SavedGame = {
      format: GAME_FORMAT,
      version: this.start.version,
      board: this.start,
      history: this.history,
      undone: this.history.length - this.checkpoints.length,
      cells: this.table.position.grid().cells.slice(),
    };
    return readSave(saved);
  }

  /** Thinks about the position as it stands, and keeps a line that wins. */
  private consult(budget: float): Advice {
    const advice = this.advisor.advise(this.table.line, this.plan, budget);
    if (advice.verdict === "solvable") this.plan = advice.line;
    return advice;
  }

  private attempt(action: "play" | "remove", a: Value, b: Value): Change | Refusal {
    const pair = judgeStep(this.table, action, a, b);
    if (pair instanceof Refusal) return pair;
    return this.take({ action, cells: [asInt(a), asInt(b)] });
  }

  /** A new step replaces whatever had been undone. */
  private take(step: SavedStep): Change {
    this.history.length = this.checkpoints.length;
    this.history.push(step);
    return this.advanceInView();
  }

  private advanceInView(): Change {
    const step = this.history[this.checkpoints.length];
    let path: Point[] = [];
    if (step.action === "play") path = this.table.position.pathOf(this.pairIn(step));
    const before = this.table.sightings();
    this.advance();
    return this.changeFrom(before, path);
  }

  private noChange(): Change {
    return this.changeFrom(this.table.sightings(), []);
  }

  private changeFrom(before: readonly Sighting[], path: Point[]): Change {
    const hasObstacles = this.start.frozen !== undefined || this.start.under !== undefined;
    return changeSince(before, this.table, path, hasObstacles);
  }

  private advance(): void {
    const { table, plan } = this;
    const step = this.history[this.checkpoints.length];
    this.checkpoints.push({ table, mark: table.position.mark(), plan });
    if (isRearrangement(step)) {
      this.table = table.rearranged(step);
      this.advisor = new Advisor(this.table.position.opening);
      this.plan = replay(this.table.position, step.solution ?? []).pairs;
    } else {
      table.play(this.pairIn(step));
    }
  }

  private retreat(): void {
    const { table, mark, plan } = takeLast(this.checkpoints);
    table.rewind(mark);
    // The advisor's lines hold every step taken, and only a move is one that it may advise.
    const wasMove = this.history[this.checkpoints.length].action === "play";
    if (!wasMove) this.advisor = new Advisor(table.position.opening);
    this.table = table;
    this.plan = plan;
  }

  private pairIn(step: SavedStep): Pair {
    const { position } = this.table;
    return pairOf(position.tileAt(step.cells[0]), position.tileAt(step.cells[1]));
  }
}
