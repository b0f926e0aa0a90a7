// The levels that `sizes` times, and the request that it makes of each for every public call.
import {
  type Board,
  BoardGame,
  type BoardOptions,
  generateBoard,
  generateMap,
  type MapOptions,
  MapRun,
  type Move,
  type RouteMap,
  type SavedGame,
  type SavedRun,
} from "pathloom";
import type { Request, Step } from "../test/conformance/protocol.ts";

export interface Subject {
  name: string;
  calls: string[];
  /** Each makes its level, and gives the way to ask for a call by its name. */
  sizes: Record<string, () => (call: string) => Request>;
}

interface BoardScene {
  options: BoardOptions;
  board: Board;
  /** The same tiles with no care for a win. */
  shuffle: Board;
  /** Half played along its solution, of which `move` is next. */
  half: Board;
  move: Move;
  saved: SavedGame;
}

interface MapScene {
  options: MapOptions;
  map: RouteMap;
  /** Half way up. */
  saved: SavedRun;
  next: number;
}

type Calls<Scene> = Record<string, (scene: Scene) => Request>;

const calling = (call: string, ...input: unknown[]): Request => ({ call, input });
const playing = (board: Board, ...steps: Step[]): Request => ({
  ...calling("newGame", board),
  steps,
});
const running = (saved: SavedRun, ...steps: Step[]): Request => ({
  ...calling("restoreRun", saved),
  steps,
});

const BOARD_CALLS: Calls<BoardScene> = {
  generateBoard: ({ options }) => calling("generateBoard", options),
  "at difficulty 0.5": ({ options }) => calling("generateBoard", { ...options, difficulty: 0.5 }),
  planPack: ({ options: { seed, ...board } }) =>
    calling("planPack", { seed, stages: [{ name: "all", levels: 100, board }] }),
  "solve a shuffle": ({ shuffle }) => calling("solve", shuffle),
  "rate by 10 games": ({ board }) => calling("rate", board, { games: 10 }),
  checkBoard: ({ board }) => calling("checkBoard", board),
  listMoves: ({ half }) => calling("listMoves", half),
  findPath: ({ half, move }) => calling("findPath", half, move.a, move.b),
  "reshuffle a board": ({ half }) => calling("reshuffle", half, { seed: 1 }),
  "new game": ({ board }) => calling("newGame", board),
  restore: ({ saved }) => calling("restoreGame", saved),
  save: ({ saved }) => ({ ...calling("restoreGame", saved), steps: [["save"]] }),
  "board and tiles": ({ half }) => playing(half, ["board"], ["tiles"]),
  moves: ({ half }) => playing(half, ["moves"]),
  play: ({ half, move }) => playing(half, ["play", move.a, move.b]),
  "removePair, undo, redo": ({ half, move }) =>
    playing(half, ["removePair", move.a, move.b], ["undo"], ["redo"]),
  "hint on the solution": ({ half }) => playing(half, ["hint"]),
  "hint off it": ({ half }) => playing(half, ["play", ...lastMove(half)], ["hint"]),
  "hint on a shuffle": ({ shuffle }) => playing(shuffle, ["hint"]),
  wouldLose: ({ half }) => playing(half, ["wouldLose", ...lastMove(half)]),
  "rescue a shuffle": ({ shuffle }) => playing(shuffle, ["rescue"]),
  reshuffle: ({ half }) => playing(half, ["reshuffle"]),
  spawn: ({ half }) => playing(half, ["spawn"]),
  "spawn an eighth": ({ half }) => playing(half, ["spawn", { pairs: half.cells.length >> 4 }]),
  edit: ({ half, move }) => playing(half, ["edit", { remove: [move.a, move.b] }]),
};

const MAP_CALLS: Calls<MapScene> = {
  generateMap: ({ options }) => calling("generateMap", options),
  "in rings": ({ options }) =>
    calling("generateMap", { ...options, layout: { orientation: "inward" } }),
  lively: ({ options }) => calling("generateMap", { ...options, preset: "lively" }),
  checkMap: ({ map }) => calling("checkMap", map),
  analyzeMap: ({ map }) => calling("analyzeMap", map),
  bestRoute: ({ map }) => calling("bestRoute", map, { elite: 3, rest: 1 }),
  "new run": ({ map }) => calling("newRun", map),
  restore: ({ saved }) => calling("restoreRun", saved),
  save: ({ saved }) => running(saved, ["save"]),
  "choices, visit, undo": ({ saved, next }) =>
    running(saved, ["choices"], ["visit", next], ["undo"]),
  "reachable and visible": ({ saved }) => running(saved, ["reachable"], ["visible", 3]),
};

function lastMove(board: Board): number[] {
  const [{ a, b }] = new BoardGame(board).moves().slice(-1);
  return [a, b];
}

function boardScene(options: BoardOptions): BoardScene {
  const board = generateBoard(options);
  const solution = [...(board.solution ?? [])];
  const game = new BoardGame(board);
  for (const { a, b } of solution.splice(0, solution.length >> 1)) game.play(a, b);
  const shuffle = generateBoard({ ...options, solvable: false });
  const half = { ...game.board, solution };
  return { options, board, shuffle, half, move: solution[0], saved: game.save() };
}

function mapScene(options: MapOptions): MapScene {
  const map = generateMap(options);
  const run = new MapRun(map);
  for (let floor = 0; floor < map.floors >> 1; floor++) run.visit(run.choices()[0].id);
  return { options, map, saved: run.save(), next: run.choices()[0].id };
}

function subjectOf<Scene>(
  name: string,
  calls: Calls<Scene>,
  sizes: number[][],
  sceneOf: (size: number[]) => Scene,
): Subject {
  const prepare = (size: number[]) => () => {
    const scene = sceneOf(size);
    return (call: string) => calls[call](scene);
  };
  const entries = sizes.map((size) => [size.join(" × "), prepare(size)]);
  return { name, calls: Object.keys(calls), sizes: Object.fromEntries(entries) };
}

// biome-ignore format: a table
const SIDES = [[4, 4], [8, 18], [20, 20], [50, 50], [100, 100]];
// biome-ignore format: a table
const FLOORS_BY_WIDTH = [[3, 3], [15, 6], [100, 6], [500, 6], [500, 64]];

const boards = (name: string, rulesFor: (cells: number) => BoardOptions): Subject =>
  subjectOf(name, BOARD_CALLS, SIDES, ([rows, cols]) =>
    boardScene({ seed: 1, rows, cols, ...rulesFor(rows * cols) }),
  );

export const SUBJECTS: Subject[] = [
  boards("plain", () => ({})),
  boards("down", () => ({ gravity: "down" })),
  boards("sequence", () => ({ gravitySequence: ["down", "left"] })),
  boards("obstacles", (cells) => ({ walls: cells >> 5, ice: cells >> 4, stacks: cells >> 5 })),
  subjectOf("map", MAP_CALLS, FLOORS_BY_WIDTH, ([floors, width]) =>
    mapScene({ seed: 1, floors, width: [width - 2, width] }),
  ),
];
