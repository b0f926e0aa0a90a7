import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { suggest } from "../kernel/core/suggest.ts";
import { ENGLISH } from "./en/index.ts";
import { CHINESE } from "./zh/index.ts";

const english = Object.assign({}, ...ENGLISH);
const chinese = Object.assign({}, ...CHINESE);
const gapsOf = (sentence) => Array.from(sentence.matchAll(/\{\{(\w+)/g), ([, name]) => name);

test("no two parts of the table share a reason", () => {
  const reasons = ENGLISH.flatMap(Object.keys);
  expect(reasons.filter((reason, at) => reasons.indexOf(reason) !== at)).toEqual([]);
});

test("every reason that the kernel gives has a sentence in both languages", () => {
  const giving = /\b(?:say|invalid|impossible|gaveUp|tooLarge|fail)\(\s*"([^"]+)"/g;
  const reasons = readdirSync("src/kernel", { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .flatMap((file) => [...readFileSync(`src/kernel/${file}`, "utf8").matchAll(giving)])
    .map(([, reason]) => reason);
  expect(reasons.length).toBeGreaterThan(100);
  expect(reasons.filter((reason) => !(reason in english && reason in chinese))).toEqual([]);
});

test("a Chinese sentence leaves out no detail, but for the YAML parser's own English", () => {
  const lacking = Object.keys(english).filter((reason) =>
    gapsOf(english[reason]).some((name) => !gapsOf(chinese[reason]).includes(name)),
  );
  expect(lacking).toEqual(["unusable-yaml", "yaml-parser"]);
});

test.each([
  ["dwon", ["up", "down"], "down"],
  ["Rows", ["rows", "cols"], "rows"],
  ["time", ["name", "levels"], undefined],
  ["向下", ["up", "down"], undefined],
])("%s is taken for a slip only if a name is close", (typed, names, name) => {
  expect(suggest(typed, names).details.name).toBe(name);
});
