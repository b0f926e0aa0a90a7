// The manual's quick starts, on the package as it is installed. Godot's is in godot/runtime.test.ts.
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { build } from "vite";
import { expect, test } from "vitest";
import { BoardGame, generateBoard } from "../../src/index.ts";
import { commandFor, compile, RUNTIME, run, sourcesIn } from "../csharp/toolchain.ts";
import { installInto } from "../package/installed.ts";
import { scratchFolder } from "../scratch.ts";
import { GODOT_4, makeProject, runGodot } from "./godot/engines.ts";
import { runLua } from "./lua/interpreters.ts";
import { openFolder } from "./open-folder.ts";
import { findProgram, runProgram } from "./programs.ts";

function filesOf(page) {
  const blocks = readFileSync(page, "utf8").matchAll(/^```\w+ title="(.*)"\n([\s\S]*?)^```$/gm);
  return Array.from(blocks, ([, name, data]) => ({ name, data }));
}

const fourCalls = (page) => /^```text\n([\s\S]*?)^```$/m.exec(readFileSync(page, "utf8"))[1];

const FILES = filesOf("docs/engines.md");
const BOARD = generateBoard({ seed: "daily-7", rows: 6, cols: 8, gravity: "down" });
const FIRST_MOVES = BOARD.solution.slice(0, 3);
/** The middle of each cell that those moves name, in pixels. */
const CLICKS = FIRST_MOVES.flatMap(({ a, b }) => [a, b]).map((cell) => [
  (cell % 8) * 60 + 25,
  Math.floor(cell / 8) * 60 + 25,
]);

function kindsAfterClicks() {
  const game = new BoardGame(BOARD);
  for (const { a, b } of FIRST_MOVES) game.play(a, b);
  return game.tiles.map(({ kind }) => `${kind}`);
}

function makeGame(files = []) {
  const folder = scratchFolder([...FILES, ...files]);
  installInto(folder);
  return folder;
}

function runNode(cwd, ...args) {
  return run({ program: process.execPath, args, cwd });
}

function runCSharp(folder, sources) {
  return run(commandFor("Mono", compile("Mono", join(folder, "game.exe"), sources)));
}

const copyRuntime = (folder, engine) =>
  runNode(folder, "node_modules/pathloom/dist/cli/main.js", "runtime", engine, "--out", "MyGame");

test("the Chinese README has the same programs", () => {
  expect(filesOf("README.zh-CN.md")).toEqual(FILES);
  expect(fourCalls("README.zh-CN.md")).toBe(fourCalls("README.md"));
});

test("the README's four calls make one board", () => {
  const [js, lua, gdscript, csharp] = fourCalls("README.md")
    .split("\n")
    .map((line) => line.replace(/ +(\/\/|--|#) .*/, ""));
  const { cells } = new Function("generateBoard", `return ${js}`)(generateBoard);
  const data = `using Pathloom; System.Console.Write(string.Join(",", ${csharp}.Cells));`;
  const folder = scratchFolder([{ name: "Game.cs", data }]);
  makeProject(GODOT_4, folder, {
    "main.gd": `extends SceneTree
const Pathloom = preload(PATHLOOM)
func _init():
\tprint(",".join(${gdscript}.cells))
\tquit()`,
  });
  expect(cells).toHaveLength(144);
  expect([
    runLua(
      "lua5.1",
      `local pathloom = require("pathloom") io.write(table.concat(${lua}.cells, ","))`,
    ),
    runGodot(GODOT_4, folder, ["-s", "main.gd"]).lines[0],
    runCSharp(folder, [join(folder, "Game.cs"), ...sourcesIn(RUNTIME)]),
  ]).toEqual(Array(3).fill(cells.join(",")));
});

test("in Node, the script prints the board less one pair", () => {
  const grid = runNode(makeGame(), "first.mjs").trim().split("\n").slice(1).join(" ");
  expect([grid.match(/\d+/g).length, grid.match(/\./g).length]).toEqual([46, 2]);
});

test("the web page and the README's tag each show a board", async () => {
  const [tag] = /<script[\s\S]*?<\/pathloom-board>/.exec(readFileSync("README.md", "utf8"));
  const { page, errors } = await openFolder(
    makeGame([{ name: "tag.html", data: tag }]),
    "play.html",
  );
  const tiles = () =>
    page.evaluate(() => document.querySelector("pathloom-board").game?.tiles.length);
  await expect.poll(tiles, { timeout: 10_000 }).toBe(6 * 8);
  await page.goto(page.url().replace("play.html", "tag.html"));
  await expect.poll(tiles, { timeout: 10_000 }).toBe(6 * 10 - 4);
  expect(errors).toEqual([]);
});

test("in Phaser, clicks link tiles", async () => {
  const root = makeGame();
  symlinkSync(resolve("node_modules/phaser"), join(root, "node_modules/phaser"));
  const main = readFileSync(join(root, "main.js"), "utf8");
  writeFileSync(join(root, "main.js"), main.replace("new Phaser.Game", "window.phaser = $&"));
  await build({ root, logLevel: "silent", build: { minify: false } });
  const { page, errors } = await openFolder(join(root, "dist"));
  await page.waitForFunction(() => window.phaser?.scene.scenes[0]?.children?.length === 48);
  for (const [x, y] of CLICKS) {
    // Phaser lets a new object be clicked once a frame has drawn it.
    const frame = await page.evaluate(() => phaser.getFrame());
    await page.waitForFunction((frame) => phaser.getFrame() > frame + 1, frame);
    await page.click("canvas", { position: { x, y } });
  }
  const shown = () =>
    page.evaluate(() => phaser.scene.scenes[0].children.list.map(({ text }) => text));
  await expect.poll(shown, { timeout: 10_000 }).toEqual(kindsAfterClicks());
  expect(errors).toEqual([]);
});

test("in LÖVE, clicks link tiles", () => {
  const folder = makeGame();
  copyRuntime(folder, "lua");
  const main = join(folder, "MyGame/main.lua");
  const driver = `
    function love.run()
      ${CLICKS.map(([x, y]) => `love.mousepressed(${x}, ${y}) love.draw()`).join("\n")}
      love.graphics.print = function(text) io.write(text, " ") end
      love.draw()
      return function() return 0 end
    end
    function love.errorhandler(message) io.stderr:write(message) os.exit(1) end`;
  writeFileSync(main, readFileSync(main, "utf8") + driver);
  const { stdout } = runProgram("xvfb-run", ["-a", findProgram("love"), "MyGame"], { cwd: folder });
  expect(stdout.split("\n").at(-1).trim().split(" ")).toEqual(kindsAfterClicks());
});

test("the Cocos component starts, on a stand-in for cc", () => {
  const folder = makeGame([
    {
      name: "node_modules/cc/index.js",
      data: "export class Component {} export const _decorator = { ccclass: () => (it) => it };",
    },
    { name: "start.ts", data: 'import { Daily } from "./assets/Daily.ts"; new Daily().start();' },
  ]);
  const entryPoints = ["start.ts"];
  buildSync({ absWorkingDir: folder, entryPoints, bundle: true, target: "es2015", outdir: "out" });
  expect(runNode(folder, "out/start.js")).toBe("46\n");
});

test("the Unity script starts, on stand-ins for UnityEngine", () => {
  const player = `
    using System.Reflection;
    typeof(Daily).GetMethod("Start", BindingFlags.Instance | BindingFlags.NonPublic).Invoke(new Daily(), null);
    namespace UnityEngine
    {
        public class MonoBehaviour {}
        public class Debug { public static void Log(object message) => System.Console.WriteLine(message); }
    }`;
  const folder = makeGame([
    { name: "MyGame/Assets/Player.cs", data: player },
    { name: "MyGame/ProjectSettings/ProjectVersion.txt", data: "" },
  ]);
  copyRuntime(folder, "unity");
  const sources = ["Assets", "Packages/com.pathloom.levels/Runtime"].flatMap((part) =>
    sourcesIn(join(folder, "MyGame", part)),
  );
  expect(runCSharp(folder, sources)).toBe("46\n");
});
