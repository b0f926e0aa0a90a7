import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { generatePack } from "../../src/index.ts";
import { MAIN, pathloom, startPathloom } from "../command.ts";
import { jsonLines } from "../fixture.ts";
import { scratchFolder } from "../scratch.ts";

const campaign = {
  seed: "s",
  stages: [
    { name: "入门", levels: 9, board: { rows: 4, cols: 6, difficulty: { from: 0, to: 1 } } },
    { name: "../end", levels: 2, map: { floors: 4 } },
  ],
};
const endless = { seed: "s", stages: [{ name: "a", levels: 1_000_000, board: {} }] };
const isWindows = process.platform === "win32";

function folderWith(description) {
  return scratchFolder([
    { name: "c.json", data: JSON.stringify(description) },
    { name: "old.jsonl", data: "earlier" },
  ]);
}

function expectUnharmed(cwd) {
  expect(readdirSync(cwd).sort()).toEqual(["c.json", "old.jsonl"]);
  expect(readFileSync(join(cwd, "old.jsonl"), "utf8")).toBe("earlier");
}

test("any number of jobs, and shards end to end, give the library's levels", () => {
  const cwd = folderWith(campaign);
  const pack = (flags) => pathloom(`pack c.json --format jsonl ${flags}`, { cwd }).stdout;
  const whole = pack("--jobs 1");
  expect(jsonLines(whole)).toEqual([...generatePack(campaign)]);
  expect(pack("--jobs 3")).toBe(whole);
  expect([1, 2, 3].map((part) => pack(`--shard ${part}/3`)).join("")).toBe(whole);
});

test("a pack past the limit is refused before any level is made", () => {
  const cwd = folderWith({ stages: [{ name: "a", levels: 10_000_001, board: {} }] });
  const { status, stderr } = pathloom("pack c.json --out old.jsonl", { cwd });
  expect(status).toBe(2);
  expect(stderr).toMatch(/10000001 levels.* 10000000/);
  expectUnharmed(cwd);
});

test("a folder gets a file for each level, with a summary and a chart", () => {
  const cwd = folderWith(campaign);
  const { stderr } = pathloom("pack c.json --format lua --out levels/ --chart curve.svg", { cwd });
  const files = readdirSync(join(cwd, "levels")).sort();
  expect([files.length, files[0], files[10]]).toEqual([11, "000-入门.lua", "010-end.lua"]);
  expect(stderr).toMatch(/入门 +9 boards +24 tiles/);
  expect(readFileSync(join(cwd, "curve.svg"), "utf8").match(/data-index/g)).toHaveLength(11);
});

test("a fault in a late stage is named before anything is written", () => {
  const cwd = folderWith({
    stages: [
      ...campaign.stages,
      { name: "odd", levels: 3, board: { rows: 3, cols: { from: 4, to: 6 } } },
    ],
  });
  expect(pathloom("pack c.json --out old.jsonl", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"odd".*3 × 5/),
  });
  expectUnharmed(cwd);
});

test("a level that cannot be made is named, and the rest do not pass for the whole", () => {
  const hopeless = {
    name: "flat",
    levels: 1,
    board: { rows: 2, cols: 3, kinds: 2, gravity: "up", winRate: 0.1 },
  };
  const cwd = folderWith({ stages: [hopeless, ...campaign.stages] });
  expect(pathloom("pack c.json --out old.jsonl", { cwd })).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('"flat"'),
  });
  expect(readFileSync(join(cwd, "old.jsonl"), "utf8")).toBe("earlier");
  expect(readFileSync(join(cwd, "old.incomplete.jsonl"), "utf8").trim().split("\n")).toHaveLength(
    11,
  );
});

test.skipIf(isWindows)("Ctrl-C leaves no half-written file, and harms no earlier one", async () => {
  const cwd = folderWith(endless);
  const child = startPathloom("pack c.json --out old.jsonl --clean", { cwd });
  // The note that --clean is idle comes just before the first level.
  await once(child.stderr, "data");
  await setTimeout(500);
  child.kill("SIGINT");
  expect((await once(child, "close"))[1]).toBe("SIGINT");
  expectUnharmed(cwd);
});

test.skipIf(isWindows)("nor does a write that the system refuses part of the way through", () => {
  const cwd = folderWith(endless);
  const script = 'ulimit -f 100; exec "$0" "$1" pack c.json --out old.jsonl';
  const result = spawnSync("sh", ["-c", script, process.execPath, MAIN], { cwd, encoding: "utf8" });
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot write old.jsonl"),
  });
  expectUnharmed(cwd);
});

test.each([
  ["arcade", 11],
  ["mobile", 200],
  ["phone", 200],
  ["three-acts", 3],
])("the %s example builds, and passes check", (name, count) => {
  const input = pathloom(`pack examples/campaigns/${name}.yaml --format jsonl`).stdout;
  expect(pathloom("check -", { input }).stdout).toBe(`checked ${count} levels: no problems\n`);
});
