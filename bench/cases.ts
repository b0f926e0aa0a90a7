import type * as pathloom from "pathloom";
import type { Board, BoardOptions, MapOptions } from "pathloom";
import { seeds } from "./figures.ts";

/** One call. Each gets the next index, so that no two in a row see the same level. */
export type Work = (index: number) => unknown;

const POOL = 200;
/** Holds another build to the same levels. */
const PIN = { generator: 2 } as const;

/** Levels to work on, which are made at the first call, so during a warm-up. */
function pool<Item>(make: (seed: number) => Item): (index: number) => Item {
  let items: Item[] | undefined;
  return (index) => {
    items ??= seeds(POOL).map(make);
    return items[index % POOL];
  };
}

/** @param library This build or another. */
export function speedCases(library: typeof pathloom): Record<string, Work> {
  const { BoardGame, listMoves, rate, reshuffle, solve } = library;
  const { analyzeMap, checkMap, generateSpireMap } = library;
  const boardOf = (options: BoardOptions) => (seed: number) =>
    library.generateBoard({ ...PIN, ...options, seed });
  const mapOf = (options: MapOptions) => (seed: number) =>
    library.generateMap({ ...PIN, ...options, seed });
  function afterMoves(level: Board, count?: number): Board {
    const game = new BoardGame(level);
    for (const { a, b } of level.solution?.slice(0, count) ?? []) game.play(a, b);
    return { ...game.board, solution: undefined };
  }
  const board = pool(boardOf({}));
  const half = pool((seed) => afterMoves(board(seed), 36));
  const shuffle = pool(boardOf({ solvable: false }));
  const falling = pool(boardOf({ solvable: false, gravity: "down" }));
  const map = pool(mapOf({ preset: "balanced" }));
  return {
    "board 8 × 18": boardOf({}),
    "board 12 × 12": boardOf({ rows: 12, cols: 12 }),
    "board 10 × 6": boardOf({ rows: 10, cols: 6 }),
    "board 100 × 100": boardOf({ rows: 100, cols: 100 }),
    "board, down": boardOf({ gravity: "down" }),
    "board, obstacles": boardOf({ walls: 8, ice: 12, stacks: 20 }),
    "difficulty 0.6": boardOf({ difficulty: 0.6 }),
    "difficulty 0.6, down": boardOf({ difficulty: 0.6, gravity: "down" }),
    "difficulty 0.6, merge": boardOf({ difficulty: 0.6, gravity: "merge" }),
    "winRate 0.5": boardOf({ winRate: 0.5 }),
    listMoves: (index) => listMoves(half(index)),
    "solve a shuffle": (index) => solve(shuffle(index)),
    "solve a shuffle, down": (index) => solve(falling(index)),
    "rate, 20 games": (index) => rate(board(index), { games: 20 }),
    "hint, no solution known": (index) => new BoardGame(half(index)).hint(),
    "play a whole game": (index) => afterMoves(board(index)),
    reshuffle: (index) => reshuffle(half(index), { seed: index }),
    "standard map": mapOf({}),
    "standard map, options with an object": mapOf({ layout: {} }),
    "standard map, 500 floors of 64": mapOf({ floors: 500, width: 64 }),
    "balanced map": mapOf({ preset: "balanced" }),
    "risky map": mapOf({ preset: "risky" }),
    "Spire map": (seed) => generateSpireMap({ seed }),
    checkMap: (index) => checkMap(map(index)),
    analyzeMap: (index) => analyzeMap(map(index)),
  };
}
