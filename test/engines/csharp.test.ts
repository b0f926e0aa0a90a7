// What the conformance suite cannot ask: typed options, the exact JSON, packs, threads and names.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { describe as word } from "../../src/formats/index.ts";
import * as library from "../../src/index.ts";
import { commandFor, compile, compileRuntime, PLATFORMS, run } from "../csharp/toolchain.ts";

const { BoardGame, MapRun, generateBoard, generateMap } = library;
const json = (value) => JSON.stringify(value);

function refusalOf(work, language = "en") {
  try {
    work();
  } catch (error) {
    const fields = error.fields.map((field) => field.join(".")).join(" ");
    return [error.code, error.reason, fields, word(error, language)].join("|");
  }
  throw new Error("It was not refused");
}

describe.each(PLATFORMS)("%s", (platform) => {
  let folder: string;
  let runtime: string;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "pathloom-"));
    runtime = compileRuntime(platform, folder);
    compile(platform, join(folder, "checks.exe"), ["test/csharp/FaceChecks.cs"], [runtime]);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function check(name, texts = []) {
    const [input, output] = [join(folder, "input"), join(folder, "output")];
    writeFileSync(input, texts.join("\0"));
    run(commandFor(platform, join(folder, "checks.exe"), [name, input, output]));
    return readFileSync(output, "utf8").split("\n");
  }

  test("typed options give the very text that JavaScript writes", () => {
    const rules = {
      seed: "第一层🀄",
      preset: "standard",
      width: [2, 4],
      rooms: { elite: { minFloor: null, total: [2, 3] }, shop: null },
      fixed: { "-1": null, 3: "event" },
      layout: { orientation: "right" },
    };
    const board = generateBoard({ seed: 7, shape: "heart", difficulty: 0.3 });
    const map = generateMap(rules);
    const handMade = { rows: 2, cols: 2, cells: [1, 2, 2, 1] };
    const [{ a, b }] = board.solution;
    const game = new BoardGame(board);
    game.play(a, b);
    game.reshuffle();
    const walk = new MapRun(map);
    walk.visit(walk.choices()[0].id);
    const changed = { ...structuredClone(map.options), seed: map.seed };
    changed.rooms.elite.total[1] = 5;

    const obstacles = {
      seed: 1,
      shape: [Array(4).fill(1), Array(4).fill(1)],
      partners: [
        ["猫", "cat"],
        ["狗", "dog"],
      ],
      gravitySequence: ["down", "left"],
      ice: 1,
    };

    const expected = [
      generateBoard(obstacles),
      generateBoard({ seed: 1, shape: ["oo", "oo"] }),
      { shape: ["oo", [1, 1]] },
      rules,
      board,
      map,
      library.generateSpireMap({ decimalSeed: -5, act: 2 }),
      game.save(),
      walk.save(),
      library.reshuffle(handMade, { seed: 1 }),
      library.checkBoard(handMade),
      library.checkMap(map, { floors: 3 }),
      library.listMoves(board),
      library.findPath(board, a, b),
      generateMap(changed),
    ];
    expect(check("typed")).toEqual(expected.map(json));
  });

  test("what only C# can get wrong is refused as the library would", () => {
    expect(check("refused")).toEqual([
      refusalOf(() => generateBoard({ rows: 3, cols: 3 }), "zh"),
      refusalOf(() => generateBoard({ difficulty: Number.NaN })),
      refusalOf(() => generateBoard({ seed: 2 ** 63 })),
      refusalOf(() => generateBoard({ shape: [null] })),
      refusalOf(() => new BoardGame(undefined)),
      refusalOf(() => new MapRun({ format: "pathloom-map", version: 1, floors: 0 })),
      'invalid-input|unknown-choice||the language cannot be "fr": choose from en, zh',
    ]);
  });

  test("a new board plays by the fields that were set, and data that cannot be saved is named", () => {
    const refusals = Array(4).fill("True board.data.odd map.nodes.1.data.odd");
    expect(check("own")).toEqual(["playing", "frozen", "left", ...refusals]);
  });

  test("ReadAll reads a list, lines or one level, and names the level at fault", () => {
    const stages = [
      { name: "boards", levels: 2, board: { rows: 4, cols: 4, difficulty: 0.5 } },
      { name: "地图", levels: 2, map: { floors: 5 } },
    ];
    const levels = [...library.generatePack({ seed: 1, stages })];
    const read = check("read", [
      JSON.stringify(levels, null, 2),
      `${levels.map(json).join("\r\n")}\r\n`,
      `\ufeff${json(levels[2])}`,
      "[]",
      json([levels[0], { ...levels[2], floors: "5" }]),
    ]);
    expect(read.slice(0, 4).map((line) => JSON.parse(line))).toEqual([
      levels,
      levels,
      [levels[2]],
      [],
    ]);
    expect(read[4]).toMatch(/^invalid-input\|must-be\|levels.1.floors\|levels\[1\].floors must be/);
  });

  test("any JSON is read and written as JavaScript does, to the last digit", () => {
    const digits = fc.stringMatching(/^[1-9]\.\d{1,30}e-?[12]?\d?\d$/);
    const bits = fc
      .bigInt(1n, 0x7fefffffffffffffn)
      .map((each) => new Float64Array(BigInt64Array.of(each).buffer)[0]);
    const text = fc
      .array(fc.integer({ min: 0, max: 0xffff }))
      .map((units) => String.fromCharCode(...units));
    const values = [
      ...fc.sample(digits, { numRuns: 500, seed: 1 }),
      ...fc
        .sample(fc.oneof(bits, text, fc.jsonValue({ maxDepth: 3 })), { numRuns: 1500, seed: 1 })
        .map(json),
      ...["5e-324", "2e-324", "1.7976931348623157e308", "9007199254740993", "1E+21", "-0.0"],
      ...["0.000001", "1e-7", "1e23", '"\\u00E9\\/"', '{"b":1,"10":2,"2":3,"b":4,"__proto__":5}'],
    ];
    const head =
      '{"format":"pathloom-board","version":1,"rows":1,"cols":1,"gravity":"none","border":true';
    // A board keeps whatever its options record, under a name that is known or not.
    const boards = values.map(
      (value) => `[${head},"cells":[0],"options":{"later":${value},"shape":${value}}}]`,
    );
    expect(check("read", boards)).toEqual(boards.map((board) => json(JSON.parse(board))));
  });

  test("broken JSON is refused with its place", () => {
    const broken = [
      "",
      "{",
      "[1,]",
      '{"a" 1}',
      "[01]",
      "[1.]",
      "[-]",
      '["\\x"]',
      '["\t"]',
      '"a',
      "[tru]",
      "{a:1}",
    ];
    const lines = check("read", [...broken, '{\n  "rows": ?', "[".repeat(100_000)]);
    for (const line of lines.slice(0, -1)) expect(line).toMatch(/^invalid-input\|broken-json\|/);
    expect(lines.at(-2)).toMatch(/line 2, column 11/);
    expect(lines.at(-1)).toMatch(/^too-large\|nested-too-deep\|/);
  });

  test("threads that generate at once each get their own levels", () => {
    const levelsOf = (thread) =>
      Array.from({ length: 40 }, (_, seed) =>
        json(
          (seed + thread) % 2 === 0
            ? generateBoard({ seed, gravity: "down" })
            : generateMap({ seed }),
        ),
      ).join("");
    expect(check("threads")).toEqual(Array.from({ length: 8 }, (_, thread) => levelsOf(thread)));
  });

  test("the public names are those recorded, which may only gain", async () => {
    await expect(`${check("names").join("\n")}\n`).toMatchFileSnapshot(
      "../fixtures/csharp-api.txt",
    );
  });

  test("the Unity samples can be played to the end, on stand-ins for Unity's types", () => {
    const samples = ["DailyBoard.cs", "MapWalk.cs"].map(
      (name) => `runtimes/unity/Samples~/DailyBoard/${name}`,
    );
    const flags = [runtime, "-define:UNITY_2021_2_OR_NEWER"];
    const player = compile(
      platform,
      join(folder, "player.exe"),
      [...samples, "test/csharp/UnityStandIns.cs"],
      flags,
    );
    expect(run(commandFor(platform, player))).toMatch(
      /^Seed [\d-]{10}\. You won!\n5 buttons\nSeed \w{10}\. You won!\n$/,
    );
  });

  test("the manual's programs print what it says", () => {
    const programs = Array.from(
      readFileSync("docs/csharp.md", "utf8").matchAll(/^```csharp\n([\s\S]*?)^```$/gm),
      ([, code]) => code,
    );
    expect(programs.length).toBeGreaterThan(0);
    for (const code of programs) {
      writeFileSync(join(folder, "Manual.cs"), code);
      const program = compile(
        platform,
        join(folder, "manual.exe"),
        [join(folder, "Manual.cs")],
        [runtime],
      );
      const claims = Array.from(code.matchAll(/\/\/ => (.*)$/gm), ([, claim]) => `${claim}\n`);
      expect(run(commandFor(platform, program))).toBe(claims.join(""));
    }
  });
});
