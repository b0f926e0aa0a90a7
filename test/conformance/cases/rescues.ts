import { fixtureJson } from "../../fixture.ts";
import { drawing } from "../../oracles/dice.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const MIX = { rows: 4, cols: 6, walls: 4, ice: 4, stacks: 4 };
const RULES = [
  { rows: 6, cols: 6, kinds: 15, gravity: "merge", difficulty: 0.8 },
  { rows: 5, cols: 6, walls: 8 },
  { ...MIX, border: false },
  { ...MIX, partners: true, gravitySequence: ["down", "left", "none"] },
];
const AFTERWARDS = ["board", "tiles", "hint", "save", "restore", "undo", "tiles", "redo", "rescue"];
const RESCUE: Step[] = ["rescue", ...AFTERWARDS, "save"].map((name) => [name]);

const repeated = (count: number, steps: Step[]) => Array(count).fill(steps).flat();
const game = (board, steps: Step[]): Case => ({ call: "newGame", input: [board], steps });

/** Careless play that asks as it goes, and is rescued if it sticks. */
function careless(library, options, seed: number): Case[] {
  const board = library.generateBoard({ ...options, seed });
  const played = new library.BoardGame(board);
  const dice = drawing(seed);
  const steps: Step[] = [];
  while (played.status === "playing") {
    const moves = played.moves();
    const { a, b } = moves[dice.whole(0, moves.length - 1)];
    played.play(a, b);
    const asking: Step[] = [
      ["hint", { budget: 4 }],
      ["wouldLose", a, b, { budget: 4 }],
    ];
    steps.push(...repeated(2, asking), ["play", a, b]);
  }
  return played.status === "stuck" ? [game(board, [...steps, ...RESCUE, ["reshuffle"]])] : [];
}

function saved(name: string, steps: Step[]): Case {
  return { call: "restoreGame", input: [fixtureJson(`playing/${name}.save.json`)], steps };
}

export default ((library) => [
  ...RULES.flatMap((options) =>
    Array.from({ length: 8 }, (_, seed) => careless(library, options, seed)).flat(),
  ),
  saved("hint-loses-down", repeated(14, [["hint"]])),
  saved("hint-loses-merge", repeated(14, [["hint"]])),
  saved("wall-dead-end", RESCUE),
  game({ rows: 1, cols: 3, cells: [1, 0, 0], under: [1, 0, 0] }, RESCUE),
  game({ rows: 1, cols: 7, cells: [1, 1, 2, 0, 0, 0, 2], frozen: [2, 6] }, RESCUE),
  game({ rows: 1, cols: 3, cells: [1, 1, 1] }, [["rescue"]]),
  game({ rows: 1, cols: 3, cells: [1, -1, 1], border: false }, [["rescue"], ["canUndo"]]),
]) satisfies Cases;
