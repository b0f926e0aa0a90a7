import { expect, test } from "vitest";
import { expectRefusal } from "../../../test/expectations.ts";
import { readShape } from "../index.ts";
import { readDrawing } from "./shape.ts";

test.each([
  ["marks in either case", ".Xo.\n1**O\n.o.."],
  ["blanks, trimmed at the end", " oo\noooo\n o"],
  ["blanks, not trimmed", " oo \noooo\n o  "],
  ["ones and zeros from Windows", "0110\r\n1111\r\n0100\r\n\r\n"],
  ["# alone", " ##\n####\n #"],
  ["spaces between cells", ". o o .\no o o o\n. o . ."],
  ["a sheet with a title", "Level 1,,,\n,x,x,\nx,x,x,x\n,x,,\n,,,"],
  ["a title", "心形\n\n oo\noooo\n o"],
  ["full-width marks", "　ＸＸ\nＸＸＸＸ\n　Ｘ"],
  ["an array of rows", "[[0,1,1,0],[1,1,1,1],[0,1,0,0]]"],
  ["an array of strings", '[".oo.", "oooo", ".o"]'],
  ["a board", '{"rows":3,"cols":4,"cells":[0,7,8,-2,1,2,3,4,0,5,0,0]}'],
])("a shape is read from %s", (_, source) => {
  expect(readShape(source)).toEqual([".oo.", "oooo", ".o.."]);
});

test("# is a wall beside another tile mark, and a blank line inside is an empty row", () => {
  expect(readShape("o#\n\n#o")).toEqual(["o#", "..", "#o"]);
});

test.each([
  ["ooqo\noooo", /line 1 has "q"/],
  ["o o o\no   o", /line 2 has spaces that may be separators or empty cells/],
  ["", /holds no shape/],
])("a slip or an ambiguity is refused: %j", (source, message) => {
  expectRefusal(() => readShape(source), "invalid-input", message);
});

test("it can be handed to map", () => {
  expect(["o.", ".o"].map(readShape)).toEqual([["o."], [".o"]]);
});

test.each([
  ["text", "v.^\n<<>"],
  ["spaces", "V . ^\n< < >"],
  ["a sheet with a title", "Wind,,\n↓,,↑\n⬅️,＜,→"],
  ["rows of JSON", '["v#^", "<<>"]'],
  ["a board", '{"rows":2,"cols":3,"cells":[1,1,0,0,0,0],"gravityMap":["v.^","<<>"]}'],
])("a drawn gravity is read from %s", (_, source) => {
  expect(readDrawing("gravityMap", source, {})).toEqual(["v.^", "<<>"]);
});

test("a board gives its own ice and stacks, and what is no arrow is refused", () => {
  const board = '{"rows":1,"cols":3,"cells":[1,1,2],"frozen":[0],"under":[0,2,0]}';
  expect(["ice", "stacks"].map((name) => readDrawing(name, board, {}))).toEqual([["o.."], [".o."]]);
  expect(() => readDrawing("gravityMap", board, {})).toThrow(/no gravityMap/);
  expect(() => readDrawing("gravityMap", "vvv\nvov", {})).toThrow(/line 2 has "o": use \^/);
});
