import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { toCommand } from "../../src/formats/index.ts";
import { generateBoard, rate } from "../../src/index.ts";
import { MAIN, pathloom } from "../command.ts";
import { seeds } from "../expectations.ts";
import { scratchFolder } from "../scratch.ts";

const listOf = (count) =>
  seeds(count)
    .map((at) => `word ${at},词${at}\n`)
    .join("");

test.each([
  { walls: 2, gaps: 2, symmetry: "mirror", ice: 3, stacks: 2, gravitySequence: ["down", "left"] },
  { partners: true, useKinds: [7, 9], rows: 4, cols: 4, minWinRate: 0.2 },
  {
    partners: [
      ["it's", "6/2"],
      ["a\\", " 猫 "],
    ],
  },
  {
    partners: false,
    shape: [
      [5, 0, -2],
      [-1, 9, 0],
    ],
  },
  { gravityMap: ["vv.^", "<<>>"], settle: "shift", ice: ["o...", "...."], counts: [4, 2, 2] },
  { partners: [["a", "b"]], shape: ["oo", "oo"] },
])("the command for %j makes the library's board", (given) => {
  const options = { seed: "s", ...given };
  const line = toCommand("board", options).replace("pathloom", `"${process.execPath}" "${MAIN}"`);
  expect(JSON.parse(execSync(`${line} --format json`))).toEqual(generateBoard(options));
});

test.each([
  [1, ""],
  [13, ""],
  [12, " --walls 3 --stacks 2"],
])("a list of %i couples gets a board with each word once%s", (count, flags) => {
  const { stdout, stderr } = pathloom(`board --partners - -f json${flags}`, {
    input: listOf(count),
  });
  const { cells, under = [] } = JSON.parse(stdout);
  const kinds = [...cells, ...under].filter((kind) => kind > 0).sort((a, b) => a - b);
  expect(kinds).toEqual(seeds(2 * count).map((at) => at + 1));
  expect(stderr).toBe("");
});

test("words that a board has no room for are named, and counted in a batch", () => {
  const small = "board --partners - --rows 2 --cols 2 -f jsonl";
  const { stdout, stderr } = pathloom(small, { input: listOf(3) });
  const missing = seeds(3).find((at) => !JSON.parse(stdout).cells.includes(2 * at + 1));
  expect(stderr).toContain(`leaves out 1 of the 3 couples (word ${missing})`);
  expect(pathloom(`${small} -n 2`, { input: listOf(3) }).stderr).toContain("at most 2 of the 3");
});

test("board and rate show effort, and rate takes a player", () => {
  const board = generateBoard({ seed: "s", rows: 4, cols: 6, difficulty: 0.5 });
  const shown = pathloom("board --seed s --rows 4 --cols 6 --difficulty 0.5").stdout;
  expect(shown).toContain(`4 x 6, effort ${board.rating.effort.toFixed(1)},`);
  const scanned = rate(board, { games: 20, player: "scanning" });
  const rated = (flags) => pathloom(`rate - --games 20 ${flags}`, { input: shown }).stdout;
  expect(JSON.parse(rated("-f json"))).toEqual({
    ...rate(board, { games: 20 }),
    effort: scanned.effort,
  });
  expect(rated("--player scanning")).toMatch(
    new RegExp(`scanning.*\neffort +${scanned.effort.toFixed(1)} looks`),
  );
});

test("drawn ice, stacks and gravity come from files, by flags or in a campaign", () => {
  const board = {
    gravityMap: { file: "g.csv" },
    ice: { file: "i.txt" },
    stacks: { file: "s.txt" },
  };
  const files = {
    "g.csv": "↓,↓,,↑\n<,<,>,>",
    "i.txt": "x___\n____",
    "s.txt": "....\n.oo.",
    "c.json": JSON.stringify({ stages: [{ name: "a", levels: 1, board }] }),
  };
  const cwd = scratchFolder(Object.entries(files).map(([name, data]) => ({ name, data })));
  for (const args of ["board --gravity-map g.csv --ice i.txt --stacks s.txt", "pack c.json"]) {
    const { gravityMap, frozen, under } = JSON.parse(pathloom(`${args} -f jsonl`, { cwd }).stdout);
    expect([gravityMap, frozen]).toEqual([["vv.^", "<<>>"], [0]]);
    expect(under.map(Math.sign)).toEqual([0, 0, 0, 0, 0, 1, 1, 0]);
  }
});
