// How well hints and rescues keep a careless player from being stranded.
import { execFileSync } from "node:child_process";
import { BoardGame, generateBoard, solve } from "../dist/esm/index.js";
import { drawing } from "../test/oracles/dice.ts";

const CARELESS_MOVES = 10;
const CALLS_A_MOVE = 60;
const GAMES = 100;

const share = (sorted, fraction) => sorted[Math.floor((sorted.length - 1) * fraction)];
const rising = (values) => values.sort((a, b) => a - b);

function careless(options, seed, mostMoves) {
  const game = new BoardGame(generateBoard({ ...options, seed }));
  const dice = drawing(seed);
  for (let left = mostMoves; left > 0 && game.status === "playing"; left--) {
    const moves = game.moves();
    const { a, b } = moves[dice.whole(0, moves.length - 1)];
    game.play(a, b);
  }
  return game;
}

/** The first `GAMES` careless games that pass a test. */
function games(options, mostMoves, isWanted) {
  const found = [];
  for (let seed = 0; found.length < GAMES; seed++) {
    const game = careless(options, seed, mostMoves);
    if (isWanted(game)) found.push(game);
  }
  return found;
}

function isWonByHints(game) {
  while (game.status === "playing") {
    let hint = game.hint();
    for (let calls = 1; calls < CALLS_A_MOVE && hint.verdict === "undecided"; calls++) {
      hint = game.hint();
    }
    game.play(hint.move.a, hint.move.b);
  }
  return game.status === "won";
}

function hints(options) {
  const isWinnable = (game) => solve(game.board).verdict === "solvable";
  const won = games(options, CARELESS_MOVES, isWinnable).filter(isWonByHints);
  return `hints win ${won.length} of ${GAMES} winnable positions`;
}

function rescues(options) {
  const stuck = games(options, Infinity, (game) => game.status === "stuck");
  const moved = rising(stuck.map((game) => game.rescue().slides.length));
  const others = stuck.filter((game) => game.save().history.at(-1).action === "rescue").length;
  return `a rescue moves ${share(moved, 0.5)} tiles at the median and ${share(moved, 1)} at most; ${others} of ${GAMES} thaw a tile or use another cell`;
}

/** The CPU time of each default hint, in a Node that has no JIT. */
function hintTimes(options) {
  const saves = games(options, CARELESS_MOVES, () => true).map((game) => game.save());
  const program = `
    import { readFileSync } from "node:fs";
    import { BoardGame } from "${new URL("../dist/esm/index.js", import.meta.url)}";
    const times = [];
    for (const saved of JSON.parse(readFileSync(0, "utf8"))) {
      const game = BoardGame.restore(saved);
      for (let calls = 0, verdict = "undecided"; calls < 4 && verdict === "undecided"; calls++) {
        const before = process.cpuUsage();
        ({ verdict } = game.hint());
        const { user, system } = process.cpuUsage(before);
        times.push((user + system) / 1000);
      }
    }
    console.log(JSON.stringify(times));`;
  const flags = ["--jitless", "--no-expose-wasm", "--input-type=module", "--eval", program];
  const printed = execFileSync(process.execPath, flags, { input: JSON.stringify(saves) });
  const times = rising(JSON.parse(String(printed)));
  const [median, high] = [0.5, 0.99].map((fraction) => share(times, fraction).toFixed(1));
  return `a hint without a JIT takes ${median} ms at the median, and 99 in 100 at most ${high} ms`;
}

export function reportPlay(filter) {
  const rows = [
    ...["down", "merge"].flatMap((gravity) => [
      [hints, { gravity }],
      [hints, { gravity, generator: 2 }],
      [hintTimes, { gravity }],
    ]),
    ...["none", "down", "merge"].map((gravity) => [rescues, { gravity }]),
    [rescues, { rows: 8, cols: 10, walls: 16 }],
    [rescues, { walls: 8, ice: 12, stacks: 20, gravitySequence: ["down", "left"] }],
  ];
  for (const [measure, options] of rows) {
    const name = JSON.stringify(options);
    if (filter.test(`${measure.name} ${name}`)) console.log(`${name}: ${measure(options)}`);
  }
}
