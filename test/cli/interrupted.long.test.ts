import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { pathloom, startPathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const onUnix = test.skipIf(process.platform === "win32");
const SLOW = "board --seed 1 --rows 100 --cols 100 --kinds 30 --difficulty 1 -n 1 -j1 --clean";

onUnix.each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "%s during a batch's last level ends the run, and leaves all as it was",
  async (signal) => {
    const cwd = scratchFolder([{ name: "board.json", data: "old" }]);
    const child = startPathloom(`${SLOW} -o board.json`, { cwd });
    // The note that --clean is idle comes just before the level.
    await once(child.stderr, "data");
    await setTimeout(400);
    child.kill(signal);
    expect((await once(child, "close"))[1]).toBe(signal);
    expect(fs.readdirSync(cwd)).toEqual(["board.json"]);
    expect(fs.readFileSync(join(cwd, "board.json"), "utf8")).toBe("old");
  },
);

onUnix("Ctrl-C while a folder is being unpacked leaves no part of it", async () => {
  const cwd = scratchFolder();
  const child = startPathloom("board --rows 1 --cols 2 -n 20000 -f json -o lv/", { cwd });
  const isDraft = (name) => fs.statSync(join(cwd, name), { throwIfNoEntry: false })?.isDirectory();
  await expect
    .poll(() => fs.readdirSync(cwd).some(isDraft), { timeout: 120_000, interval: 5 })
    .toBe(true);
  child.kill("SIGINT");
  expect((await once(child, "close"))[1]).toBe("SIGINT");
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test("a list too long to read back is said to be so, with JSON Lines as the way out", () => {
  const cwd = scratchFolder();
  const run = (args) => pathloom(args, { cwd });
  const many = `board --rows 1 --cols 2 --seed ${"s".repeat(500)} -n 26000`;
  expect(run(`${many} -o l.json`).stderr).toMatch(/^note: .*16 MiB.*JSON Lines/m);
  expect(run("check l.json").stderr).toMatch(/16 MiB/);
  expect(run("board -n 3 -o l.json").stderr).not.toMatch(/note/);
});

onUnix("a run that is killed while its files move leaves the folder all new", async () => {
  const cwd = scratchFolder();
  const batch = "board --rows 1 --cols 2 -n 4000 -f json -o lv/ --seed";
  const seedOf = (name) => JSON.parse(fs.readFileSync(join(cwd, "lv", name))).seed.slice(0, 3);
  pathloom(`${batch} old`, { cwd });
  const child = startPathloom(`${batch} new`, { cwd });
  while (seedOf("0000-board.json") === "old") await setTimeout(1);
  child.kill("SIGKILL");
  child.stderr.resume();
  expect((await once(child, "close"))[1]).toBe("SIGKILL");
  expect(new Set(fs.readdirSync(join(cwd, "lv")).map(seedOf))).toEqual(new Set(["new"]));
});
