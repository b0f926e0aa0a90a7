/** The families of the corpus: a file each, whose case number `n` is always the same call. */
import { createHash } from "node:crypto";
import type { Call } from "../../test/frozen/corpus.ts";
import { drawing } from "../../test/oracles/dice.ts";
import * as boards from "./boards.ts";
import { lastResortBoard } from "./last-resort.ts";
import * as maps from "./maps.ts";
import { gameSteps, runSteps } from "./play.ts";

/** Draws options until they give a level, and returns it with the short way to name it. */
function made(library, call: string, drawOptions: () => object) {
  for (;;) {
    const options = JSON.parse(JSON.stringify(drawOptions()));
    try {
      return { level: library[call](options), input: { from: [call, options] } };
    } catch (error) {
      if (!(error instanceof library.PathloomError)) throw error;
    }
  }
}

export function someBoard(dice, library, longest = 8) {
  if (dice.chance(0.35)) {
    const level = boards.handMadeBoard(dice);
    return { level, input: level };
  }
  const draw = dice.oneOf([boards.plainBoard, boards.plainBoard, boards.walledBoard]);
  return made(library, "generateBoard", () => draw(dice, longest));
}

export function someMap(dice, library) {
  if (dice.chance(0.15)) return made(library, "generateSpireMap", () => maps.spireMap(dice));
  return made(library, "generateMap", () => maps.presetMap(dice));
}

const generating = (call: string, draw) => (dice) => [call, draw(dice)];

function rating(dice, library) {
  const { whole, oneOf, maybe } = dice;
  const longest = oneOf([6, 8, 8, 16]);
  const games = maybe(longest > 8 ? 1 : 0.9, () => whole(1, longest > 8 ? 5 : 60));
  const seed = maybe(0.5, () => boards.drawSeed(dice));
  return ["rate", someBoard(dice, library, longest).input, { games, seed }];
}

function judging(dice, library) {
  const board = boards.handMadeBoard(dice, 5);
  const move = dice.oneOf(library.listMoves(board)) ?? { a: 0, b: 1 };
  return dice.oneOf([
    ["solve", board],
    ["solve", board],
    ["listMoves", board],
    ["findPath", board, move.b, move.a],
  ]);
}

function routing(dice, library) {
  const { whole, oneOf, maybe } = dice;
  const { level, input } = someMap(dice, library);
  const options = { from: maybe(0.5, () => whole(0, level.nodes.length - 1)) };
  const scores = { elite: whole(-3, 5), monster: whole(-9, 9) / 10, rest: oneOf([0, 1, 0.1]) };
  return oneOf([
    ["analyzeMap", input, options],
    ["bestRoute", input, scores, options],
  ]);
}

function playing(dice, library) {
  const { level, input } = someBoard(dice, library);
  return ["game", input, gameSteps(library, level, dice)];
}

function running(dice, library) {
  const { level, input } = someMap(dice, library);
  return ["run", input, runSteps(library, level, dice)];
}

function reshuffling(dice, library) {
  return ["reshuffle", someBoard(dice, library).input, { seed: boards.drawSeed(dice) }];
}

export const FAMILIES = {
  "board-plain": { count: 400, draw: generating("generateBoard", boards.plainBoard) },
  "board-large": { count: 80, draw: generating("generateBoard", boards.largeBoard) },
  "board-shapes": { count: 300, draw: generating("generateBoard", boards.shapedBoard) },
  "board-walls": { count: 300, draw: generating("generateBoard", boards.walledBoard) },
  "board-mazes": { count: 400, draw: generating("generateBoard", boards.mazeBoard) },
  "board-last-resort": { count: 30, draw: generating("generateBoard", lastResortBoard) },
  "board-difficulty": { count: 250, draw: generating("generateBoard", boards.difficultyBoard) },
  "board-raced": { count: 16, draw: generating("generateBoard", boards.racedBoard) },
  "board-wide-mazes": { count: 20, draw: generating("generateBoard", boards.wideMazeBoard) },
  "board-win-rate": { count: 90, draw: generating("generateBoard", boards.winRateBoard) },
  "map-presets": { count: 300, draw: generating("generateMap", maps.presetMap) },
  "map-layouts": { count: 250, draw: generating("generateMap", maps.laidOutMap) },
  "map-rules": { count: 600, draw: generating("generateMap", maps.ruledMap) },
  "map-crowded": { count: 150, draw: generating("generateMap", maps.crowdedMap) },
  "map-lucky": { count: 20, draw: generating("generateMap", maps.luckyMap) },
  "map-amended": { count: 200, draw: generating("generateMap", maps.amendedMap) },
  "map-tall": { count: 20, draw: generating("generateMap", maps.tallMap) },
  spire: { count: 200, draw: generating("generateSpireMap", maps.spireMap) },
  ratings: { count: 120, draw: rating },
  reshuffles: { count: 120, draw: reshuffling },
  verdicts: { count: 200, draw: judging },
  games: { count: 120, draw: playing },
  routes: { count: 100, draw: routing },
  runs: { count: 40, draw: running },
};

export function drawCall(library, family: string, n: number): Call {
  // The dice of neighbouring seeds begin alike, so the seeds are spread out first.
  const seed = createHash("sha256").update(`${family} ${n}`).digest().readUIntBE(0, 3);
  const [call, ...input] = FAMILIES[family].draw(drawing(seed), library);
  return { call, input: JSON.parse(JSON.stringify(input)) };
}
