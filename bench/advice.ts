/** How well hints and rescues keep a careless player from being stranded. */
import { BoardGame, type BoardOptions, generateBoard, solve } from "pathloom";
import { dice } from "../test/oracles/dice.ts";
import { quantile } from "./figures.ts";

const CARELESS_MOVES = 10;
const GAMES = 100;
const REQUESTS: BoardOptions[] = [
  {},
  { gravity: "down" },
  { gravity: "merge" },
  { rows: 8, cols: 10, walls: 16 },
  { walls: 8, ice: 12, stacks: 20, gravitySequence: ["down", "left"] },
];

function careless(options: BoardOptions, seed: number, mostMoves: number): BoardGame {
  const game = new BoardGame(generateBoard({ ...options, seed }));
  const random = dice(seed);
  for (let left = mostMoves; left > 0 && game.status === "playing"; left--) {
    const moves = game.moves();
    const { a, b } = moves[Math.floor(random() * moves.length)];
    game.play(a, b);
  }
  return game;
}

/** The first `GAMES` careless games that pass a test. */
function games(
  options: BoardOptions,
  mostMoves: number,
  isWanted: (game: BoardGame) => boolean,
): BoardGame[] {
  const found: BoardGame[] = [];
  for (let seed = 0; found.length < GAMES; seed++) {
    const game = careless(options, seed, mostMoves);
    if (isWanted(game)) found.push(game);
  }
  return found;
}

function isWonByHints(game: BoardGame): boolean {
  for (let { move } = game.hint(); move; { move } = game.hint()) game.play(move.a, move.b);
  return game.status === "won";
}

export function measureAdvice(filter: RegExp): void {
  const rows: Record<string, object> = {};
  for (const options of REQUESTS) {
    const name = JSON.stringify(options);
    if (!filter.test(name)) continue;
    const isWinnable = (game: BoardGame): boolean => solve(game.board).verdict === "solvable";
    const won = games(options, CARELESS_MOVES, isWinnable).filter(isWonByHints).length;
    const stuck = games(options, Infinity, (game) => game.status === "stuck");
    const moved = stuck.map((game) => game.rescue().slides.length);
    rows[name] = {
      "won by hints": `${won} of ${GAMES}`,
      "tiles that a rescue moves, median": quantile(moved, 0.5),
      most: quantile(moved, 1),
    };
  }
  console.table(rows);
}
