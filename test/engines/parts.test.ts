// What `pathloom runtime --only` copies: each part runs alone, and says how to get the other.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateBoard, generateMap, generateSpireMap } from "../../src/index.ts";
import { commandFor, compile, run, sourcesIn } from "../csharp/toolchain.ts";
import { scratchFolder } from "../scratch.ts";
import { ENGINES, makeProject, runGodot } from "./godot/engines.ts";
import { runLua } from "./lua/interpreters.ts";

const { a, b } = generateBoard({ seed: 1 }).solution[0];
const lengths = [generateMap, generateSpireMap].map((make) => make({ seed: 1 }).nodes.length);

const PARTS = [
  {
    only: "board",
    printed: `${b - a}`,
    lua: "local move = P.new_game(P.generate_board({ seed = 1 })):hint().move print(move.b - move.a)",
    gdscript:
      'var move = P.new_game(P.generate_board({"seed": 1})).hint().move; print(move.b - move.a)',
    csharp: `Move move = new BoardGame(Levels.GenerateBoard(new BoardOptions { Seed = 1 })).Hint().Move;
      System.Console.WriteLine(move.B - move.A);`,
    missing: ["generate_map", "new_run", "GenerateMap"],
  },
  {
    only: "map",
    printed: `${lengths[0] * lengths[1]}`,
    lua: "print(#P.new_run(P.generate_map({ seed = 1 })).nodes * #P.generate_spire_map({ seed = 1 }).nodes)",
    gdscript:
      'print(P.new_run(P.generate_map({"seed": 1})).nodes.size() * P.generate_spire_map({"seed": 1}).nodes.size())',
    csharp: `System.Console.WriteLine(new MapRun(Levels.GenerateMap(new MapOptions { Seed = 1 })).Map.Nodes.Length
      * Levels.GenerateSpireMap(new SpireOptions { Seed = 1 }).Nodes.Length);`,
    missing: ["generate_board", "new_game", "GenerateBoard"],
  },
];

describe.each(PARTS)("--only $only", ({ only, printed, lua, gdscript, csharp, missing }) => {
  const inPart = (path) => path.replace(/^runtimes/, `dist/runtimes/${only}`);
  const [generate, open, method] = missing;
  const wayOut = (call) => new RegExp(`${call} is not in this copy.*--only ${only}: run pathloom`);

  test("in Lua, at under two thirds of the size", () => {
    const whole = "runtimes/pathloom.lua";
    expect(statSync(inPart(whole)).size / statSync(whole).size).toBeLessThan(2 / 3);
    const script = `local P = require("part") ${lua} print(select(2, pcall(P.${generate})))`;
    const files = [{ name: "part.lua", data: readFileSync(inPart(whole)) }];
    const lines = runLua("luajit", script, files).trimEnd().split("\n");
    expect(lines).toEqual([printed, expect.stringMatching(wayOut(generate))]);
  });

  test.each(ENGINES)("in $name", (engine) => {
    const folder = scratchFolder();
    const part = { ...engine, runtime: { ...engine.runtime, from: inPart(engine.runtime.from) } };
    const body = [
      gdscript,
      `print(P.describe(P.${generate}()))`,
      `print(P.${open}({}) == null)`,
      "quit()",
    ];
    makeProject(part, folder, {
      "main.gd": `extends SceneTree\nconst P = preload(PATHLOOM)\nfunc _init():\n\t${body.join("\n\t")}\n`,
    });
    const { lines, log } = runGodot(part, folder, ["-s", "main.gd"], /not in this copy/);
    expect(lines).toEqual([
      printed,
      expect.stringMatching(wayOut(generate)),
      expect.stringMatching(/true/i),
    ]);
    expect(log).toMatch(wayOut(open));
  });

  test("in C#, where the compiler says it", () => {
    const build = (code) => {
      const folder = scratchFolder([{ name: "Game.cs", data: `using Pathloom; ${code}` }]);
      const sources = [join(folder, "Game.cs"), ...sourcesIn(inPart("runtimes/unity/Runtime"))];
      return compile("Mono", join(folder, "game.exe"), sources);
    };
    expect(run(commandFor("Mono", build(csharp)))).toBe(`${printed}\n`);
    expect(() => build(`Levels.${method}();`)).toThrow(wayOut(method));
  });
});
