// These tests hold the two promises of docs/compatibility.md. When one fails, mend the code: the
// fixtures are what users have, and are never written again.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { readCampaign, readLevel, readRules } from "../../src/formats/index.ts";
import * as library from "../../src/index.ts";
import { fixture } from "../expectations.ts";
import { FROZEN_CALLS, frozenOutputs } from "./calls.ts";

const { BoardGame, checkBoard, checkMap, generateBoard, generateMap, generatePack, MapRun } =
  library;
const stored = (name) => fixture(`version-1/${name}`);
const parsed = (name) => JSON.parse(stored(name));

test("each seed gives the level that it gave in 1.0.0", () => {
  const outputs = Object.entries(frozenOutputs(library, FROZEN_CALLS));
  const hashes = outputs.map(([name, json]) => [
    name,
    createHash("sha256").update(json).digest("hex").slice(0, 16),
  ]);
  expect(Object.fromEntries(hashes)).toEqual(parsed("hashes.json"));
});

test.each([
  ["board.json", checkBoard, generateBoard],
  ["map.json", checkMap, generateMap],
])("a stored %s opens whole, passes its check, and can be made again", (name, check, generate) => {
  const level = readLevel(stored(name));
  expect(level).toEqual(parsed(name));
  expect(check(level)).toEqual([]);
  expect(generate({ ...level.options, seed: level.seed })).toEqual(level);
});

test.each(["board.txt", "board.csv", "board.tmj"])(
  "a stored %s opens as the same board",
  (name) => {
    const { rows, cols, cells, gravity, border } = parsed("board.json");
    expect(readLevel(stored(name))).toMatchObject({ rows, cols, cells, gravity, border });
  },
);

test("stored saves open with their history", () => {
  const game = BoardGame.restore(parsed("game.json"));
  expect(game.save()).toEqual(parsed("game.json"));
  expect([game.canUndo, game.canRedo]).toEqual([true, true]);
  expect(MapRun.restore(parsed("run.json")).save()).toEqual(parsed("run.json"));
});

test("stored rules and a stored campaign give the levels that they gave", () => {
  expect(generateMap(readRules(stored("rules.yaml")))).toEqual(parsed("map.json"));
  const levels = [...generatePack(readCampaign(stored("campaign.yaml")))];
  expect(levels.map((level) => `${JSON.stringify(level)}\n`).join("")).toBe(
    stored("campaign.jsonl"),
  );
});
