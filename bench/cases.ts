import { afterMove, legalMoves } from "../test/oracles/board.ts";
import { listRoutes, mapFaults } from "../test/oracles/map.ts";
import { dealByRetrying, rateByPlaying, searchPlainly } from "./baseline.ts";

const POOL = 200;
/** The plain search is cut off here, which flatters it. */
const PLAIN_SEARCH_BUDGET = 2000;

/** Levels to work on, which are made at the first call, so during a warm-up. */
function pool(make) {
  let items: unknown[] | undefined;
  return (index) => {
    items ??= Array.from({ length: POOL }, (_, seed) => make(seed));
    return items[index % POOL];
  };
}

function halfCleared({ generateBoard }, seed) {
  const board = generateBoard({ seed });
  return { ...board.solution.slice(0, 36).reduce(afterMove, board), solution: undefined };
}

function playOut(game, solution) {
  for (const { a, b } of solution) game.play(a, b);
}

function dealing({ generateBoard }, gravity, target) {
  const blank = generateBoard({ seed: 0, gravity, solvable: false });
  return {
    name: `board, gravity ${gravity}`,
    target,
    speedUp: 1,
    run: (seed) => generateBoard({ seed, gravity }),
    baseline: (seed) => dealByRetrying(blank, seed),
  };
}

function solving({ generateBoard, solve }, gravity, target) {
  const board = pool((seed) => generateBoard({ seed, gravity, solvable: false }));
  return {
    name: `solve a shuffle, gravity ${gravity}`,
    target,
    speedUp: 1,
    samples: POOL,
    // The two builds search differently, and either may be lucky on a board.
    turns: POOL,
    run: (index) => solve(board(index)),
    baseline: (index) => searchPlainly(board(index), PLAIN_SEARCH_BUDGET),
  };
}

function tuning({ generateBoard }, name, values, gravity, target) {
  const run = (seed) => generateBoard({ seed, gravity, [name]: values[seed % values.length] });
  return { name: `${name} ${values.join(" ")}, gravity ${gravity}`, target, samples: 45, run };
}

/**
 * `target` is for the median, and `tailTarget` for the 99th percentile, in milliseconds. `speedUp` is
 * how many times faster than release 1.0 a row should be.
 */
export function speedCases(library) {
  const { BoardGame, generateBoard, listMoves, rate, reshuffle } = library;
  const { analyzeMap, checkMap, generateMap, generateSpireMap } = library;
  const half = pool((seed) => halfCleared(library, seed));
  const board = pool((seed) => generateBoard({ seed }));
  const map = pool((seed) => generateMap({ seed, preset: "balanced" }));
  return [
    dealing(library, "none", 0.13),
    dealing(library, "down", 0.35),
    {
      name: "listMoves, half cleared",
      target: 0.006,
      speedUp: 2,
      run: (i) => listMoves(half(i)),
      baseline: (i) => legalMoves(half(i)),
    },
    solving(library, "none", 0.5),
    solving(library, "down", 2),
    {
      name: "rate, 20 games",
      run: (i) => rate(board(i), { games: 20 }),
      baseline: (i) => rateByPlaying(board(i), 20),
    },
    { name: "hint, no solution known", run: (i) => new BoardGame(half(i)).hint() },
    { name: "play a whole game", run: (i) => playOut(new BoardGame(board(i)), board(i).solution) },
    { name: "reshuffle", run: (i) => reshuffle(half(i), { seed: i }) },
    ...["none", "down"].flatMap((gravity) => [
      tuning(library, "difficulty", [0, 0.25, 0.5, 0.75, 1], gravity, 50),
      tuning(library, "difficulty", [1], gravity, 50),
      tuning(
        library,
        "winRate",
        [0.1, 0.3, 0.5, 0.7, 0.9],
        gravity,
        gravity === "none" ? 150 : 600,
      ),
      tuning(library, "winRate", [0.5], gravity, gravity === "none" ? 150 : 600),
    ]),
    { name: "standard map", target: 0.04, speedUp: 1.5, run: (seed) => generateMap({ seed }) },
    // Options that hold a list or an object are planned at every call.
    { name: "standard map, planned anew", run: (seed) => generateMap({ seed, layout: {} }) },
    { name: "Spire map", target: 0.03, speedUp: 1.5, run: (seed) => generateSpireMap({ seed }) },
    {
      name: "balanced map",
      target: 3,
      tailTarget: 50,
      samples: 1000,
      run: (seed) => generateMap({ seed, preset: "balanced" }),
    },
    { name: "checkMap", run: (i) => checkMap(map(i)), baseline: (i) => mapFaults(map(i)) },
    { name: "analyzeMap", run: (i) => analyzeMap(map(i)), baseline: (i) => listRoutes(map(i)) },
  ];
}
