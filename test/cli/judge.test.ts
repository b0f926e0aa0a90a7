import { expect, test } from "vitest";
import { analyzeMap, generateBoard, generateMap, rate } from "../../src/index.ts";
import { pathloom } from "../command.ts";
import { clears } from "../oracles/board.ts";
import { scratchFolder } from "../scratch.ts";

const { solution, ...board } = generateBoard({ seed: 1, gravity: "down" });
const map = generateMap({ seed: 1 });
const piped = (args, level) =>
  pathloom(args, { input: typeof level === "string" ? level : JSON.stringify(level) });

test("solve gives its verdict as the exit status", () => {
  const solved = piped("solve - --format json", board);
  expect(solved.status).toBe(0);
  expect(clears(board, JSON.parse(solved.stdout).solution)).toBe(true);
  expect(piped("solve -", "AB\nBA")).toMatchObject({
    status: 1,
    stdout: "unsolvable: there is no first move\n",
  });
  expect(piped("solve - --budget 1", board).status).toBe(3);
  expect(piped("solve -", map).status).toBe(2);
});

test("a file with no rules takes them from flags", () => {
  expect(["solve -", "solve - --no-border"].map((args) => piped(args, "ABAB").status)).toEqual([
    0, 1,
  ]);
  expect(
    JSON.parse(piped("convert - --gravity merge --format json", "猫,猫").stdout),
  ).toMatchObject({ gravity: "merge", names: ["猫"] });
});

test("check reports on every level of every file", () => {
  const cwd = scratchFolder([
    { name: "good.jsonl", data: [board, map].map((level) => JSON.stringify(level)).join("\n") },
    { name: "bad.csv", data: "1,2\n2,1" },
    { name: "rules.yaml", data: "preset: balanced" },
  ]);
  const check = (args) => pathloom(`check ${args}`, { cwd });
  expect(check("good.jsonl")).toMatchObject({
    status: 0,
    stdout: "checked 2 levels: no problems\n",
  });
  const both = check("good.jsonl bad.csv --format json");
  expect([both.status, JSON.parse(both.stdout).map(({ ok }) => ok)]).toEqual([
    1,
    [true, true, false],
  ]);
  expect(check("good.jsonl --rules rules.yaml")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("[per-route]"),
  });
  expect(check("bad.csv missing.json").status).toBe(2);
});

test("rate measures a board or a map", () => {
  expect(JSON.parse(piped("rate - --games 20 --format json", board).stdout)).toEqual({
    ...rate(board, { games: 20 }),
    effort: rate(board, { games: 20, player: "scanning" }).effort,
  });
  expect(JSON.parse(piped("rate - --format json", map).stdout)).toEqual(analyzeMap(map));
});

test("input past the limit is refused", () => {
  expect(piped("solve -", "1".repeat(17_000_000))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("16 MiB"),
  });
});
