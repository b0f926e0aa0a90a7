import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const CAMPAIGN = `
seed: s
stages:
  - { name: tutorial, files: [first.csv], data: { title: "=1+1, or \\"two\\"" } }
  - name: garden
    levels: 3
    board: { rows: 4, cols: 4, ice: 2, difficulty: 0.5 }
    data: { prize: { coins: { base: { from: 10, to: 20 }, perLook: 0 } } }
    overrides: { 2: { data: { title: "007", prize: { coins: { base: 30 } } } } }
`;

const folder = (first = "1,2,2,1\n") =>
  scratchFolder([
    { name: "c.yaml", data: CAMPAIGN },
    { name: "first.csv", data: first },
  ]);

test("the table has a row for each level, the same from workers and from shards", () => {
  const cwd = folder();
  function table(flags) {
    const { stderr } = pathloom(`pack c.yaml --out l.json --table t.csv ${flags}`, { cwd });
    expect(stderr).toMatch(/effort\n/);
    return readFileSync(join(cwd, "t.csv"), "utf8").trimEnd().split("\n");
  }
  const [head, ...rows] = table("--jobs 2");
  expect(head).toMatch(
    /^index,stage,level,file,seed,size,rating.*,data.title,data.prize.coins,rows,/,
  );
  expect(rows).toEqual([
    expect.stringMatching(/^0,tutorial,0,first.csv,,4,[\d.]+,1,[\d.]+,"'=1\+1, or ""two""",,1,4,/),
    expect.stringMatching(/^1,garden,0,,s\/garden\/0,16,.*,,10,4,4,/),
    expect.stringMatching(/^2,garden,1,.*,,15,4,4,/),
    expect.stringMatching(/^3,garden,2,.*,'007,30,4,4,/),
  ]);
  expect(table("--shard 2/2 --jobs 1")).toEqual([head, ...rows.slice(2)]);
});

test("a file that cannot be won fails the pack, and none that the campaign names is written over", () => {
  const cwd = folder("1,2\n2,1\n");
  const lost = pathloom("pack c.yaml --out l.json", { cwd });
  expect([lost.status === 0, lost.stderr]).toEqual([false, expect.stringContaining("(first.csv)")]);
  expect(readdirSync(cwd).sort()).toEqual(["c.yaml", "first.csv"]);
  const other = folder();
  expect(pathloom("pack c.yaml --table first.csv", { cwd: other }).status).not.toBe(0);
  expect(readFileSync(join(other, "first.csv"), "utf8")).toBe("1,2,2,1\n");
});
