import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateBoard, generateMap, generateSpireMap } from "../../src/index.ts";
import { pathloom, startPathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const json = (args, options) => JSON.parse(pathloom(`${args} --format json`, options).stdout);

test("flags mirror the options", () => {
  expect(
    json(
      "board --seed 007 --rows 4 --cols 6 --no-border --gravity down --win-rate 0.5 --kind-pool 9",
    ),
  ).toEqual(
    generateBoard({
      seed: "007",
      rows: 4,
      cols: 6,
      border: false,
      gravity: "down",
      winRate: 0.5,
      kindPool: 9,
    }),
  );
  expect(json("map --seed 1 --width 3-5 --no-boss --orientation left")).toEqual(
    generateMap({ seed: 1, width: [3, 5], boss: false, layout: { orientation: "left" } }),
  );
  expect(json("spire --decimal-seed -1 --act 2")).toEqual(
    generateSpireMap({ seed: "5G24A25UXKXFF", act: 2 }),
  );
});

test("a shape and rules come from files, and flags override the file", () => {
  const cwd = scratchFolder([
    { name: "SHAPE.TXT", data: "XX\r\n XX\r\n" },
    { name: "rules.yaml", data: "floors: 4\nrooms: { 猫: {} }" },
  ]);
  expect(json("board --shape SHAPE.TXT", { cwd }).cells).toEqual([1, 1, 0, 0, 1, 1]);
  expect(json("map --seed 1 --rules rules.yaml --floors 2", { cwd })).toEqual(
    generateMap({ seed: 1, floors: 2, rooms: { 猫: {} } }),
  );
});

test("level i of a batch has the seed <seed>/<i>, on any number of jobs", () => {
  const [one, two] = [1, 2].map(
    (jobs) => pathloom(`board --seed s --count 300 --format jsonl --jobs ${jobs}`).stdout,
  );
  expect(two).toBe(one);
  expect(JSON.parse(one.split("\n")[299])).toEqual(generateBoard({ seed: "s/299" }));
});

test("the format follows the extension, and messages stay off standard output", () => {
  const cwd = scratchFolder();
  for (const name of ["a.SVG", "a.png", "a.tmj"])
    expect(pathloom(`board --out ${name}`, { cwd })).toMatchObject({ status: 0, stdout: "" });
  expect(readdirSync(cwd).sort()).toEqual(["a.SVG", "a.png", "a.tileset.png", "a.tmj"]);
  expect(readFileSync(join(cwd, "a.SVG"), "utf8")).toMatch(/^<svg/);
  expect(readFileSync(join(cwd, "a.png"), "latin1")).toMatch(/^.PNG/);
});

test("colour is for terminals, and NO_COLOR wins", () => {
  const isColored = (env) => pathloom("board", { env }).stdout.includes("\u001b[");
  expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColored)).toEqual([
    false,
    true,
    false,
  ]);
});

test("a closed pipe ends a long batch quietly", async () => {
  const child = startPathloom("board --count 1000000000 --format jsonl");
  const errors = [];
  child.stderr.on("data", (text) => errors.push(String(text)));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([(await once(child, "close"))[0], errors]).toEqual([0, []]);
});

test.each([
  ["board --rows 8x", 2, /rows must be a whole number from 1 to 100, got "8x"/],
  ["board --rows 5 --cols 5", 2, /tiles go in pairs/],
  ["board --colz 5", 2, /--cols/],
  ["board --shape hart", 2, /did you mean "heart"/],
  ["board --format dot", 2, /dot cannot hold a board/],
  ["board --count 2 --format svg", 2, /write to a folder/],
  ["board --rows 2 --cols 3 --kinds 2 --gravity up --win-rate 0.1", 3, /not reached/],
  ["map --widths 2,5", 2, /cannot be linked/],
  ["map --rules missing.yaml", 2, /cannot read missing.yaml/],
  ["bord", 2, /board/],
])("%s exits with %i and says why", (args, status, message) => {
  const result = pathloom(args);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
