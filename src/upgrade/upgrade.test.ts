import { expect, test } from "vitest";
import { expectRefusal } from "../../test/expectations.ts";
import { readCampaign } from "../formats/index.ts";
import { planPack } from "../index.ts";
import { releasedBoard, releasedPack, upgradeCampaign, withoutRetiredPin } from "./index.ts";

const upgrade = (text) => upgradeCampaign(text, readCampaign(text), "levels/");

test.each([
  ["generator: 1\nrows: 4\n", "rows: 4\n"],
  ["rows: 4\r\ngenerator: 1\r\n", "rows: 4\r\n"],
  ["generator: 1 # why\nrows: 4", " # why\nrows: 4"],
  ["generator: 1\n", "{}\n"],
  ['{ "generator": 1, "rows": 4 }', '{ "rows": 4 }'],
  ['{\n  "rows": 4,\n  "generator": "1"\n}', '{\n  "rows": 4\n}'],
  ['{"generator":1}', "{}"],
  ["generator: 2\n", "generator: 2\n"],
  ["rooms: { generator: { weight: 1 } }", "rooms: { generator: { weight: 1 } }"],
  [
    "stages:\n- board:\n    generator: { cycle: [1, 2] }\n  data: { generator: 1 }",
    "stages:\n- board:\n    {}\n  data: { generator: 1 }",
  ],
])("%j loses only its pin", (text, expected) => {
  expect(withoutRetiredPin(text)).toBe(expected);
});

test("a campaign with no seed has no levels to keep", () => {
  const { text, files } = upgrade("stages: [{ name: a, levels: 2, board: { generator: 1 } }]");
  expect([text, files.size]).toEqual(["stages: [{ name: a, levels: 2, board: {  } }]", 0]);
});

test("a campaign in JSON stays JSON", () => {
  const stages = ["a/b", "a:b"].map((name) => ({ name, levels: 1, board: { rows: 2, cols: 2 } }));
  const { text, files } = upgrade(JSON.stringify({ seed: 1, stages }));
  expect(JSON.parse(text).stages).toEqual([
    { name: "a/b", files: ["levels/1-a-b.jsonl"] },
    { name: "a:b", files: ["levels/2-a-b.jsonl"] },
  ]);
  expect([...files.keys()]).toEqual(["levels/1-a-b.jsonl", "levels/2-a-b.jsonl"]);
});

test("a stage of generator 2 is kept as files only if a level of it has been corrected", () => {
  const plain = { generator: 2, rows: 4, cols: 4 };
  const hard = { generator: 2, rows: 8, cols: 8, walls: 8, ice: 12, stacks: 20, difficulty: 0 };
  const stages = [
    { name: "plain", levels: 2, board: plain },
    { name: "hard", levels: 2, board: { ...hard, gravitySequence: ["down", "left"] } },
  ];
  const campaign = { seed: 1, stages };
  const { text, files } = upgrade(JSON.stringify(campaign));
  expect([...files.keys()]).toEqual(["levels/2-hard.jsonl"]);
  const upgraded = planPack(readCampaign(text, { sideFile: (path) => files.get(path) }));
  const cellsOf = (pack) => [0, 1, 2, 3].map((index) => pack.level(index).cells);
  expect(cellsOf(upgraded)).toEqual(cellsOf(releasedPack(campaign)));
});

test("what the release refused is refused, in its words", () => {
  expectRefusal(() => releasedBoard({ rows: 3, cols: 3 }), "impossible", /release 1\.1.*9/);
});
