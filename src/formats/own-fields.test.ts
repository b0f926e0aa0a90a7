import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "../../test/fixture.ts";
import { generateBoard, generateMap } from "../index.ts";
import { readLevel, toJson, writeLevel } from "./index.ts";

function write(level, format) {
  const notes = [];
  const onNote = ({ message }) => notes.push(message);
  return { data: writeLevel(level, format, { rasterize: () => "", onNote })[0].data, notes };
}

const board = generateBoard({ seed: 1, rows: 2, cols: 2 });
const map = generateMap({ seed: 1, floors: 2, preset: "bare" });

test.each(["json", "jsonl", "tiled", "tmx"])("any own fields come back from %s", (format) => {
  const json = fc.json({ maxDepth: 2, stringUnit: "binary" }).map((text) => JSON.parse(text));
  const name = fc.constantFrom("timeLimit", "时间", "a b", "__proto__", "constructor");
  const property = fc.property(name, json, (key, value) => {
    const own = Object.fromEntries([[key, value]]);
    const nodes = map.nodes.map((node) => (node.id === 1 ? { ...node, ...own } : node));
    for (const level of [
      { ...board, ...own },
      { ...map, nodes, ...own },
    ]) {
      const { data, notes } = write(level, format);
      expect([JSON.stringify(readLevel(data)), notes]).toEqual([JSON.stringify(level), []]);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test("own fields outlast a change of rules, reach Lua, and are noted where they cannot go", () => {
  const level = readLevel(fixture("reading/own-field.json"), { gravity: "down" });
  expect(JSON.parse(toJson(level)).timeLimit).toBe(90);
  expect(write(level, "lua").data).toContain("timeLimit = 90");
  for (const format of ["text", "csv", "svg", "png"]) {
    expect(write(level, format).notes).toEqual([expect.stringContaining('["timeLimit"]')]);
  }
  const nodes = map.nodes.map((node) => ({ ...node, loot: 1 }));
  expect(write({ ...map, nodes }, "dot").notes).toEqual([expect.stringContaining('["loot"]')]);
});

test("a game's live objects on a level are left out, with a note", () => {
  const sprite = {};
  sprite.parent = sprite;
  const { data, notes } = write({ ...board, sprite, onWin() {} }, "json");
  expect(data).toBe(toJson(board));
  expect(notes).toEqual([expect.stringContaining('["sprite", "onWin"]')]);
});

test("a file too large to read back is noted", () => {
  const large = { ...board, story: "猫".repeat(6_000_000) };
  expect(write(large, "tiled").notes).toEqual([expect.stringContaining("too large")]);
  const wide = { rows: 1, cols: 2, cells: [1, 1], names: ["a".repeat(20_000)] };
  expect(write(wide, "csv").notes).toEqual([expect.stringContaining("JSON Lines")]);
});
