// What makes a campaign a whole game: data, timers, overrides, files, and generator 2's options.
import { expect, describe as group, test } from "vitest";
import { refusalOf } from "../../../test/expectations.ts";
import { clears } from "../../../test/oracles/board.ts";
import { describe, readCampaign, toJson } from "../../formats/index.ts";
import { generateBoard, generateMap, generatePack, planPack, rate } from "../../index.ts";

const small = { rows: 4, cols: 4 };
const campaignOf = (stage) => ({ seed: "s", stages: [{ name: "a", ...stage }] });
const levelsOf = (stage) => Array.from(generatePack(campaignOf(stage)));
const dataOf = (data, levels = 3) =>
  levelsOf({ levels, board: small, data }).map((level) => level.data);

group("a stage's data", () => {
  test.each([
    [{ from: 10, to: 15 }, [10, 13, 15]],
    [{ from: 1, to: 1.5 }, [1, 1.25, 1.5]],
    [{ cycle: [false, { a: [{ from: 0, to: 8 }] }] }, [false, { a: [4] }, false]],
    [{ from: "Ann", to: "Bo" }, Array(3).fill({ from: "Ann", to: "Bo" })],
    [{ literal: { from: 1, to: 2 } }, Array(3).fill({ from: 1, to: 2 })],
    ["007", ["007", "007", "007"]],
    [null, [null, null, null]],
  ])("%j gives %j at any depth", (value, expected) => {
    expect(dataOf({ deep: [{ value }] }).map(({ deep }) => deep[0].value)).toEqual(expected);
  });

  test("may use any name, and changes no level", () => {
    const data = JSON.parse('{"from":1,"to":2,"cycle":3,"perLook":4,"__proto__":{"file":"x"}}');
    const [level] = levelsOf({ levels: 1, board: small, data });
    expect(JSON.stringify(level.data)).toBe(JSON.stringify(data));
    expect({ ...level, data: undefined }).toEqual(levelsOf({ levels: 1, board: small })[0]);
  });

  test("has timers that follow the effort that a board records, or else the one measured", () => {
    const data = { time: { base: { from: 20, to: 30 }, perLook: 0.5 } };
    const board = { cycle: [{ ...small, stacks: 2, difficulty: 0.5 }, small] };
    const [tuned, plain] = levelsOf({ levels: 2, board, data });
    expect(tuned.data.time).toBe(Math.ceil(20 + 0.5 * tuned.rating.effort * 9));
    const { effort } = rate(plain, { player: "scanning", games: 25 });
    expect([plain.data.time, plain.rating]).toEqual([Math.ceil(30 + 0.5 * effort * 8), undefined]);
  });
});

test("an override changes its own level, and no other", () => {
  const board = { ...small, generator: 2, difficulty: 0.5 };
  const data = { prize: { coins: 1, gems: 2 }, time: { base: 5, perLook: 0 } };
  const overrides = {
    1: {
      seed: 7,
      board: { ice: 2, difficulty: null },
      data: { prize: { coins: 9 }, time: { base: 8 } },
    },
  };
  const before = levelsOf({ levels: 3, board, data });
  expect(levelsOf({ levels: 3, board, data, overrides })).toEqual([
    before[0],
    {
      ...generateBoard({ ...small, generator: 2, seed: "7", ice: 2 }),
      stage: "a",
      data: { prize: { coins: 9, gems: 2 }, time: 8 },
    },
    before[2],
  ]);
});

test("obstacles ramp and cycle, and those that count tiles keep them even", () => {
  const ramp = { from: 0, to: 4 };
  const levels = levelsOf({
    levels: 5,
    board: {
      ...{ rows: 6, cols: 6, walls: ramp, gaps: ramp, stacks: ramp, ice: ramp },
      partners: {
        cycle: [
          false,
          true,
          [
            ["one", "1"],
            ["two", "2"],
          ],
        ],
      },
      gravitySequence: {
        cycle: [
          ["down", "left"],
          ["up", { cycle: ["right", "none"] }],
        ],
      },
    },
  });
  const counted = (count) => levels.map(count);
  expect(counted(({ cells }) => cells.filter((cell) => cell === -1).length)).toEqual([
    0, 2, 2, 4, 4,
  ]);
  expect(counted(({ under = [] }) => under.filter(Boolean).length)).toEqual([0, 2, 2, 4, 4]);
  expect(counted(({ frozen = [] }) => frozen.length)).toEqual([0, 1, 2, 3, 4]);
  expect(counted(({ match }) => match !== undefined)).toEqual([false, true, true, false, true]);
  expect(counted(({ gravitySequence }) => gravitySequence[1])).toEqual([
    "left",
    "right",
    "left",
    "none",
    "left",
  ]);
  for (const level of levels) expect(clears(level, level.solution)).toBe(true);
});

test("fractions are not rounded, and names in pools and variants stay names", () => {
  const weight = { from: 1, to: 2 };
  const [, { options }] = levelsOf({
    levels: 3,
    map: {
      preset: "bare",
      floors: 3,
      rooms: { from: { variants: { cycle: { weight }, to: {}, file: {} } }, to: {}, cycle: {} },
      pools: { 1: { from: weight, to: 3, cycle: 1 } },
    },
  });
  expect(options.pools).toEqual({ 1: { from: 1.5, to: 3, cycle: 1 } });
  expect(options.rooms.from.variants).toMatchObject({ cycle: { weight: 1.5 }, to: {}, file: {} });
  const board = { ...small, minWinRate: { from: 0, to: 0.5 } };
  expect(levelsOf({ levels: 3, board })[1].options.minWinRate).toBe(0.25);
});

test.each([
  [{ data: [1] }, /^stage "a": data must be an object/],
  [{ data: { coins: { from: 1 } } }, /data\.coins\.to is missing/],
  [{ data: { time: { base: 1, perlook: 1 } } }, /data\.time\.perLook is missing/],
  [{ data: { time: { perLook: -1 } } }, /data\.time\.perLook must be a number, 0 or more/],
  [{ data: { a: [Number.NaN] } }, /data\.a\[0\] must be data that JSON can hold/],
  [{ data: { a: "x".repeat(100_000) } }, /data is past the limit/],
  [{ board: undefined, map: {}, data: { time: { perLook: 1 } } }, /data\.time is a timer/],
  [{ overrides: { 1000: {} } }, /level "1000".* from 0 to 999/],
  [{ overrides: { 500: { board: { icee: 1 } } } }, /level 500: board\.icee .*"ice"/],
  [{ overrides: { 500: { board: { rows: 3, cols: 3 } } } }, /level 500 .*3 × 3/],
  [{ overrides: { 5: { map: {} } } }, /holds boards/],
  [{ overrides: { 5: { sed: 1 } } }, /"seed"/],
  [
    { board: { rows: 3, cols: 3 }, overrides: { 0: { board: small }, 999: { board: small } } },
    /level 1 /,
  ],
  [{ board: { shape: { file: "cat.txt" } } }, /board\.shape\.file names the file "cat.txt"/],
  [{ levels: undefined, files: ["a.csv"] }, /files\[0\] names the file/],
  [{ levels: undefined }, /levels is missing/],
])("a mistake is named before any level is made: %#", (fields, message) => {
  const error = refusalOf(() => planPack(campaignOf({ levels: 1000, board: small, ...fields })));
  expect(error.message).toMatch(message);
  expect(error.fields[0].slice(0, 2)).toEqual(["stages", "0"]);
  expect(describe(error, "zh")).toMatch(/^阶段 "a"/);
});

group("files", () => {
  const made = generateBoard({ ...small, seed: "made" });
  const contents = {
    "first.csv": "1,2,2,1\n3,3,4,4\n",
    "made.json": toJson({ ...made, data: { hint: "look", time: 1 }, author: "me" }),
    "map.json": toJson(generateMap({ seed: 1, floors: 2, preset: "bare" })),
    "lost.csv": "1,2\n2,1\n",
    "cat.txt": "o..o\noooo\n",
    "words.csv": "cat,猫\ndog,狗\n",
    "rules.yaml":
      "seed: unused\npreset: bare\nfloors: 9\nrooms: { cave: { weight: 2, label: Cave } }",
  };
  const read = (stage) =>
    readCampaign(JSON.stringify(campaignOf(stage)), { sideFile: (path) => contents[path] });
  const build = (stage) => Array.from(generatePack(read(stage)));

  test("are solved and rated, and keep what they carry under the stage's data", () => {
    const data = { time: { base: 10, perLook: 1 } };
    const [first, second] = build({ files: ["first.csv", "made.json"], data });
    expect(first).toMatchObject({ stage: "a", cells: [1, 2, 2, 1, 3, 3, 4, 4] });
    expect(clears(first, first.solution)).toBe(true);
    expect(first.data).toEqual({ time: Math.ceil(10 + first.rating.effort * 4) });
    expect(second).toMatchObject({ ...made, author: "me", data: { hint: "look" } });
    expect(second.data.time).toBeGreaterThan(10);
    expect(build({ files: ["map.json"] })).toEqual([
      { ...JSON.parse(contents["map.json"]), stage: "a" },
    ]);
  });

  test("take the stage's gravity, and are solved again under it", () => {
    const [level] = build({ files: ["made.json"], board: { gravity: "down" } });
    expect([level.gravity, level.seed, level.options]).toEqual(["down", undefined, undefined]);
    expect(clears(level, level.solution)).toBe(true);
  });

  test("give shapes, partners and rules, in cycles and overrides too", () => {
    const board = { rows: 2, cols: 4, shape: { cycle: [{ file: "cat.txt" }, "rectangle"] } };
    const overrides = { 1: { board: { partners: { file: "words.csv" } } } };
    const [cat, words] = build({ levels: 2, board, overrides });
    expect(cat.cells.map(Boolean)).toEqual([true, false, false, true, true, true, true, true]);
    expect(words.names).toEqual(["cat", "猫", "dog", "狗"]);
    const map = { file: "rules.yaml", floors: { from: 2, to: 3 }, rooms: { cave: { weight: 5 } } };
    const options = { preset: "bare", floors: 3, rooms: { cave: { weight: 5, label: "Cave" } } };
    expect(build({ levels: 2, map })[1]).toEqual({
      ...generateMap({ ...options, seed: "s/a/1" }),
      stage: "a",
    });
  });

  test.each([
    [
      { files: ["first.csv", "lost.csv"] },
      "impossible",
      /^stage "a", level 1 \(lost\.csv\): .*cannot be won/,
    ],
    [
      { files: ["gone.csv"] },
      "invalid-input",
      /^stage "a", files\[0\] \(gone\.csv\).*no such file/,
    ],
    [{ levels: 1, map: { file: "cat.txt" } }, "invalid-input", /map\.file \(cat\.txt\)/],
    [{ files: ["first.csv", "map.json"] }, "invalid-input", /two stages/],
    [{ files: ["first.csv"], levels: 2 }, "invalid-input", /hold 1 level/],
    [{ files: ["first.csv"], board: { ice: 2 } }, "invalid-input", /board\.ice/],
    [{ files: ["first.csv"], overrides: { 0: { seed: 1 } } }, "invalid-input", /made by hand/],
  ])("%j is refused by name", (stage, code, message) => {
    const error = refusalOf(() => planPack(read(stage)));
    expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
    expect(describe(error, "zh")).toMatch(/^阶段 "a"/);
  });
});

group("an override's file", () => {
  const stage = {
    levels: 3,
    board: { ...small, gravity: "down" },
    data: { coins: { from: 1, to: 3 } },
  };
  const read = (override, contents) =>
    readCampaign(JSON.stringify(campaignOf({ ...stage, overrides: { 1: override } })), {
      sideFile: () => contents,
    });

  test("takes one level's place, under its own rules and with the stage's data", () => {
    const [first, mine, last] = generatePack(
      read({ file: "mine.csv", data: { own: 1 } }, "1,2,2,1"),
    );
    expect([first, last]).toEqual(levelsOf(stage).toSpliced(1, 1));
    expect(mine).toMatchObject({
      stage: "a",
      cells: [1, 2, 2, 1],
      gravity: "none",
      data: { coins: 2, own: 1 },
    });
    expect(clears(mine, mine.solution)).toBe(true);
  });

  test.each([
    ["a lost board", {}, "1,2\n2,1", "file"],
    ["a map", {}, toJson(generateMap({ seed: 1, floors: 2 })), "file"],
    ["a seed beside it", { seed: "x" }, "1,1", "seed"],
    ["options beside it", { board: { rows: 2 } }, "1,1", "board"],
  ])("is refused for %s", (_, beside, contents, name) => {
    const { fields } = refusalOf(() => planPack(read({ file: "mine", ...beside }, contents)));
    expect(fields).toEqual([["stages", "0", "overrides", "1", name]]);
  });
});
