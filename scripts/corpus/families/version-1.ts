/** What release 1.0 could be asked. */
import * as boards from "../boards.ts";
import { rampedCampaign } from "../campaigns.ts";
import { type Families, generating } from "../family.ts";
import { lastResortBoard } from "../last-resort.ts";
import { someBoard, someMap } from "../levels.ts";
import * as maps from "../maps.ts";
import { gameSteps, runSteps } from "../play.ts";

export const version = 1;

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

export const families: Families = {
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
  campaigns: { count: 40, draw: generating("generatePack", rampedCampaign) },
};
