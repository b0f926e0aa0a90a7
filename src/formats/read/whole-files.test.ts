import { expect, test } from "vitest";
import { expectRefusal } from "../../../test/expectations.ts";
import { fixture, fixtureBytes, fixtureJson } from "../../../test/fixture.ts";
import { generateMap, planPack } from "../../index.ts";
import { readCampaign, readLevel, readLevels, readShape, writeLevel } from "../index.ts";

const sideFile = (name) => fixtureBytes(`reading/${name}`);

function read(source, options) {
  const reasons = [];
  const levels = readLevels(source, { ...options, onNote: ({ reason }) => reasons.push(reason) });
  return { levels, reasons, grids: levels.map(({ cols, cells }) => `${cols}: ${cells?.join("")}`) };
}

test.each([
  ["a blank line", sideFile("two-boards.csv")],
  ["a spreadsheet's blank row", "1,1\n2,2\n,\n1,2\n2,1"],
  ["titles", "Easy\n1 1\n2 2\n\n\nHard\n\n1 2\n2 1"],
  ["a blank column", "1,1,,1,2\n2,2,,2,1"],
  ["rows of code", "{1, 1},\n{2, 2},\n\n{1, 2},\n{2, 1},"],
])("two boards are parted by %s", (_, source) => {
  expect(read(source)).toMatchObject({
    grids: ["2: 1122", "2: 1221"],
    reasons: ["boards-set-apart"],
  });
});

test("boards of two widths lose a spreadsheet's padding, a faulty one is kept apart, and a file may hold hundreds", () => {
  expect(read("1,1,\n2,2,\n,,\n1,2,3\n3,2,1").grids).toEqual(["2: 1122", "3: 123321"]);
  expect(read("11\n22\n\n12\n21\n\n34").grids).toEqual(["2: 1122", "2: 1221", "2: 34"]);
  expect(readLevels("12\n21\n\n".repeat(500))).toHaveLength(500);
});

test.each([
  ["1,2\n3,3\n\n1,2\n4,4", "2: 12331244"],
  ["1,1\n\n2,2\n\n3,3", "2: 112233"],
  ["1,1\n2,2\n.,.\n1,2\n2,1", "2: 1122001221"],
  ["1,,2\n1,,2", "3: 102102"],
])("parts that are no boards by themselves stay one: %j", (source, grid) => {
  expect(read(source).grids).toEqual([grid]);
});

test("a campaign takes every sheet and every board of its files", () => {
  const text = "stages:\n  - { name: a, files: [two-sheets.xlsx, two-boards.csv] }";
  expect(readCampaign(text, { sideFile }).stages[0].files).toHaveLength(4);
  expect(() => planPack(readCampaign(text, { sideFile }))).toThrow(/level 1 .* cannot be won/);
  expect(read(sideFile("merged.xlsx")).grids).toEqual(["4: 1-1-122331"]);
});

test.each([
  [sideFile("gravity-line.csv"), { gravity: "down", rows: 4 }],
  [
    "Level 3 (Gravity = split-vertical - no border)\n1 1\n2 2",
    { gravity: "split-vertical", border: false },
  ],
  ["gravity: up\nborder: off\n1,1\n2,2\n3,3", { gravity: "up", border: false }],
  ["Board 1 x 2, gravity down then left\n1 1", { gravitySequence: ["down", "left"] }],
  ["Board 1 x 2, partners\n1 2", { match: "partner" }],
  ["Gravity Falls\n1,1\n2,2", { gravity: "none" }],
])("the rules in a title or a caption are taken (%#)", (source, rules) => {
  expect(readLevel(source)).toMatchObject(rules);
});

test.each(["gravity: sideways", "重力：向下", "match=partner", "gravity up\nBoard 2 x 2"])(
  "a rule that a title cannot give is refused by its line: %j",
  (title) => expectRefusal(() => readLevel(`${title}\n1,1\n2,2`), "invalid-input", /^line 1 /),
);

test("a shape's first row is no title, and _ and - are empty in it", () => {
  expect(readShape(sideFile("top-row.txt"))).toEqual([".oo.", "oooo", "oooo"]);
  expect(readShape(sideFile("underscore-shape.txt"))).toEqual([".oo.", "oooo", ".oo."]);
  expect(readShape("--x-\nxxxx")).toEqual(["..o.", "oooo"]);
  expect(readShape("-- cat --\nxx")).toEqual(["oo"]);
  expectRefusal(() => readShape("?11?\n1111"), "invalid-input", /line 1 has "\?"/);
});

test("Tiled's lists are read from XML and JSON, in any map whose cells are square", () => {
  const expected = { stars: [30, 60], gravitySequence: ["down", "left"], version: 2 };
  expect(readLevel(sideFile("list-properties.tmx"))).toMatchObject(expected);
  const list = (type, values) => values.map((value) => ({ type, value }));
  const properties = [
    { name: "stars", type: "list", value: list("int", [30, 60]) },
    { name: "gravitySequence", type: "list", value: list("string", ["down", "left"]) },
    { name: "loot", type: "class", value: { deep: list("list", [list("bool", [true])]) } },
  ];
  const map = { ...fixtureJson("reading/old-tiled.json"), properties };
  expect(readLevel(JSON.stringify({ ...map, orientation: "oblique" }))).toMatchObject({
    ...expected,
    loot: { deep: [[true]] },
  });
});

test.each([
  [{ name: "ice" }, ["obstacle-layer-ignored"]],
  [{ name: "Walls", data: [0, 0, 0, 0, 0, 0, 0, 4] }, ["layer-passed-over"]],
  [{ name: "second try" }, ["layer-passed-over"]],
  [{ name: "sky", data: [9, 9, 9, 9, 9, 9, 9, 9] }, []],
  [{ name: "ice", data: [0, 0, 0, 0, 0, 0, 0, 0] }, []],
  [{ name: "ice", properties: [{ name: "scenery", value: true }] }, []],
])("a layer like %j is told of, unless it is scenery", (layer, reasons) => {
  const map = fixtureJson("reading/ice-layer.tmj");
  Object.assign(map.layers[1], layer);
  expect(read(JSON.stringify(map)).reasons).toEqual(reasons);
});

test("a node has its template's size and properties, under its own", () => {
  const text = fixture("reading/templated.tmx");
  const first = (source, options = { sideFile }) => readLevel(source, options).nodes[0];
  expect(first(text)).toMatchObject({ x: 76, y: 334, room: "monster" });
  const bare = text.replace('<property name="room" value="monster"/>', "");
  expect(first(bare).room).toBe("elite");
  const object = { width: 8, height: 8, gid: 1, properties: [{ name: "room", value: "shop" }] };
  const json = () => JSON.stringify({ type: "template", object });
  expect(first(bare, { sideFile: json })).toMatchObject({ x: 66, y: 316, room: "shop" });
  expectRefusal(() => first(text, {}), "invalid-input", /template "elite.tx" is missing/);
});

test("a node's room is its property, and a name or class that says another is refused", () => {
  function edited(change, room, hasRecord = true) {
    const map = generateMap({ seed: 1, floors: 3, fixed: { 0: "monster" } });
    const file = JSON.parse(writeLevel(map, "tiled")[0].data);
    const node = Object.assign(file.layers[1].objects[0], change);
    node.properties.find(({ name }) => name === "room").value = room;
    if (!hasRecord) node.properties.pop();
    return readLevel(JSON.stringify(file)).nodes[0].room;
  }
  expect([edited({}, "shop"), edited({}, "shop", false)]).toEqual(["shop", "shop"]);
  expect(edited({ name: "Shop", type: "shop" }, "shop")).toBe("shop");
  expect(edited({ name: "Goblin camp" }, "monster")).toBe("monster");
  for (const change of [{ name: "Shop", type: "shop" }, { name: "shop" }, { type: "forge" }]) {
    expectRefusal(() => edited(change, "monster"), "invalid-input", /property "room"/);
  }
  expectRefusal(() => readLevel(sideFile("renamed-node.tmj")), "invalid-input", /"shop".*"room"/);
});

test("an object among the nodes that is no node is told of", () => {
  const file = JSON.parse(writeLevel(generateMap({ seed: 1 }), "tiled")[0].data);
  file.layers[1].objects.push({ id: 999, x: 1, y: 1, ellipse: true });
  expect(read(JSON.stringify(file)).reasons).toEqual(["object-passed-over"]);
});
