/** What the GDScript runtimes promise beyond the library's answers. */
import { cpSync, readFileSync } from "node:fs";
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
    expect(run(engine, "values.gd", files, /pathloom: (the language|describe)/).lines).toEqual([
      "checked",
    ]);
  });

  test("has the public names of the snapshot", async () => {
    const names = run(engine, "list-names.gd").lines.sort();
    await expect(`${names.join("\n")}\n`).toMatchFileSnapshot("../../fixtures/gdscript-api.txt");
  });

  test.each(["docs/engines.md", "docs/godot.md", "README.zh-CN.md"])(
    "runs the sample of %s",
    (page) => {
      const [, sample] = /^```gdscript\n([\s\S]*?)^```$/m.exec(readFileSync(page, "utf8"));
      const folder = scratchFolder();
      makeProject(engine, folder, {
        "sample.gd": sample.replace(GODOT_4.entry, engine.entry),
        "main.gd": scriptText("add-sample.gd"),
      });
      const seed = "2026-03-14";
      const { nodes } = generateMap({ generator: 2, seed });
      const claims = [...sample.matchAll(/^\tprint\(.*# (.*)$/gm)].map(([, claim]) => claim);
      expect(sample).toContain(seed);
      expect(sample.trim().split("\n").filter(Boolean).length).toBeLessThanOrEqual(10);
      expect(claims).toEqual(["playing", nodes[0].room]);
      expect(runGodot(engine, folder, ["-s", "main.gd"]).lines).toEqual(claims);
    },
  );
});

describe("a program written for 1.0", () => {
  const RELEASE_1 = "test/fixtures/version-1";

  test.each(ENGINES)("prints what it did with 1.0's runtime, in $name", (engine) => {
    const files = Object.fromEntries(
      ["board.json", "map.json"].map((name) => [
        name,
        readFileSync(`${RELEASE_1}/godot-example/${name}`, "utf8"),
      ]),
    );
    const { lines, log } = run(engine, "old-program.gd", files, /pathloom: /);
    expect(`${lines.join("\n")}\n`).toBe(readFileSync(`${RELEASE_1}/godot-program.txt`, "utf8"));
    expect(log).toMatch(/pathloom: cells/);
  });

  test("such as its example, is played by its buttons in Godot 3", () => {
    const folder = scratchFolder();
    makeProject(GODOT_3, folder, {});
    cpSync(`${RELEASE_1}/godot-example`, folder, { recursive: true });
    // With no screen, Godot 3 complains of every texture.
    expect(runGodot(GODOT_3, folder, ["-s", "drive.gd"], /^(ERROR|WARNING)/).lines).toEqual([
      "Board: playing (R reshuffles). Room: none yet.",
      "Board: won (R reshuffles). Room: boss.",
    ]);
  });
});

describe("the add-on", () => {
  const scripts = scriptsUnder(GODOT_4.runtime.from).map((file) => `addons/${file}`);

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
