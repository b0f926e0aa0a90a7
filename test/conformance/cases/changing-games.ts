// Drawn and shifting gravity in play, and boards that spawns and edits change.
import { mixedBoard } from "../../mixed-boards.ts";
import { drawing } from "../../oracles/dice.ts";
import type { Case, Cases, Step } from "../protocol.ts";

const game = (board, steps: Step[]): Case => ({ call: "newGame", input: [board], steps });
const named = (...names: string[]) => names.map((name): Step => [name]);
const AFTERWARDS = named(
  "board",
  "tiles",
  "save",
  "restore",
  "undo",
  "undo",
  "redo",
  "hint",
  "save",
);

/** Takes two tiles that go together, opens a wall, and puts one of them back in its place. */
function bomb(board) {
  const a = board.cells.findIndex((value) => value > 0);
  const b = board.cells.lastIndexOf(board.cells[a]);
  const wall = board.cells.indexOf(-1);
  if (a === b || a < 0) return { open: wall < 0 ? [] : [wall] };
  if (wall < 0) return { remove: [a, b] };
  return { remove: [a], open: [wall], add: [{ cell: wall, kind: board.cells[a] }] };
}

/** Every button in any order. Those that the library refuses are left to the cases below. */
function busy(library, board, seed: number): Case {
  const { oneOf, whole } = drawing(seed);
  const played = new library.BoardGame(board);
  const steps: Step[] = [];
  for (let left = 14; left > 0; left--) {
    const moves = played.moves().map(({ a, b }): Step => ["play", a, b]);
    const [member, ...input] = oneOf([
      ...moves.slice(0, 5),
      ["spawn"],
      ["spawn", { pairs: whole(1, 3), kinds: [1, 9] }],
      ["edit", bomb(played.board)],
      oneOf(named("undo", "redo", "hint", "rescue", "reshuffle")),
    ]);
    try {
      played[member](...input);
      steps.push([member, ...input]);
    } catch (error) {
      if (!(error instanceof library.PathloomError)) throw error;
    }
  }
  return game(board, [...steps, ...AFTERWARDS]);
}

const PACKED = [
  {},
  { gravity: "down", walls: 2 },
  { gravity: "merge", ice: 2, stacks: 2 },
  { gravitySequence: ["down", "left"], partners: true },
];
const ROW = { rows: 1, cols: 6, cells: [1, 1, -1, 0, -1, 0], border: false };
const SQUARE = { rows: 2, cols: 2, cells: [1, 1, 2, 2] };

export default ((library) => [
  ...Array.from({ length: 24 }, (_, seed) => busy(library, mixedBoard(seed), seed)),
  ...PACKED.map((options, seed) =>
    busy(library, library.generateBoard({ seed, rows: 4, cols: 6, ...options }), seed),
  ),
  ...Array.from({ length: 12 }, (_, seed) => ({ call: "solve", input: [mixedBoard(seed, 6)] })),
  game(ROW, [["spawn"], ["spawn", { pairs: 2 }], ["spawn", { pairs: 0 }], ["canUndo"]]),
  {
    ...game(ROW, [
      ["edit", { remove: [0] }],
      ["edit", { remove: [0, 0] }],
      ["edit", { remove: [3, 6] }],
      ["edit", { open: [3] }],
      ["edit", { add: [{ cell: 2, kind: 1 }] }],
      ["canUndo"],
    ]),
    quotesIndex: true,
  },
  ...[
    { gravityMap: ["vv"] },
    { gravityMap: ["vv", "v"] },
    { gravityMap: ["vv", "v↓"] },
    { gravityMap: ["vv", "vv"], gravity: "up" },
    { gravity: "split", settle: "shift" },
    { gravityMap: ["v<", "^."], version: 1 },
  ].map((rules) => ({ call: "solve", input: [{ ...SQUARE, ...rules }], quotesIndex: true })),
]) satisfies Cases;
