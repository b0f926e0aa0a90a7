import { expect, test } from "vitest";
import { expectRefusal } from "../../../test/expectations.ts";
import { readCampaign, readRules } from "../index.ts";

const clean = "rooms:\n  猫狗: { total: [1, 2] }\nfixed: { -1: 猫狗 }\n";
const rules = { rooms: { 猫狗: { total: [1, 2] } }, fixed: { "-1": "猫狗" } };
const gbk = Buffer.from(clean.replaceAll("猫狗", "\xc3\xa8\xb9\xb7"), "latin1");

test.each([
  ["YAML", clean],
  ["JSON with tabs and a schema", JSON.stringify({ $schema: "x", ...rules }, null, "\t")],
  ["UTF-16 and CRLF", Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["GBK", gbk],
  ["a full-width comma", clean.replace("1, 2", "1，2")],
])("rules are read from %s", (_, source) => {
  expect(readRules(source)).toEqual(rules);
});

test("text that looks like a number stays as it was typed", () => {
  expect(readCampaign("seed: 007\nstages: [{ name: 1.10 }]")).toEqual({
    seed: "007",
    stages: [{ name: "1.10" }],
  });
  expect(Object.keys(readRules("rooms: { 007: {}, __proto__: {} }").rooms)).toEqual([
    "007",
    "__proto__",
  ]);
});

test("a value is read as it was meant, whatever its case or quotes", () => {
  expect(readRules('floors: "9"\npreset: Bare\nboss: no\nwidth: ["2", 3]\nseed: "09"')).toEqual({
    seed: "09",
    preset: "bare",
    floors: 9,
    width: [2, 3],
    boss: false,
  });
  const board = '{ gravity: { cycle: [DOWN, Up] }, rows: { from: "4", to: 6 }, shape: Heart }';
  expect(readCampaign(`stages: [{ name: a, levels: "2", board: ${board} }]`).stages).toEqual([
    {
      name: "a",
      levels: 2,
      board: { gravity: { cycle: ["down", "up"] }, rows: { from: 4, to: 6 }, shape: "heart" },
    },
  ]);
});

test.each([
  ["floors: 5\nfloors: 6", "invalid-input", /line 2 .*unique/],
  ["floors: 5\nboss：true\nwidth: 4", "invalid-input", /line 2 .*"："/],
  ["rooms:\n  a:\n    color: #ff0000", "invalid-input", /line 3 .*quote it/],
  ["floors: 5\n---\nfloors: 6", "invalid-input", /second document/],
  ["floors: !!js/function x", "invalid-input", /line 1/],
  ["flors: 5", "invalid-input", /did you mean "floors"/],
  ["", "invalid-input", /it is empty/],
  [`widths: [${"1,".repeat(20_000)}1]`, "too-large", /500 floors/],
  ["a: &a [*a]", "too-large", /nesting/],
  [`a: ${"[".repeat(50_000)}`, "too-large", /nesting/],
])("a bad file is refused (%#)", (source, code, message) => {
  expectRefusal(() => readRules(source), code, message);
});
