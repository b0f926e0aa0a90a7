// Careless games: stray taps of every sort, hints, power-ups, reshuffles, undo and redo.
import { someBoard } from "../../draws/levels.ts";
import { gameSteps } from "../../draws/play.ts";
import { GRAVITIES } from "../../gravities.ts";
import { drawing } from "../../oracles/dice.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const GAMES = 40;
const game = (board, steps: Step[]): Case => ({ call: "newGame", input: [board], steps });

function careless(library, seed: number): Case {
  const dice = drawing(seed);
  const { level } = someBoard(dice, library, 6);
  const asking = (move) => [
    ["hint"],
    ["hint"],
    ["hint", { budget: dice.whole(0, 9) }],
    move === undefined ? ["status"] : ["wouldLose", move.a, move.b],
    move === undefined ? ["moves"] : ["wouldLose", move.b, move.a, { budget: 1 }],
  ];
  return game(level, gameSteps(library, level, dice, asking));
}

/** Plays a shuffle by its hints to the end, and then presses every button. */
function hinted(library, gravity: string): Case {
  const board = library.generateBoard({ seed: 3, rows: 4, cols: 5, gravity, solvable: false });
  const played = new library.BoardGame(board);
  const steps: Step[] = [];
  for (let { move } = played.hint(); move !== null; { move } = played.hint()) {
    played.play(move.a, move.b);
    steps.push(["hint"], ["play", move.a, move.b]);
  }
  const buttons = ["hint", "status", "moves", "tiles", "redo", "reshuffle", "undo", "redo", "save"];
  return game(board, [...steps, ...buttons.map((name): Step => [name])]);
}

/** Every cell against every cell, on and off a board that has a gap, a wall and a hole. */
function everyTap(member: string): Case {
  const board = { rows: 2, cols: 5, cells: [1, 0, 1, 2, 3, -1, -2, 2, 3, 0], border: false };
  const cells = Array.from({ length: 12 }, (_, at) => at - 1);
  const steps = cells.flatMap((a) => cells.flatMap((b): Step[] => [[member, a, b], ["undo"]]));
  return game(board, steps);
}

const ROW = { rows: 1, cols: 4, cells: [1, 1, 2, 2] };

export default ((library) => [
  ...Array.from({ length: GAMES }, (_, seed) => careless(library, seed)),
  ...GRAVITIES.map((gravity) => hinted(library, gravity)),
  everyTap("play"),
  everyTap("removePair"),
  { ...everyTap("wouldLose"), quotesIndex: true },
  game({ rows: 2, cols: 2, cells: [1, 2, 2, 1] }, [["status"], ["hint"], ["reshuffle"], ["hint"]]),
  game({ rows: 1, cols: 3, cells: [1, 1, 1] }, [["hint"], ["reshuffle"], ["save"]]),
  game({ rows: 1, cols: 3, cells: [1, -1, 1], border: false }, [["reshuffle"], ["canUndo"]]),
  game({ ...ROW, names: ["猫", "🐶"], seed: "名", stage: "one" }, [
    ["reshuffle"],
    ["board"],
    ["save"],
  ]),
  game({ ...ROW, solution: [{ a: 0, b: 3 }] }, [["hint"], ["save"]]),
  game(ROW, [["hint", { budget: -1 }], ["play", 2 ** 31 - 2, -(2 ** 31)], ["save"]]),
  {
    ...game(
      ROW,
      [0.5, "1", true, 1e12, [0]].flatMap((tap): Step[] => [
        ["play", tap, 1],
        ["removePair", 0, tap],
      ]),
    ),
    untyped: true,
  },
]) satisfies Cases;
