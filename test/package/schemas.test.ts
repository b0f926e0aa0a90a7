import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { fixture } from "../fixture.ts";

const stored = (name) => parse(fixture(`version-1/${name}`));
const example = (name) => parse(readFileSync(`examples/campaigns/${name}.yaml`, "utf8"));
// The readers take each of these numbers for its text.
const NUMBERS_FOR_ROOM = "{ seed: 1.5, rooms: { shop: { label: 7, icon: 8, color: 123456 } } }";
const NUMBERS_FOR_STAGE = "{ seed: 1.5, stages: [{ name: 1, levels: 1, board: {} }] }";

test.each([
  ["board", [stored("board.json")], { rows: 0, cols: 1, cells: [] }],
  ["board-options", [stored("board.json").options], { gravity: "sideways" }],
  ["map", [stored("map.json")], { ...stored("map.json"), nodes: [{}] }],
  [
    "rules",
    [stored("rules.yaml"), stored("map.json").options, parse(NUMBERS_FOR_ROOM)],
    { rooms: { a: { wieght: 1 } } },
  ],
  [
    "campaign",
    [
      stored("campaign.yaml"),
      ...["arcade", "mobile", "phone", "three-acts"].map(example),
      parse(NUMBERS_FOR_STAGE),
    ],
    { stages: [{ name: "a", levels: 1, board: { row: 1 } }] },
  ],
])("the JSON Schema of a %s takes good files and refuses a bad one", (name, good, bad) => {
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(`dist/schemas/${name}.schema.json`, "utf8")),
  );
  for (const document of good) expect(validate(document) || validate.errors).toBe(true);
  expect(validate(bad)).toBe(false);
});
