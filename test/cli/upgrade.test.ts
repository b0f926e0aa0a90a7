// The expected levels were written by releases 1.0 and 1.1, and are never written again.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { fixture, fixtureJson, fixtureLines, jsonLines } from "../fixture.ts";
import { scratchFolder } from "../scratch.ts";

/** Upgrades a stored file into a new folder, and gives a reader of what is there. */
function upgraded(stored) {
  const out = join(scratchFolder(), "new");
  const { status, stderr } = pathloom(["upgrade", `test/fixtures/${stored}`, "--out", out]);
  expect(status, stderr).toBe(0);
  return { out, read: (name) => readFileSync(join(out, name), "utf8") };
}

const essence = ({ stage, seed, generator, cells, nodes, data }) => {
  return { stage, seed, generator, cells, nodes, data };
};

test.each([
  ["version-1/campaign.yaml", "version-1/campaign.jsonl"],
  ["version-2/campaign.yaml", "version-2/campaign.jsonl"],
  ["version-2/seeds/game/campaign.yaml", "version-2/seeds/campaign.jsonl"],
])("%s packs to the levels that it gave", (campaign, levels) => {
  const { out } = upgraded(campaign);
  const { stdout, stderr, status } = pathloom(["pack", "campaign.yaml", "--format", "jsonl"], {
    cwd: out,
  });
  expect(status, stderr).toBe(0);
  const packed = jsonLines(stdout);
  expect(packed.map(essence)).toEqual(fixtureLines(levels).map(essence));
});

test("every comment stays, and a stage of today's generator stays as it was", () => {
  const stored = "version-2/seeds/game/campaign.yaml";
  const text = upgraded(stored).read("campaign.yaml");
  for (const comment of fixture(stored).match(/#.*/g)) expect(text).toContain(comment);
  expect(text).toContain("\n  - name: cups\n    levels: 2\n");
  expect(text).toContain('file: "campaign-files/shapes/cup.txt"');
});

test.each([
  ["version-1/rules.yaml", "rules.level.json", "version-1/map.json"],
  ["version-2/rules.yaml", "rules.level.json", "version-2/map.json"],
  ["version-2/seeds/game/rules.yaml", "rules.level.json", "version-2/seeds/map.json"],
  ["version-2/seeds/game/options.json", "options.level.json", "version-2/seeds/board.json"],
])("the level that %s gave is written beside it", (stored, name, level) => {
  expect(JSON.parse(upgraded(stored).read(name))).toEqual(fixtureJson(level));
});

test("rules that pin generator 1 are refused with the way out, and work once upgraded", () => {
  const stored = "version-2/seeds/game/rules.yaml";
  const refused = pathloom(["map", "--rules", `test/fixtures/${stored}`]);
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringContaining("pathloom upgrade"),
  ]);
  const { out } = upgraded(stored);
  expect(pathloom(["map", "--rules", join(out, "rules.yaml")]).status).toBe(0);
});

test("no file is replaced, so the campaign's own folder is refused", () => {
  const folder = scratchFolder();
  cpSync("test/fixtures/version-1/campaign.yaml", join(folder, "campaign.yaml"));
  const run = (out) => pathloom(["upgrade", "campaign.yaml", "--out", out], { cwd: folder });
  expect(run(".").status).toBe(2);
  expect(existsSync(join(folder, "campaign-levels"))).toBe(false);
  expect([run("new").status, run("new").status]).toEqual([0, 0]);
  writeFileSync(join(folder, "new/campaign.yaml"), "edited");
  expect(run("new").stderr).toContain("already there");
  expect(readFileSync(join(folder, "new/campaign.yaml"), "utf8")).toBe("edited");
});
