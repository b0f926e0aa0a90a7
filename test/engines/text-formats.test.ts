import { expect, test } from "vitest";
import { writeLevel } from "../../src/formats/index.ts";
import { generateBoard, generateMap } from "../../src/index.ts";
import { scratchFolder } from "../scratch.ts";
import { runProgram } from "./programs.ts";

const HOSTILE = '猫"]] os.exit(1) --\\N&amp;<b>';
const hex = (text) => Buffer.from(text).toString("hex");

test.each(["lua5.1", "luajit"])(
  "%s loads levels, counting from 1, with users' text intact",
  (lua) => {
    const text = `${HOSTILE}\n\0\r\u001b9`;
    const board = { ...generateBoard({ seed: text, rows: 2, cols: 4 }), names: [text, "end"] };
    const map = generateMap({ seed: 1, rooms: { [text]: {}, end: { weight: 0 } } });
    const script = `
    local board, map = require("board"), require("map")
    local function hex(text) return (text:gsub(".", function(c) return ("%02x"):format(c:byte()) end)) end
    print(hex(board.seed), hex(board.names[1]), hex(map.nodes[1].room), map.options.rooms["end"].weight)
    print(table.concat(board.cells, ","), board.solution[1].a, map.nodes[1].id, map.nodes[1].next[1])`;
    const cwd = scratchFolder([...writeLevel(board, "lua"), ...writeLevel(map, "lua")]);
    expect(runProgram(lua, ["-e", script], { cwd }).stdout.trim().split(/\s/)).toEqual(
      [
        hex(text),
        hex(text),
        hex(text),
        0,
        board.cells,
        board.solution[0].a + 1,
        1,
        map.nodes[0].next[0] + 1,
      ].map(String),
    );
  },
);

test.each([
  ["dot", []],
  ["neato", ["-n"]],
])("%s lays out every node and link, with labels as typed", (program, flags) => {
  const map = generateMap({ seed: HOSTILE, floors: 5, rooms: { a: { label: HOSTILE } } });
  const { stdout } = runProgram(program, [...flags, "-Tjson"], {
    input: writeLevel(map, "dot")[0].data,
  });
  const { objects, edges } = JSON.parse(stdout);
  const labels = objects.map((node) => node._ldraw_.find(({ op }) => op === "T").text);
  expect(labels).toEqual(map.nodes.map(({ room }) => (room === "boss" ? "Boss" : HOSTILE)));
  expect(edges.map(({ tail, head }) => `${tail}-${head}`).sort()).toEqual(
    map.nodes.flatMap(({ id, next }) => next.map((to) => `${id}-${to}`)).sort(),
  );
});

test.each([{}, { layout: { orientation: "right" } }, { method: "walk" }])(
  "neato -n keeps the boxes of a map apart, and its floors in order: %j",
  (options) => {
    const map = generateMap({ seed: 1, ...options });
    const input = writeLevel(map, "dot")[0].data;
    const { objects } = JSON.parse(runProgram("neato", ["-n", "-Tjson"], { input }).stdout);
    const boxes = objects.map(({ pos, width, height }) => {
      const [x, y] = pos.split(",").map(Number);
      return { x, y, width: 72 * width, height: 72 * height };
    });
    // Graphviz rounds what it prints, so boxes that touch may seem to overlap by a hair.
    const overlap = (a, b) =>
      Math.abs(a.x - b.x) + 0.5 < (a.width + b.width) / 2 &&
      Math.abs(a.y - b.y) + 0.5 < (a.height + b.height) / 2;
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    const along = options.layout ? "x" : "y";
    for (const { id, next } of map.nodes) {
      for (const to of next) expect(boxes[to][along]).toBeGreaterThan(boxes[id][along]);
    }
  },
);
