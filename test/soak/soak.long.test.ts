import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import * as pathloom from "../../src/index.ts";
import { judgeMix } from "./judge.ts";
import { MIXES } from "./mixes.ts";

const LEVELS = 12_000;

test.each(MIXES)(
  "$name from random options keep every guarantee, or are refused by name",
  (mix) => {
    const levels = Math.ceil(LEVELS * mix.share);
    const { made, fault, ...refused } = judgeMix(pathloom, mix, 0, levels).outcomes;
    expect({ made, fault }).toEqual({ made: levels, fault: 0 });
    expect(Object.values(refused).reduce((sum, count) => sum + count)).toBeLessThan(made / 3);
    expect(refused.impossible > 0).toBe(mix.call !== "generateSpireMap");
  },
);

test("the soak's own command runs, and reports each mix", () => {
  const args = ["--import", "tsx", "test/soak/run.ts", "--levels", "100"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(stdout.match(/"fault":0/g)).toHaveLength(MIXES.length);
});
