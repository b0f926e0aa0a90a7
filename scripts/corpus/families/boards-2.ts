/** What board generator 2 and its boards can be asked. */
import * as boards from "../boards.ts";
import * as second from "../boards-2.ts";
import { type Families, generating } from "../family.ts";
import { lastResortBoard } from "../last-resort.ts";
import { made } from "../levels.ts";
import { gameSteps } from "../play.ts";

export const version = 2;

const generated = (draw) => generating("generateBoard", draw);
const asBefore = (draw) => generated(second.inGenerator2(draw));

function someBoard(dice, library) {
  const draw = dice.oneOf([
    second.obstacleBoard,
    second.obstacleBoard,
    second.namedBoard,
    () => second.steeredBoard(dice, 5),
  ]);
  return made(library, "generateBoard", () => draw(dice));
}

/** A board after careless moves, which may have left it lost. */
function halfPlayed(dice, library) {
  const draw = dice.oneOf([second.obstacleBoard, second.crowdedBoard, second.icyBoard]);
  const game = new library.BoardGame(made(library, "generateBoard", () => draw(dice)).level);
  for (let moves = dice.whole(1, 20); moves > 0 && game.status === "playing"; moves--) {
    const { a, b } = dice.oneOf(game.moves());
    game.play(a, b);
  }
  return game.board;
}

function rating(dice, library) {
  const { whole, chance, oneOf, maybe } = dice;
  const seed = maybe(0.5, () => boards.drawSeed(dice));
  if (chance(0.1)) {
    const large = { ...second.dearBoard(dice), difficulty: undefined, kinds: whole(1, 9) };
    return ["rate", { from: ["generateBoard", large] }, { player: "scanning", games: 1, seed }];
  }
  const board = chance(0.2) ? halfPlayed(dice, library) : someBoard(dice, library).input;
  const player = oneOf(["scanning", "scanning", "careless", undefined]);
  return ["rate", board, { player, games: maybe(0.95, () => whole(1, 30)), seed }];
}

function reshuffling(dice, library) {
  const { chance, maybe } = dice;
  const difficulty = maybe(0.3, () => second.drawDifficulty(dice));
  const options = { seed: boards.drawSeed(dice), difficulty };
  if (chance(0.15)) return ["reshuffle", boards.handMadeBoard(dice), { ...options, difficulty: 1 }];
  const board = chance(0.5) ? halfPlayed(dice, library) : someBoard(dice, library).input;
  return ["reshuffle", board, options];
}

function playing(dice, library) {
  const { level, input } = someBoard(dice, library);
  const extras = () => [["reshuffle", { difficulty: second.drawDifficulty(dice) }]];
  return ["game", input, gameSteps(library, level, dice, extras)];
}

export const families: Families = {
  "board-plain": { count: 150, draw: asBefore(boards.plainBoard) },
  "board-fair": { count: 80, draw: generated(second.fairBoard) },
  "board-large": { count: 30, draw: asBefore(boards.largeBoard) },
  "board-shapes": { count: 50, draw: asBefore(boards.shapedBoard) },
  "board-mazes": { count: 80, draw: asBefore(boards.mazeBoard) },
  "board-last-resort": { count: 6, draw: asBefore(lastResortBoard) },
  "board-obstacles": { count: 200, draw: generated(second.obstacleBoard) },
  "board-crowded": { count: 80, draw: generated(second.crowdedBoard) },
  "board-scattered": {
    count: 80,
    draw: (dice, library) => ["generateBoard", second.scatteredShape(dice, library)],
  },
  "board-ice": { count: 80, draw: generated(second.icyBoard) },
  "board-names": { count: 100, draw: generated(second.namedBoard) },
  "board-difficulty": { count: 200, draw: generated(second.steeredBoard) },
  "board-roomy": { count: 80, draw: generated(second.roomyBoard) },
  "board-knots": { count: 25, draw: generated(second.knottedBoard) },
  "board-dear": { count: 12, draw: generated(second.dearBoard) },
  "board-floor": { count: 60, draw: generated(second.flooredBoard) },
  "board-win-rate": { count: 30, draw: generated(second.trappedBoard) },
  "board-ratings": { count: 70, draw: rating },
  "board-reshuffles": { count: 100, draw: reshuffling },
  "board-games": { count: 50, draw: playing },
};
