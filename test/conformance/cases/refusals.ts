// Bad options and bad levels, with the odd good one from just inside a limit.
import type { Case, Cases } from "../protocol.ts";

/** One set of options for each value of each option. */
const singly = (values: Record<string, unknown[]>) =>
  Object.entries(values).flatMap(([name, each]) => each.map((value) => ({ [name]: value })));

const SEEDS = [1.5, true, 2 ** 53, ["a"], "x".repeat(5000), "😀".repeat(2000), 7, "7", -7, 1e15];

const BOARDS = [
  ...singly({
    seed: SEEDS,
    rows: [0, -1, 101, 2.5, "8", true, 2 ** 40, [8]],
    cols: [0, 101, "十八"],
    kinds: [0, 73, 1.5, 2 ** 31, 2 ** 40],
    kindPool: [0, 35, 2 ** 31 - 1, 2 ** 31],
    fill: ["evn", "random", 1],
    gravity: ["dwon", "Down", "向下", "", 3, 'a"b\n'],
    border: [1, "true"],
    solvable: ["no"],
    keepShape: [0],
    shape: [
      "hart",
      5,
      [""],
      [5],
      ["o"],
      ["..", "##"],
      ["oo", "o"],
      ["ox"],
      ["o😀"],
      ["o".repeat(101)],
    ],
    difficulty: [-0.1, 1.5, "hard"],
    winRate: [-1, 1.01],
    generator: [0, 1, 2, 3, "1"],
    colums: [4],
    time: [60],
    行: [4],
  }),
  { rows: 3, cols: 3 },
  { rows: 1, cols: 1, shape: "ring" },
  { rows: 3, shape: ["oo"] },
  { difficulty: 0.5, winRate: 0.5 },
  { difficulty: 0.5, solvable: false },
  { winRate: 0.5, solvable: false },
  { winRate: 0.5, kinds: 72 },
  { shape: ["o#o"], border: false },
  { rows: 0, cols: 0, gravity: "x" },
];

const ROOM_RULES = singly({
  weight: [-1, 1e10, "1"],
  minFloor: [1.5, 501, 99, -99],
  maxFloor: ["top", -501],
  repeat: [0],
  total: [3, [1], [3, 1], [-1, 2], [1, 2, 3], [900, 999], [0, 2 ** 40]],
  perRoute: [
    [16, 20],
    [2, 1],
  ],
  maxGap: [-1, 0, 2 ** 40],
  label: [5],
  wieght: [1],
});

const LAYOUTS = singly({
  orientation: ["upward"],
  floorSpacing: [0, 10_001],
  jitterAcross: [-1, 0.5],
  radius: [3],
});

const MAPS = [
  ...singly({
    seed: SEEDS.slice(0, 5),
    preset: ["standrad", 1],
    floors: [0, 501, 1.5, "15"],
    method: ["walks"],
    width: [0, 65, [6, 4], [4], [4, 65], "wide"],
    widths: [[0], [3, 65], 4, new Array(501).fill(1)],
    branching: [-1, 4.5],
    walks: [3, 257],
    columns: [5],
    starts: [0, 65],
    boss: ["yes"],
    distinctForks: [1],
    rooms: [
      5,
      ["a"],
      { a: 1 },
      { "": { weight: 1 } },
      { a: { weight: 0 } },
      { boss: { weight: 1 } },
    ],
    fixed: [
      { 99: "rest" },
      { "-99": "rest" },
      { top: "rest" },
      { "01": "rest" },
      { 2: "shpo" },
      { 2: 7 },
    ],
    layout: [4, ...LAYOUTS],
    flors: [3],
  }),
  ...ROOM_RULES.map((shop) => ({ preset: "standard", rooms: { shop } })),
  { method: "walk", width: 4 },
  { method: "walk", walks: 2, starts: 3 },
  { floors: 3, widths: [2, 2] },
  { width: 3, widths: [2, 2] },
  { starts: 3, widths: [2, 2] },
  { fixed: { 14: "shop", "-1": "rest" } },
  { preset: "standard", rooms: { rest: null } },
  { rooms: { 怪物: { repeat: false } } },
  { rooms: { a: { weight: 1 } }, widths: [1, 2], distinctForks: true },
  { rooms: Object.fromEntries(Array.from({ length: 65 }, (_, at) => [`r${at}`, { weight: 1 }])) },
];

const SPIRES = [
  ...singly({
    seed: ["", "-5", "种子", "A B", 1.5],
    act: [0, 5, "1"],
    ascension: [-1, 21],
    decimalSeed: [1],
    layout: LAYOUTS,
    floors: [15],
  }),
  ...["9223372036854775808", "-9223372036854775809", "-9223372036854775808", "1e3", "", "-"].map(
    (decimalSeed) => ({ seed: undefined, decimalSeed }),
  ),
];

const ROW = { rows: 1, cols: 4, cells: [1, 1, 2, 2] };
const LEVELS = singly({
  rows: [undefined, 0, 2, 101, "1"],
  cells: [
    undefined,
    "1122",
    [1, 1],
    [1, 1, 2, -3],
    [1, 1, 2, 1.5],
    [1, 1, 2, "2"],
    [1, 1, 2, 2 ** 31],
  ],
  gravity: ["dwon"],
  border: [0],
  format: ["pathloom-map"],
  version: [99],
}).map((fault) => ({ ...ROW, ...fault }));

const generating = (call: string, list: object[]): Case[] =>
  [...list.map((options) => ({ seed: 1, ...options })), 7, "options"].map((options) => ({
    call,
    input: [options],
  }));

export default ((library) => {
  const map = library.generateMap({ seed: 1, floors: 2, width: 1 });
  const maps = [7, ROW, { ...map, version: 99 }, { ...map, nodes: undefined }];
  const reading = (calls: string[], levels: unknown[]): Case[] =>
    calls.flatMap((call) => levels.map((level) => ({ call, input: [level], quotesIndex: true })));
  return [
    ...generating("generateBoard", BOARDS),
    ...generating("generateMap", MAPS),
    ...generating("generateSpireMap", SPIRES),
    ...reading(["solve", "rate", "newGame"], [7, ...LEVELS]),
    ...reading(["analyzeMap", "newRun"], maps),
    { call: "solve", input: [ROW, { budget: -1 }] },
    { call: "solve", input: [ROW, { budget: 0 }] },
    { call: "solve", input: [ROW, { budgte: 5 }], untyped: true },
    { call: "rate", input: [ROW, { games: 0 }] },
    { call: "rate", input: [ROW, { games: 2 ** 30 }] },
    { call: "rate", input: [ROW, { games: "9" }], untyped: true },
  ].map((each) => (each.call.startsWith("new") ? { ...each, steps: [] } : each));
}) satisfies Cases;
