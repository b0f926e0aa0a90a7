import fc from "fast-check";
import { expect, test } from "vitest";
import { write } from "../../../test/write.ts";
import { generateBoard, generateMap } from "../../index.ts";
import { readLevel } from "../index.ts";

const board = generateBoard({ seed: 1, rows: 2, cols: 2 });
const map = generateMap({ seed: 1, floors: 2, preset: "bare" });

test.each(["tiled", "tmx"])("any data comes back from %s", (format) => {
  const name = fc.constantFrom("time", "Time", "a.b", "", " 时间", "\n", "__proto__");
  const json = fc.json({ maxDepth: 2, stringUnit: "binary" }).map((text) => JSON.parse(text));
  const value = fc.oneof(json, fc.constantFrom("007", "true", " a  b\n<", 0.1, 2 ** 40));
  const property = fc.property(fc.array(fc.tuple(name, value), { maxLength: 4 }), (entries) => {
    const data = Object.fromEntries(entries);
    const nodes = map.nodes.map((node) => (node.id === 1 ? { ...node, data } : node));
    for (const level of [
      { ...board, data },
      { ...map, nodes, data },
    ]) {
      expect(JSON.stringify(readLevel(write(level, format)))).toBe(JSON.stringify(level));
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test("a designer changes, removes and adds data as properties, and the board keeps its solution", () => {
  const data = { time: 60, pace: 0.5, stars: { at: [30, 45] }, boss: true };
  const file = JSON.parse(write({ ...board, data }, "tiled"));
  const others = file.properties.filter(({ name }) => !name.startsWith("data."));
  expect(file.properties.filter((each) => !others.includes(each))).toEqual([
    { name: "data.time", type: "int", value: 60 },
    { name: "data.pace", type: "float", value: 0.5 },
    { name: "data.stars.at", type: "string", value: "[30,45]" },
    { name: "data.boss", type: "bool", value: true },
  ]);
  file.properties = others.concat([
    { name: "data.time", type: "int", value: 90 },
    { name: "data.stars.at", type: "string", value: "[40, 70]" },
    { name: "data.prize.name", type: "string", value: "007" },
  ]);
  expect(readLevel(JSON.stringify(file))).toEqual({
    ...board,
    data: { time: 90, stars: { at: [40, 70] }, prize: { name: "007" } },
  });
});
