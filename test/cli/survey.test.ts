import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { survey } from "../../src/index.ts";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const HOPELESS = "floors: 2\nrooms: { a: { variants: [x], variantGap: 1 } }";

test("its JSON is the library's survey", () => {
  const { status, stdout } = pathloom("survey - --seeds 20 --floors 9 --format json", {
    input: "preset: risky",
  });
  const { milliseconds, ...expected } = survey({ preset: "risky", floors: 9 }, { seeds: 20 });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject(expected);
});

test("it exits 3 and says why if any seed fails, and 2 for bad rules", () => {
  const { status, stdout } = pathloom("survey - --seeds 1", { input: HOPELESS });
  expect(status).toBe(3);
  expect(stdout).toMatch(/^1 of 1 seed failed .*\n.*such as seed "\d+": no variants were found/);
  expect(pathloom("survey - --seeds 1 --lang zh", { input: HOPELESS }).stdout).toMatch("变体");
  expect(pathloom("survey -", { input: "flors: 3" }).status).toBe(2);
});

test("it draws a chart, alone or beside the report", () => {
  const path = join(scratchFolder(), "shares.svg");
  expect(pathloom(["survey", "--seeds", "5", "--chart", path]).stdout).toMatch(
    /^0 of 5 seeds.*longest corridor +\d+ +\d+\.\d/s,
  );
  expect(pathloom("survey --seeds 5 --format svg").stdout).toBe(readFileSync(path, "utf8"));
  expect(readFileSync(path, "utf8")).toMatch(/>Treasure<.*>100%</);
});

test("its PNG is the chart's, in a file or a pipe", () => {
  const [out, chart] = ["out.png", "chart.png"].map((name) => join(scratchFolder(), name));
  pathloom(["survey", "--seeds", "5", "--out", out, "--chart", chart]);
  const { stdout } = pathloom("survey --seeds 5 --format png", { encoding: "buffer" });
  expect(stdout.toString("latin1", 0, 4)).toBe("\x89PNG");
  expect([out, chart].map((path) => readFileSync(path).equals(stdout))).toEqual([true, true]);
});
