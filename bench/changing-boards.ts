/** What drawn gravity, shifting and spawns cost, against the plain things that they stand beside. */
import { type Board, BoardGame, type BoardOptions, generateBoard, rate } from "pathloom";
import { rounded, seeds } from "./figures.ts";
import { type Turn, timeRatio, turnOf } from "./interleave.ts";

const ARROWS = [...Array(4).fill("vvvvvv......^^^^^^"), ...Array(4).fill("<<<<<<<<<>>>>>>>>>")];
const SLIDINGS: Record<string, BoardOptions> = {
  drawn: { gravityMap: ARROWS },
  shifting: { gravity: "down", settle: "shift" },
  "drawn and shifting": { gravityMap: ARROWS, settle: "shift" },
};
const SPAWNS: Record<string, BoardOptions> = {
  none: {},
  down: { gravity: "down" },
  merge: { gravity: "merge" },
  ...SLIDINGS,
  "down, left": { gravitySequence: ["down", "left"] },
  "walls, ice, stacks": { walls: 8, ice: 8, stacks: 8 },
};
const BOARDS = 40;

const boardsOf = (options: BoardOptions): Board[] =>
  seeds(BOARDS).map((seed) => generateBoard({ ...options, seed }));

/** The game after a share of its board's solution. */
function played(board: Board, share: number): BoardGame {
  const game = new BoardGame(board);
  const solution = board.solution ?? [];
  for (const { a, b } of solution.slice(0, share * solution.length)) game.play(a, b);
  return game;
}

const WORKS: Record<string, (options: BoardOptions) => Turn> = {
  generate: (options) => turnOf((seed) => generateBoard({ ...options, seed })),
  play: (options) => {
    const boards = boardsOf(options);
    return turnOf((at) => played(boards[at % BOARDS], 1));
  },
  rate: (options) => {
    const boards = boardsOf(options);
    return turnOf((at) => rate(boards[at % BOARDS], { games: 10 }));
  },
};

/** The undo that readies a game for the next call is timed too. */
function spawning(options: BoardOptions): Turn {
  const games = boardsOf(options).map((board) => played(board, 0.5));
  return turnOf((at) => {
    games[at % BOARDS].spawn();
    games[at % BOARDS].undo();
  });
}

export async function measureChangingBoards(filter: RegExp): Promise<void> {
  const rows: Record<string, object> = {};
  const add = async (name: string, work: () => Turn, against: () => Turn, most: number) => {
    if (!filter.test(name)) return;
    rows[name] = { ratio: rounded(await timeRatio(work(), against())), "at most": most };
  };
  for (const [name, options] of Object.entries(SLIDINGS)) {
    for (const [verb, work] of Object.entries(WORKS)) {
      const down = (): Turn => work({ gravity: "down" });
      await add(`${verb}, ${name}, against down`, () => work(options), down, 1.5);
    }
  }
  const plain = (): Turn => WORKS.generate({});
  for (const [name, options] of Object.entries(SPAWNS)) {
    await add(`spawn, ${name}, against a plain board`, () => spawning(options), plain, 5);
  }
  console.table(rows);
}
