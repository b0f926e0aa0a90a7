import { expect, test } from "vitest";
import { expectRefusal, refusalOf } from "../../../test/expectations.ts";
import { fixture, fixtureBytes } from "../../../test/fixture.ts";
import { planPack } from "../../index.ts";
import { describe, fileKind, readCampaign, readLevel, readLevels, readShape } from "../index.ts";

const sample = (name) => fixture(`reading/${name}`);

/** A board's rows, or a shape's, with the reasons and text of the notes that came with it. */
function read(source, options = {}, reader = readLevel) {
  const notes = [];
  const result = reader(source, { ...options, onNote: (note) => notes.push(note) });
  const rows = Array.isArray(result)
    ? result
    : Array.from({ length: result.rows }, (_, row) =>
        result.cells.slice(row * result.cols, (row + 1) * result.cols).join(" "),
      );
  for (const note of notes) {
    expect(describe(note, "en")).toBe(note.message);
    expect(describe(note, "zh")).toMatch(/[一-龥]/);
  }
  const said = notes.map(({ message }) => message).join("\n");
  return { grid: rows.join(" / "), reasons: notes.map(({ reason }) => reason), said };
}

test.each([
  ["dash-empty.txt", "1 2 3 / 2 3 1", /"-" was read as a tile.*--empty "-"/],
  ["zero-tile.txt", "0 1 2 2 / 1 0 3 3", /"0" was read as an empty cell.*--empty none/],
  ["minus-one.csv", "0 -1 1 / 1 -1 0", /-1 was read as a wall.*--empty -1/],
  ["braces.txt", "1 2 2 1 / 1 3 3 1", /^$/],
  ["trailing-comma.txt", "1 3 0 / 2 4 0 / 1 3 0 / 2 4 0", /ends in a comma/],
  ["mask.txt", "0 1 1 0 / 1 1 1 1 / 0 1 1 0", /--shape/],
  ["headers.csv", "1 2 1 / 3 3 2", /read as headers.*"Board 3 x 4"/],
  ["external-tileset.tmj", "1 3 1 / 2 3 2", /"tiles.tsj" is missing/],
  ["old-tiled.json", "1 2 1 / 3 3 2", /^$/],
  ["level.tmx", "1 2 1 / 3 3 2", /"fruit.tsx" is missing/],
  ["width-height.json", "1 2 1 / 3 3 2", /from height, width, data/],
])("%s is read, and any doubt is told", (name, grid, said) => {
  expect(read(sample(name))).toMatchObject({ grid, said: expect.stringMatching(said) });
});

test.each([
  ["dash-empty.txt", { empty: "-" }, "0 1 2 / 1 2 0"],
  ["zero-tile.txt", { empty: "none" }, "1 2 3 3 / 2 1 4 4"],
  ["minus-one.csv", { empty: "-1" }, "1 0 2 / 2 0 1"],
  ["minus-one.csv", { wall: "-1" }, "0 -1 1 / 1 -1 0"],
  ["external-tileset.tmj", { sideFile: sample }, "1 -1 1 / 2 -1 2"],
])("%s is settled by %o", (name, options, grid) => {
  expect(read(sample(name), options)).toEqual({ grid, reasons: [], said: "" });
});

test("chosen marks replace the usual ones, in boards, arrays, Tiled maps and shapes", () => {
  expect(read("A#X\nA#X", { wall: "X" }).grid).toBe("1 2 -1 / 1 2 -1");
  expect(read("[[2,-1,0],[0,-1,2]]", { empty: "-1" }).grid).toBe("3 0 1 / 1 0 3");
  expect(read(sample("external-tileset.tmj"), { wall: "3" }).grid).toBe("1 -1 1 / 2 -1 2");
  expect(read("--o\nooW", { empty: "-", wall: "W" }, readShape).grid).toBe("..o / oo#");
  expect(read("0 -1\n0 0", { empty: "-1" }, readShape).grid).toBe("o. / oo");
  expectRefusal(() => readLevel("11", { empty: "x", wall: "x" }), "invalid-input", /both/);
});

test.each([
  ["square brackets", "[1, 2, 1],\n[3, 3, 2],", []],
  ["a Lua table", "{ -- easy\n  {1, 2, 1},\n  {3, 3, 2}, -- last\n}", []],
  ["tuples of names", "[('a', 'b', 'a'),\n ('c', 'c', 'b')]", []],
  ["JSON with a last comma", "[[1,2,1],[3,3,2],]", []],
  ["a fence", "```text\n1 2 1\n3 3 2\n```\n", []],
  ["a fence of tildes", "~~~\n1 2 1\n3 3 2\n~~~\n", []],
  ["one with a language", "~~~text\n121\n332\n~~~", []],
  ["code under block comments", "/* one\n * two */\n/* three */ {{1,2,1},\n{3,3,2}}", []],
  ["a fence round JSON", "```json\n[[1,2,1],[3,3,2]]\n```", []],
  ["a fence in a message", "Try this:\n```\n121\n332\n```\nThanks", ["fence-read"]],
  ["a Markdown table", "| | | |\n|---|---|---|\n| 1 | 2 | 1 |\n| 3 | 3 | 2 |", []],
  ["a blank line", "1 2 1\n\n3 3 2", ["blank-line-skipped"]],
  ["a blank line in CSV", "Level 1\n1,2,1\n\n3,3,2", ["blank-line-skipped"]],
  ["no-break spaces", 'a,\u00a0"b",a\nc,\u00a0c,b', []],
  ["no-break spaces in JSON", "[[1,\u00a02,\u00a01],\n\u00a0[3,3,2]]", []],
  ["a line break in quotes", '"red\nfig",b,"red\nfig"\nc,c,b', []],
  ["an export with a separator added", '"Board 2 x 3, gravity DOWN",,,\n1,2,1,\n3,3,2,', []],
  ["commas that join lines", "1,2,1,\n3,3,2", ["joining-commas"]],
  [
    "no-break spaces under a caption",
    "Board 2 x 3, gravity up\n1 2 1\n3 3 2".replaceAll(" ", "\u00a0"),
    [],
  ],
  ["a title of two lines", "Level 1,,\nMade by Mei,,\n1,2,1\n3,3,2", []],
  ["formatted headers", ",A,B,C\n1.0,1,2,1\n２,3,3,2", ["headers-left-out"]],
  ["a size line", "3 2\n1 2 1\n3 3 2", ["size-line-left-out"]],
  ["numbered headers", ",0,1,2\n0,1,2,1\n1,3,3,2", ["headers-left-out"]],
  ["column headers", "col1,col2,col3\n1,2,1\n3,3,2", ["headers-left-out"]],
  ["row headers", "第1行,1,2,1\n第2行,3,3,2", ["headers-left-out"]],
  ["rows under another name", '{"grid": [[1,2,1],[3,3,2]]}', ["other-field-names"]],
  ["typed values", '{"rows":"2","cols":3,"cells":[1,2,1,3,3,"2"],"gravity":"DOWN"}', []],
])("a grid is read from %s", (_, source, reasons) => {
  expect(read(source)).toMatchObject({ grid: "1 2 1 / 3 3 2", reasons });
});

test.each([
  ["1,2,3\n3,2,1", []],
  ["A,B\nA,B", []],
  ["1,2,3\n4,4,0", ["headers-kept"]],
  [",1,2\n1,3,3\n2,4,4", ["headers-kept"]],
  [",A,B\nfig,1,1\nkiwi,2,2", ["kinds-renumbered"]],
  ["{fig;a}\n{fig;a}", ["bracket-read-as-name"]],
  ["2 2\n1 1\n3 3", []],
])("tiles that look like headers, a size or code stay tiles: %j", (source, reasons) => {
  const result = read(source);
  expect(result.grid.split("/")).toHaveLength(source.split("\n").length);
  expect(result.reasons).toEqual(reasons);
});

test("among numbers, a negative in a format for money is a wall or a hole", () => {
  expect(read("7,(1),7\n(2.00),1-,0").grid).toBe("7 -1 7 / -2 -1 0");
  expect(read("(1) (2)\n(2) (1)").grid).toBe("1 2 / 2 1");
});

test.each(["N/A", "(7)"])("%s among numbers is said to renumber the kinds", (stray) => {
  expect(read(`7,8,7\n9,${stray},8`).said).toContain(`line 2 has "${stray}" among numbers`);
  expect(read(`Board 1 x 3\n7 7 ${stray}`).reasons).toEqual(["kinds-renumbered"]);
});

test("a line keeps its number after a field of several lines", () => {
  expectRefusal(() => readLevel('"a\nb",c\nc,-5'), "invalid-input", /^line 3 /);
});

test("a shape's size line and headers are left out, and its ring is noted under gravity", () => {
  expect(readShape(sample("size-header.txt"))).toEqual(Array(10).fill(".oooooooo."));
  expect(readShape(",A,B,C\n1,x,,x\n2,x,x,x")).toEqual(["o.o", "ooo"]);
  expectRefusal(() => readShape("10 11\n0110\n1111"), "invalid-input", /says 10 x 11/);
  expect(read(sample("ring.txt"), { gravity: "down" }, readShape).said).toMatch(/slide.*trim/);
  expect(read(sample("ring.txt"), {}, readShape).said).toBe("");
});

test.each([
  [sample("comment-first.xml"), /it is XML/],
  ["<levels><row>1,1</row></levels>", /it is XML/],
  [sample("stages.js"), /it is code/],
  ["local level = {\n {1, 1},\n}", /it is code/],
  ["int[,] level = new int[,] { {1, 1} };", /it is code/],
  ["new int[,] {\n{1, 2},\n{2, 1}}", /it is code/],
  ["floors: 9\nwidth: 4", /it is settings/],
  ['{"width": 3, "data": [1, 1]}', /rows, cols and cells/],
  ["[[1,2],\n[2,1],", /not valid JSON/],
])("what is no grid is refused for what it is (%#)", (source, message) => {
  expectRefusal(() => readLevels(source), "invalid-input", message);
});

test.each([
  ['{"rows": 1 "cols": 2}', "a , is missing", "缺少 ,"],
  ['{"rows": 1,}', "a comma is left over", "多了一个逗号"],
  ['{"rows": 1 // one\n}', "no comments", "注释"],
  ['{"rows": one}', "unexpected", "无法识别"],
])("the fault in %j is named in both languages", (source, english, chinese) => {
  const refusal = refusalOf(() => readLevels(source));
  expect(refusal.message).toContain(english);
  expect(describe(refusal, "zh")).toContain(chinese);
});

test("a first row with a blank cell is no size, whatever separates the cells", () => {
  for (const separator of [",", "\t"]) {
    expect(read("1,3,\n3,1,".replaceAll(",", separator)).grid).toBe("1 3 0 / 3 1 0");
    expect(read(",1,3\n3,1,".replaceAll(",", separator)).grid).toBe("0 1 3 / 3 1 0");
  }
});

test("a refusal from deep in a file can be worded in Chinese", () => {
  const refusal = refusalOf(() => readLevels('[{"rows":0,"cols":1,"cells":[]}]'));
  expect(refusal.message).toMatch(/^level 0: rows must be/);
  expect(describe(refusal, "zh")).toMatch(/^关卡 0：rows 必须是/);
});

test("Tiled's older tile properties, and a designer's own, are read", () => {
  const file = JSON.parse(sample("old-tiled.json"));
  file.tilesets[0].tileproperties = { 2: { kind: "-1" } };
  file.properties = { Gravity: "Down", border: "false", timeLimit: "90" };
  expect(readLevel(JSON.stringify(file))).toMatchObject({
    cells: [1, 2, 1, -1, -1, 2],
    gravity: "down",
    border: false,
    timeLimit: "90",
  });
});

test.each([
  [32, "0 1 1 / 0 2 2", "offset-applied"],
  [64, "1 1 0 / 2 2 0", "offset-ignored"],
  [5, "1 1 0 / 2 2 0", "offset-ignored"],
])("a Tiled layer's offset of %i pixels is told", (offsetx, grid, reason) => {
  const file = JSON.parse(sample("old-tiled.json"));
  file.layers = [
    { type: "group", offsetx, layers: [{ ...file.layers[0], data: [1, 1, 0, 2, 2, 0] }] },
  ];
  expect(read(JSON.stringify(file))).toMatchObject({ grid, reasons: [reason] });
});

test("aliases are counted as they are used, and a bomb of them is refused", () => {
  expect(planPack(readCampaign(sample("anchors.yaml"))).size).toBe(20);
  const bomb = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`);
  expectRefusal(() => readCampaign(`a0: &a0 1\n${bomb.join("\n")}`), "too-large", /10000 uses/);
});

test.each([
  [
    "level",
    ["braces.txt", "headers.csv", "minus-one.csv", "level.tmx", "width-height.json", "stages.js"],
  ],
  ["shape", ["mask.txt", "ring.txt", "size-header.txt"]],
  ["campaign", ["anchors.yaml"]],
])("fileKind tells a %s by its bytes", (kind, names) => {
  for (const name of names) {
    const bytes = fixtureBytes(`reading/${name}`);
    expect(fileKind(bytes), name).toBe(kind);
  }
});

test.each([
  ["# My rules\nfloors: 9", "rules"],
  ["floors: 5\nboss：true\nwidth: [4", "rules"],
  ['{"width": 4}', "rules"],
  ["{ floors: 9 }", "rules"],
  ['{"stages": [', "campaign"],
  ["Board 1 x 2\n1 1", "level"],
  ["seed: 5\n1 1\n2 2", "level"],
  ["Heart:\n##.##\n#####", "shape"],
  ["", "level"],
])("fileKind takes %j for %s", (source, kind) => {
  expect(fileKind(source)).toBe(kind);
});

test("tildes that fit as rows are holes, and settings may be fenced with them", () => {
  expect(read("~~~\n1.1\n~~~").grid).toBe("-2 -2 -2 / 1 0 1 / -2 -2 -2");
  expect(read("Board 3 x 1\n~~~\n.\n~~~").grid).toBe("1 / 0 / 1");
  expect(readCampaign("~~~yaml\nseed: a\n~~~\n")).toEqual({ seed: "a" });
});

test.each([
  ["# level one\n# by me\n1 2\n1 2", 1, readLevel],
  ["// level one\n// by me\nabc\nabc", 1, readLevel],
  ["1,2\n// the middle\n1,2", 2, readLevel],
  ["1 2\n1 2\n-- 到此 为止", 3, readLevel],
  ['# level one\n# by me\n{"rows":1,"cols":2,"cells":[1,1]}', 1, readLevel],
  ["# my cat\n# by me\nxx.\nxx.", 1, readShape],
])("the comments of %j are named as its fault", (text, line, reader) => {
  expect(refusalOf(() => reader(text))).toMatchObject({
    reason: "comment-in-grid",
    details: { line },
  });
});

test("a short row that begins with a wall is no comment, and JSON is told that it has none", () => {
  expect(refusalOf(() => readLevel("a b c\n# a\nb c .")).reason).toBe("ragged-rows");
  expectRefusal(() => readLevel('/* a */\n{"rows":1}'), "invalid-input", /JSON has no comments/);
});
