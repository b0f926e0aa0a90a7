import { expect, test } from "vitest";
import { refusalOf, seeds } from "../../../test/expectations.ts";
import { drawGravityMap } from "../../../test/mixed-boards.ts";
import { clears, countKinds } from "../../../test/oracles/board.ts";
import { drawing } from "../../../test/oracles/dice.ts";
import { checkAsAsked } from "../../../test/soak/judge/board.ts";
import { generatePack } from "../../index.ts";
import { generateBoard, rate, reshuffle } from "./index.ts";

const FUNNEL = ["vv..^^", "vv..^^", "vv..^^", "<<<>>>"];

test("8 × 10 with any drawn gravity and eight of each obstacle never gives up", () => {
  for (const seed of seeds(150)) {
    const dice = drawing(seed);
    const options = {
      ...{ seed, walls: 8, gaps: 8, ice: 8, stacks: 8 },
      ...{ gravityMap: drawGravityMap(dice, 8, 10), settle: dice.oneOf(["pack", "shift"]) },
      ...{ border: dice.chance(0.5), keepShape: dice.chance(0.5), partners: dice.chance(0.5) },
    };
    checkAsAsked(generateBoard(options), options);
  }
});

test.each([
  { gravityMap: FUNNEL },
  { ice: ["o....o", "......", "......", "..oo.."] },
  { stacks: ["o....o", "......", "......", "..oo.."], solvable: false },
  { gravityMap: FUNNEL, shape: "frame", settle: "shift" },
  { rows: 4, cols: 6, counts: [12, 0, 8, 4] },
])("%j is 4 × 6, and its record makes it again", (options) => {
  const board = generateBoard(options);
  expect([board.rows, board.cols]).toEqual([4, 6]);
  expect(generateBoard({ ...board.options, seed: board.seed })).toEqual(board);
});

test("counts follow the order of useKinds, and count couples among partners", () => {
  const options = { rows: 3, cols: 4, counts: [6, 4, 2], useKinds: [9, 2, 5] };
  const counted = (more) =>
    Object.fromEntries(countKinds(generateBoard({ ...options, ...more }).cells));
  expect(counted({})).toEqual({ 9: 6, 2: 4, 5: 2 });
  expect(counted({ partners: true })).toEqual({ 17: 3, 18: 3, 3: 2, 4: 2, 9: 1, 10: 1 });
});

test("a drawing of the shape may be reused for ice, walls and all", () => {
  const board = generateBoard({ seed: 1, shape: ["oo#o", "o.oo"], ice: ["o.#.", "...."] });
  expect(board.frozen).toEqual([0]);
});

test.each([{ gravityMap: FUNNEL }, { rows: 4, cols: 6, gravity: "left", settle: "shift" }])(
  "each way of tuning, and a reshuffle, keep to %j",
  (rules) => {
    const tuned = (tuning) => {
      const board = generateBoard({ seed: 1, ...rules, ...tuning });
      checkAsAsked(board, rules);
      return board;
    };
    const effortAt = (difficulty) => rate(tuned({ difficulty }), { player: "scanning" }).effort;
    expect(effortAt(1)).toBeGreaterThan(3 * effortAt(0));
    expect(rate(tuned({ minWinRate: 0.9 })).winRate).toBeGreaterThanOrEqual(0.9);
    expect(Math.abs(rate(tuned({ winRate: 0.4 })).winRate - 0.4)).toBeLessThan(0.05);
    const again = reshuffle(tuned({ difficulty: 0.5 }), { seed: 1 });
    expect(again.version).toBe(3);
    expect(clears(again, again.solution)).toBe(true);
  },
);

test("a campaign may cycle through drawings and ramp counts", () => {
  const falling = FUNNEL.map(() => "vvvvvv");
  const board = {
    gravityMap: { cycle: [FUNNEL, falling] },
    counts: { from: [20, 4], to: [12, 12] },
  };
  const levels = [...generatePack({ seed: 1, stages: [{ name: "a", levels: 3, board }] })];
  expect(levels.map(({ gravityMap }) => gravityMap)).toEqual([FUNNEL, falling, FUNNEL]);
  expect(levels.map(({ cells }) => countKinds(cells).get(2))).toEqual([4, 8, 12]);
});

test.each([
  [{ gravityMap: FUNNEL, gravity: "down" }, "gravity-beside-map", /gravity/],
  [{ gravityMap: FUNNEL, rows: 5 }, "map-rows", /5/],
  [{ gravityMap: FUNNEL, shape: ["oo", "oo", "oo", "oo"] }, "map-cols", /6/],
  [{ gravity: "merge", settle: "shift" }, "shift-packs-twice", /merge/],
  [{ counts: [144], kinds: 1 }, "beside-counts", /so kinds cannot/],
  [{ counts: [144], fill: "even" }, "beside-counts", /so fill cannot/],
  [{ counts: [144], kindPool: 9 }, "beside-counts", /so kindPool cannot/],
  [{ counts: [141, 3] }, "odd-count", /counts\[0\] is 141/],
  [{ counts: [100, 44], stacks: 2 }, "counts-sum", /144, and the board has 146/],
  [{ counts: [144], useKinds: [1, 2] }, "counts-per-kind", /counts has 1 and useKinds has 2/],
  [{ counts: [72, 72], partners: [["a", "b"]] }, "too-few-couples", /counts needs 2 couples/],
  [
    { shape: ["o.", ".o"], ice: [".o", ".."] },
    "mark-without-tile",
    /ice marks cell 1 \(row 0, col 1\)/,
  ],
  [{ shape: ["o#", "#o"], stacks: ["..", "o."] }, "mark-without-tile", /stacks marks cell 2/],
  [{ gravityMap: FUNNEL, ice: ["o....."] }, "drawing-rows", /4 rows, and ice has 1/],
  [{ ice: ["o.", "o"] }, "drawing-cols", /ice\[1\] has 1/],
  [{ stacks: ["x."] }, "stray-obstacle", /stacks\[0\] has "x"/],
  [{ stacks: ["o.", ".."] }, "odd-with-obstacles", /5 tiles.*change stacks/],
  [{ ice: ["o.", ".o"], border: false }, "drawn-unclearable", /no first move/],
  [{ ice: ["oo", "o."] }, "all-frozen", /first move/],
  [{ shape: ["oo.oo"], ice: ["...oo"] }, "never-thaws", /cell 3/],
  [{ ice: ["oo..", "oo..", "oo.."], walls: 8 }, "no-room-beside-drawn", /only 6/],
  [{ walls: 1, gaps: 1, symmetry: "rotate" }, "odd-rotation", /walls is odd/],
  [
    { shape: ["oo.oo"], ice: ["...oo"], gravity: "down" },
    "drawn-not-cleared",
    /with ice as drawn.*cell [34]/,
  ],
])("%j is refused with its cause", (options, reason, message) => {
  expect(refusalOf(() => generateBoard({ seed: 1, ...options }))).toMatchObject({
    reason,
    message: expect.stringMatching(message),
  });
});
