// Campaigns, rules and options, as `convert` and `survey` take them.
import { expect, test } from "vitest";
import { generatePack } from "../../src/index.ts";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const FILES = {
  "campaign.yaml": `seed: 007
stages:
  - { name: first, files: [first.csv] }
  - { name: act, levels: 2, map: { file: rules.yaml, floors: 5 } }`,
  "first.csv": "1,2,2,1",
  "rules.yaml": "preset: standard\nrooms: { elite: null }",
  "options.json": '{ "rows": 4, "cols": "6" }',
  "tight.yaml": "stages: [{ name: a, levels: 2, board: { rows: 2, cols: 2, winRate: 0.5 } }]",
};

function inFolder() {
  const cwd = scratchFolder(Object.entries(FILES).map(([name, data]) => ({ name, data })));
  return (args) => pathloom(args, { cwd });
}

test("a converted campaign stands alone, and gives the levels that pack does", () => {
  const run = inFolder();
  const campaign = JSON.parse(run("convert campaign.yaml").stdout);
  expect([...generatePack(campaign)]).toEqual(JSON.parse(run("pack campaign.yaml -f json").stdout));
});

test("rules and options convert too, and Lua keeps a null", () => {
  const run = inFolder();
  expect(JSON.parse(run("convert options.json").stdout)).toEqual({ rows: 4, cols: 6 });
  expect(run("convert rules.yaml --format lua").stdout).toMatch(/local null = .*elite = null/s);
  expect(run("convert rules.yaml --out rules.svg").status).toBe(2);
  expect(run("convert options.json --out options.json").status).toBe(2);
  expect(run("convert options.json --gravity up").stderr).toContain("write the rule in the file");
});

test("a survey tries a campaign or a board's options, and names a seed that fails", () => {
  const run = inFolder();
  for (const file of ["campaign.yaml", "options.json"]) {
    const report = JSON.parse(run(`survey ${file} --seeds 20 --format json`).stdout);
    expect(report).toMatchObject({ seeds: 20, failed: 0 });
  }
  const { status, stdout } = run("survey tight.yaml --seeds 3");
  expect([status, stdout]).toEqual([3, expect.stringMatching(/3 of 3.*seed "0": stage "a"/s)]);
  expect(run("survey campaign.yaml --floors 3").stderr).toContain("floors");
});
