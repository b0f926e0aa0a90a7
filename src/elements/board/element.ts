import { type CSSResultGroup, html, type PropertyDeclarations } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { BOARD_OPTIONS } from "../../kernel/board/options/table.ts";
import type { Schema } from "../../kernel/core/schema.ts";
import {
  type Board,
  BoardGame,
  type BoardInput,
  type BoardOptions,
  type Change,
  type Move,
  type MoveRefusal,
  type MoveResult,
  type SavedGame,
} from "../../library/board/index.ts";
import { FLAG } from "../attributes.ts";
import { lastResult } from "../last-result.ts";
import { LevelElement, type Scene } from "../level-element.ts";
import { FRAME_STYLES } from "../styles.ts";
import type { BoardEvents, BoardView } from "../types.ts";
import { watch } from "../watch.ts";
import { cellSizeIn, naturalHeight, proportionsOf } from "./geometry.ts";
import { nameCell, type TileLooks, tileLooks } from "./looks.ts";
import { type Position, positionAfter, positionOf, SETTLED_MS } from "./position.ts";
import { searchForHint } from "./search.ts";
import { BOARD_STYLES } from "./styles.ts";
import { drawTable, type Marks } from "./table.ts";

/** The members of a game that change it. */
const STEPS = [
  "play",
  "removePair",
  "reshuffle",
  "rescue",
  "spawn",
  "edit",
  "undo",
  "redo",
] as const;
const ARROW_KEYS: Record<string, [rows: number, cols: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Play {
  game: BoardGame;
  level: Board;
  position: Position;
}

export class BoardElement
  extends LevelElement<BoardOptions, Board, BoardEvents>
  implements BoardView
{
  static override styles: CSSResultGroup = [FRAME_STYLES, BOARD_STYLES];
  static override properties: PropertyDeclarations = {
    autoRescue: { attribute: "auto-rescue", converter: FLAG },
    tileArt: { attribute: false },
    renderTile: { attribute: false },
    marks: { state: true },
    cursor: { state: true },
  };
  protected static override kind = "board" as const;
  protected static override table: Schema = BOARD_OPTIONS;

  autoRescue = true;
  tileArt: BoardView["tileArt"] = {};
  renderTile: BoardView["renderTile"] = undefined;
  private play: Play | undefined;
  private marks: Marks = {};
  private cursor = 0;
  /** Aborted as soon as the position is left, which ends any work on it. */
  private stay = new AbortController();
  private readonly looks = lastResult(tileLooks);
  private readonly proportions = lastResult(proportionsOf);

  get game(): BoardGame | null {
    return this.play?.game ?? null;
  }

  get level(): Board | null {
    return this.play?.level ?? null;
  }

  get selected(): number | null {
    return this.marks.selected ?? null;
  }

  showLevel(level: BoardInput): boolean {
    return this.begin(() => new BoardGame(level));
  }

  restore(saved: SavedGame): boolean {
    return this.begin(() => BoardGame.restore(saved));
  }

  save(): SavedGame | null {
    return this.game?.save() ?? null;
  }

  pick(cell: number): void {
    if (this.play === undefined) return;
    const { game, position } = this.play;
    const { selected, hinted } = this.marks;
    const tile = position.tiles.find((each) => each.cell === cell);
    if (position.board.cells[cell] === undefined) this.reject("off-board", this.marks);
    else if (tile?.frozen) this.reject("frozen", { ...this.marks, rejected: [cell] });
    else if (tile === undefined || cell === selected) this.mark({ hinted });
    else if (selected === undefined) this.mark({ hinted, selected: cell });
    else {
      const result = game.play(selected, cell);
      if (result.ok) return;
      // A tile of another kind is only a change of mind.
      const rejected = result.reason === "no-path" ? [selected, cell] : [];
      this.reject(result.reason, { hinted, selected: cell, rejected });
    }
  }

  async hint(): Promise<Move | null> {
    if (this.play === undefined || this.play.game.status === "won") return null;
    const { game, level, position } = this.play;
    const { words } = this;
    const { signal } = this.stay;
    const hint = await searchForHint(game, signal, () => this.say(words.searching, true));
    if (hint === undefined || signal.aborted) return null;
    const { verdict, move } = hint;
    if (verdict === "unsolvable") {
      this.say(words.lost, true);
      this.emit("stuck");
      return !signal.aborted && this.rescue() ? this.hint() : null;
    }
    if (verdict === "undecided" || move === null) {
      this.say(words.noHint, true);
      return null;
    }
    const hinted = [move.a, move.b];
    const [a, b] = hinted.map((cell) =>
      nameCell(words, level, cell, this.lookOf(level)(position.board.cells[cell]).label),
    );
    this.mark({ hinted });
    this.say(words.hinted(a, b));
    return move;
  }

  undo(): boolean {
    const { game } = this;
    if (!game?.undo()) return false;
    // A dead end would only be rescued again, so the move that led to it goes too.
    while (this.autoRescue && game.status === "stuck" && game.canUndo) game.undo();
    return true;
  }

  shuffle(): boolean {
    const { game } = this;
    return game !== null && game.status !== "won" && this.attempt(() => game.reshuffle());
  }

  cellRect(cell: number): DOMRect | null {
    const [whole, board] = [this.cellsRect(), this.play?.level];
    if (!whole || board?.cells[cell] === undefined) return null;
    const [width, height] = [whole.width / board.cols, whole.height / board.rows];
    const [row, col] = [Math.floor(cell / board.cols), cell % board.cols];
    return new DOMRect(whole.x + col * width, whole.y + row * height, width, height);
  }

  cellAt(x: number, y: number): number | null {
    const cell = this.shadowRoot?.elementFromPoint(x, y)?.getAttribute("data-cell");
    return cell ? Number(cell) : null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leave();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.game?.status === "stuck") this.rescueSoon();
  }

  protected scene(): Scene | undefined {
    if (this.play === undefined) return undefined;
    const { game, level, position } = this.play;
    const { words, viewport, renderTile } = this;
    const lookOf = this.lookOf(level);
    const proportions = this.proportions(level, lookOf);
    const size = cellSizeIn(viewport, level, proportions);
    const left = position.tilesLeft;
    const table = {
      ...position,
      ...this.marks,
      ...{ size, viewport, lookOf, words, renderTile },
      cursor: Math.min(this.cursor, level.cells.length - 1),
      onPress: (cell: number) => this.press(cell),
      onKey: (event: KeyboardEvent) => this.steer(event, level),
    };
    this.toggleAttribute("data-scrolls", size.scrolls);
    return {
      name: words.board,
      height: naturalHeight(level, proportions),
      // New elements for a new size, so that tiles slide only in play.
      content:
        viewport.width > 0
          ? keyed(`${size.height} ${level.cols} ${level.seed}`, drawTable(table))
          : undefined,
      controls: html`${this.button(words.hint, () => this.hint(), left === 0)}
        ${this.button(words.undo, () => this.undo(), !game.canUndo)}
        ${this.button(words.shuffle, () => this.shuffle(), left === 0)}
        <span>${words.left(left)}</span>`,
      ending: left === 0 ? words.won : undefined,
    };
  }

  private lookOf(level: Board): TileLooks {
    return this.looks(level.names, level.match, this.tileArt, this.language);
  }

  private cellsRect(): DOMRect | undefined {
    this.draw();
    return this.renderRoot?.querySelector(".tiles")?.getBoundingClientRect();
  }

  private cellButton(cell: number): HTMLElement | null | undefined {
    this.draw();
    return this.renderRoot?.querySelector(`[data-cell="${cell}"]`);
  }

  private begin(start: () => BoardGame): boolean {
    let game: BoardGame | undefined;
    const isOpen = this.open(() => {
      const begun = start();
      watch(
        begun,
        STEPS,
        (step, result) =>
          this.game === begun && this.follow(step, result as MoveResult | Change | null),
      );
      this.play = { game: begun, level: begun.save().board, position: positionOf(begun) };
      this.leave();
      game = begun;
    });
    if (game === this.game && game.status === "stuck") this.meetDeadEnd();
    return isOpen;
  }

  private leave(): void {
    this.stay.abort();
    this.stay = new AbortController();
    this.marks = {};
  }

  /** Shows a step that the game has taken, whoever asked for it. */
  private follow(step: (typeof STEPS)[number], change: MoveResult | Change | null): void {
    if (this.play === undefined || change === null || !("slides" in change)) return;
    const { play, words } = this;
    play.position = positionAfter(play.position, change, play.game);
    this.leave();
    this.say(change.status === "won" ? words.won : words.left(play.position.tilesLeft));
    const { signal } = this.stay;
    this.emit("changed");
    if (step === "play" || step === "removePair") this.emit("matched", change);
    // A listener may have taken another step, such as a spawn.
    if (signal.aborted) return;
    if (change.status === "won") this.emit("won");
    if (change.status === "stuck" && step !== "undo") this.meetDeadEnd();
  }

  private meetDeadEnd(): void {
    this.say(this.words.stuck, true);
    this.rescueSoon();
    this.emit("stuck");
  }

  /** Waits for the last move to be seen, and for a listener to choose another way out. */
  private rescueSoon(): void {
    const { signal } = this.stay;
    setTimeout(() => signal.aborted || this.rescue(), SETTLED_MS);
  }

  private rescue(): boolean {
    if (!this.autoRescue || !this.attempt(() => this.game?.rescue())) return false;
    this.say(this.words.rescued, true);
    return true;
  }

  private mark(marks: Marks): void {
    this.marks = marks;
    this.say(undefined);
    // Both hinted tiles if they fit, and otherwise the one to pick next.
    for (const cell of (marks.hinted ?? []).filter((each) => each !== marks.selected).reverse()) {
      this.cellButton(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  private reject(reason: MoveRefusal, marks: Marks): void {
    // Drawn without the last shake, so that the same tile can shake again.
    this.marks = { ...marks, rejected: [] };
    this.cellsRect();
    this.marks = marks;
    this.say(this.words.rejected[reason], true);
    this.emit("rejected", reason);
  }

  private press(cell: number): void {
    this.cursor = cell;
    if (this.emit("cell-pressed", cell)) this.pick(cell);
  }

  private steer(event: KeyboardEvent, { rows, cols }: Board): void {
    if (event.key === "Escape") this.mark({});
    const step = ARROW_KEYS[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = Number((event.target as HTMLElement).dataset.cell);
    const [row, col] = [Math.floor(from / cols) + step[0], (from % cols) + step[1]];
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    this.cursor = row * cols + col;
    this.cellButton(this.cursor)?.focus();
  }
}
