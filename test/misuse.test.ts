import { expect, test } from "vitest";
import {
  chartPoint,
  drawChart,
  readLevel,
  readRules,
  readShape,
  roomStyle,
  tileStyle,
  toCommand,
  toSvg,
  writeLevel,
} from "../src/formats/index.ts";
import * as core from "../src/index.ts";

const JUNK = [
  null,
  undefined,
  0,
  Number.NaN,
  5n,
  "x",
  true,
  Symbol(),
  [],
  [1],
  {},
  { seed: {} },
  () => 1,
  new Int32Array(2),
];
const board = core.generateBoard({ seed: 1, rows: 2, cols: 2 });
const map = core.generateMap({ seed: 1 });
const { BoardGame, MapRun, PathloomError, ...functions } = core;

const CALLS = {
  ...functions,
  chartPoint,
  drawChart,
  readLevel,
  readRules,
  readShape,
  roomStyle,
  tileStyle,
  toSvg,
  "new BoardGame": (junk) => new BoardGame(junk),
  "BoardGame.restore": BoardGame.restore,
  "new MapRun": (junk) => new MapRun(junk),
  "MapRun.restore": MapRun.restore,
  "a cell": (junk) => new BoardGame(board).wouldLose(junk, 1),
  "a budget": (junk) => core.solve(board, junk),
  "rate's options": (junk) => core.rate(board, junk),
  scores: (junk) => core.bestRoute(map, junk),
  "a format": (junk) => writeLevel(board, junk),
  "a command's options": (junk) => toCommand("board", junk),
};

test.each(Object.entries(CALLS))(
  "%s: whatever a JavaScript caller passes, any error is a PathloomError",
  (_, call) => {
    const strays = JUNK.flatMap((junk) => {
      try {
        call(junk);
        return [];
      } catch (error) {
        return error instanceof PathloomError ? [] : [error.stack];
      }
    });
    expect(strays).toEqual([]);
  },
);
