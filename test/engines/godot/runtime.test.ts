/** What the GDScript runtimes promise beyond the library's answers. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateBoard, generateMap } from "../../../src/index.ts";
import { scratchFolder } from "../../scratch.ts";
import {
  ENGINES,
  GODOT_3,
  GODOT_4,
  makeProject,
  runGodot,
  SINGLE_FILE_IN_4,
  scriptsUnder,
  scriptText,
  strictSettings,
} from "./engines.ts";

/** Runs one of the scripts beside this file, and gives what it printed. */
function run(engine, script, files = {}, expected = undefined) {
  const folder = scratchFolder();
  const io = scriptText(engine === GODOT_3 ? "io-3.gd" : "io-4.gd");
  makeProject(engine, folder, { "main.gd": scriptText(script), "io.gd": io, ...files });
  return runGodot(engine, folder, ["-s", "main.gd"], expected);
}

describe.each(ENGINES)("$name", (engine) => {
  test("takes Godot's own values, shares none, and leaks nothing", () => {
    const board = generateBoard({ seed: "日🀄", rows: 2, cols: 4 });
    const files = { "board.json": JSON.stringify(board) };
    const { lines, log } = run(
      engine,
      "values.gd",
      files,
      /pathloom: (the language|describe|.*49)/,
    );
    expect(lines).toEqual(["checked"]);
    expect(log).toMatch(/pathloom: .*49/);
  });

  test("has the public names of the snapshot", async () => {
    const names = run(engine, "list-names.gd").lines.sort();
    await expect(`${names.join("\n")}\n`).toMatchFileSnapshot("../../fixtures/gdscript-api.txt");
  });

  test.each(["docs/godot.md", "README.zh-CN.md"])("runs the sample of %s", (page) => {
    const blocks = readFileSync(page, "utf8").matchAll(/^```gdscript\n([\s\S]*?)^```$/gm);
    const [, sample] = [...blocks].find(([, code]) => code.includes(GODOT_4.entry));
    const folder = scratchFolder();
    makeProject(engine, folder, {
      "sample.gd": sample.replace(GODOT_4.entry, engine.entry),
      "main.gd": scriptText("add-sample.gd"),
    });
    const seed = "2026-03-14";
    const { nodes } = generateMap({ seed });
    const claims = [...sample.matchAll(/^\tprint\(.*# (.*)$/gm)].map(([, claim]) => claim);
    expect(sample).toContain(seed);
    expect(sample.trim().split("\n").filter(Boolean).length).toBeLessThanOrEqual(10);
    expect(claims).toEqual(["playing", nodes[0].room]);
    expect(runGodot(engine, folder, ["-s", "main.gd"]).lines).toEqual(claims);
  });
});

describe("the add-on", () => {
  const scripts = scriptsUnder(GODOT_4.runtime.from)
    .filter((file) => /^pathloom\/(pathloom\.gd|kernel)/.test(file))
    .map((file) => `addons/${file}`);

  function loadStrictly(files) {
    const folder = scratchFolder();
    const preloads = scripts.map((script, at) => `const S${at} = preload("res://${script}")\n`);
    const all = { "project.godot": strictSettings(folder), "all.gd": preloads.join(""), ...files };
    makeProject(GODOT_4, folder, all);
    return runGodot(GODOT_4, folder, ["--check-only", "-s", "all.gd"]);
  }

  test("loads with every warning as an error", () => {
    expect(loadStrictly({}).log).toBe("");
  });

  test("would not, if the kernel had an unused variable", () => {
    const script = "addons/pathloom/kernel/spire.gd";
    const text = readFileSync(join("runtimes/godot", script), "utf8");
    const spoilt = `${text}\n\nfunc spoilt() -> void:\n\tvar unused: int = 1\n`;
    expect(() => loadStrictly({ [script]: spoilt })).toThrow(/"unused".*Warning treated as error/);
  });

  test("compiles only what is used, wherever it lies in the project", () => {
    const moved = {
      ...GODOT_4,
      runtime: { ...GODOT_4.runtime, to: "vendor" },
      entry: "res://vendor/pathloom/pathloom.gd",
    };
    expect(run(moved, "first-use.gd").lines).toEqual([
      "loader",
      "core loader map",
      "core loader map map_play",
      "board core loader map map_play sentences",
    ]);
  });

  test("leaves a game its own BoardGame, MapRun and every other class name", () => {
    const code = scripts.map((script) => readFileSync(join("runtimes/godot", script), "utf8"));
    expect(code.join("\n")).not.toMatch(/^\s*(class_name|class [^_])/m);
    const folder = scratchFolder();
    const classes = ["BoardGame", "MapRun", "Game", "Position", "Random", "Options", "Pathloom"];
    makeProject(GODOT_4, folder, {
      "project.godot": strictSettings(folder),
      ...Object.fromEntries(
        classes.map((name) => [`${name}.gd`, `class_name ${name}\n\nvar mine: int = 7\n`]),
      ),
      "main.gd": scriptText("own-classes.gd"),
    });
    // The editor is what registers a game's classes.
    runGodot(GODOT_4, folder, ["--import"]);
    expect(runGodot(GODOT_4, folder, ["-s", "main.gd"]).lines).toEqual(["7 7 playing"]);
  });
});

test.each([GODOT_4, SINGLE_FILE_IN_4])("$name generates on several threads at once", (engine) => {
  const cells = Array.from({ length: 8 }, (_, seed) => generateBoard({ seed }).cells);
  expect(run(engine, "threads.gd").lines.map((line) => JSON.parse(line))).toEqual(cells);
});
