import type { Style } from "../formats/style/types.ts";
import type {
  Board,
  BoardGame,
  BoardInput,
  BoardOptions,
  Change,
  Move,
  MoveRefusal,
  PathloomError,
  SavedGame,
  Tile,
} from "../library/board/index.ts";
import type { MapNode, MapOptions, MapRun, RouteMap, SavedRun } from "../library/map/index.ts";

/** What to draw a kind or a room with, in place of Pathloom's own. */
export interface Art extends Partial<Style> {
  /** A picture's URL, in place of `icon` and `text`. */
  image?: string;
}

/** All that is inside a tile or a node. Text stays text, and `undefined` keeps the usual picture. */
export type Content = Node | string | undefined;

/** The `detail` of each event that both elements have. */
export interface LevelEvents {
  "level-ready": null;
  refused: PathloomError;
  /** After any step or undo: the time to save. */
  changed: null;
  /** What the view has just told a screen reader, or null when that has lapsed. */
  announced: string | null;
}

export interface BoardEvents extends LevelEvents {
  matched: Change;
  rejected: MoveRefusal;
  stuck: null;
  won: null;
  /** The player has pressed this cell. Cancel the event, and the cell is not picked. */
  "cell-pressed": number;
}

export interface MapEvents extends LevelEvents {
  "node-chosen": MapNode;
  finished: null;
}

export interface Listenable<Events> {
  addEventListener<Name extends keyof Events>(
    type: Name,
    listener: (event: CustomEvent<Events[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof Events>(
    type: Name,
    listener: (event: CustomEvent<Events[Name]>) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** A call that is refused throws nothing: the view shows the reason, and fires `refused`. */
export interface LevelView<Options, Level, Input, Saved> {
  /** Any options. They win over attributes of the same names. */
  options: Options;
  /** Whether it generates on entering the page, and when its options change. Default: true. */
  autoGenerate: boolean;
  /** Whether it shows buttons of its own. Default: false. */
  controls: boolean;
  /** The level as it began. */
  readonly level: Level | null;
  /** Makes a level in a worker, and shows it. Null if that is refused, or a newer call has won. */
  generate(): Promise<Level | null>;
  /** Starts on a level that is already made. False if it is refused. */
  showLevel(level: Input): boolean;
  /** The level and the play so far, as plain JSON. Null until there is a level. */
  save(): Saved | null;
  /** False if the save is refused. */
  restore(saved: Saved): boolean;
  /** False if there is nothing to take back. */
  undo(): boolean;
}

export interface BoardView extends LevelView<BoardOptions, Board, BoardInput, SavedGame> {
  /** The game on show. Whatever you do to it, such as `spawn` or `redo`, is drawn. */
  readonly game: BoardGame | null;
  /** The cell that was picked first, until a second is. */
  readonly selected: number | null;
  /** Whether a position with no move is mended by itself. Default: true. */
  autoRescue: boolean;
  /** By kind. */
  tileArt: { readonly [kind: number]: Art | undefined };
  renderTile: ((tile: Tile) => Content) | undefined;
  /** As a tap on a cell. */
  pick(cell: number): void;
  /** Marks a move that is known to be safe. Null if it finds none, or the position changes first. */
  hint(): Promise<Move | null>;
  /** False if no arrangement can be won. */
  shuffle(): boolean;
  /** In the viewport, as `getBoundingClientRect` is. Null if there is no such cell. */
  cellRect(cell: number): DOMRect | null;
  /** The cell at a point of the viewport, if there is one. */
  cellAt(x: number, y: number): number | null;
}

export interface MapView extends LevelView<MapOptions, RouteMap, RouteMap, SavedRun> {
  /** The run on show. Whatever you do to it, such as a flight, is drawn. */
  readonly run: MapRun | null;
  /** How many floors ahead can be seen. Default: 0, for no fog. */
  fog: number;
  /** Whether the map is shrunk to fit whole. Default: false. */
  overview: boolean;
  /** Whether the map is drawn with no player on it, and nothing to press. Default: false. */
  preview: boolean;
  /** How many times larger than usual the map is drawn. Default: 1. */
  zoom: number;
  /** By room. */
  roomArt: { readonly [room: string]: Art | undefined };
  renderNode: ((node: MapNode) => Content) | undefined;
  /** As a tap on a node. False unless it is one of the run's choices. */
  choose(id: number): boolean;
  /** In the viewport, as `getBoundingClientRect` is. Null if there is no such node. */
  nodeRect(id: number): DOMRect | null;
}

export type PathloomBoardElement = Listenable<BoardEvents> & HTMLElement & BoardView;
export type PathloomMapElement = Listenable<MapEvents> & HTMLElement & MapView;

declare global {
  interface HTMLElementTagNameMap {
    "pathloom-board": PathloomBoardElement;
    "pathloom-map": PathloomMapElement;
  }
}
