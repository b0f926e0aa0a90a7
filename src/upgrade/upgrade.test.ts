import { expect, test } from "vitest";
import { expectRefusal } from "../../test/expectations.ts";
import { readCampaign } from "../formats/index.ts";
import { releasedBoard, upgradeCampaign, withoutRetiredPin } from "./index.ts";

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

test("what the release refused is refused, in its words", () => {
  expectRefusal(() => releasedBoard({ rows: 3, cols: 3 }), "impossible", /release 1\.1.*9/);
});
