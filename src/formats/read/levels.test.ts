import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyBoard } from "../../../test/draw.ts";
import { expectRefusal } from "../../../test/expectations.ts";
import { write } from "../../../test/write.ts";
import { generateBoard, generateMap } from "../../index.ts";
import { readLevel, readLevels, toJson, toText } from "../index.ts";
import { streamLevels } from "./stream.ts";

const spelt = ({ rows, cols, cells, names }) => ({
  rows,
  cols,
  cells: cells.map((value) => names?.[value - 1] ?? value),
});
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("a file as people save it gives the clean board", () => {
  const clean = "猫,狗,#\n狗,,猫\n";
  const expected = { rows: 2, cols: 3, cells: ["猫", "狗", -1, "狗", 0, "猫"] };

  test.each([
    ["CSV", clean],
    ["a byte-order mark", Buffer.from(`\ufeff${clean}`)],
    ["UTF-16 LE", utf16(`\ufeff${clean}`)],
    ["UTF-16 BE", utf16(`\ufeff${clean}`).swap16()],
    ["GBK", Buffer.from("c3a82cb9b72c230d0ab9b72c2cc3a80d0a", "hex")],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["semicolons", clean.replaceAll(",", ";")],
    ["Excel's hint", `sep=;\n${clean.replaceAll(",", ";")}`],
    ["tabs", clean.replaceAll(",", "\t")],
    ["full-width commas among plain ones", "猫，狗,＃\n狗，，猫"],
    ["quotes and padding", '"猫", "狗" , -1\n狗, 0 ,猫  '],
    ["a title", `第一关\n${clean}`],
    ["a title as a spreadsheet pads it", `Level 1,,\n,,\n${clean},,\n`],
    [
      "a quoted title with as many parts as the grid has columns",
      `"Level 1, easy; new",,\n${clean}`,
    ],
    ["blank lines", `\n \n${clean}\n\n`],
    ["spaces", "猫 狗 #\n狗 .  猫"],
    ["a title over spaces", "Level 1\n\n猫 狗 #\n狗 . 猫"],
    ["packed characters", "猫狗#\n狗.猫"],
    ["a title over packed characters", "第一关\n猫狗#\n狗.猫"],
    ["a title with a space over packed characters", "My level\n猫狗#\n狗0猫"],
    ["an array of rows", '[["猫","狗",-1],\n["狗",null,"猫"]]'],
    ["an array of strings", '["猫狗#", "狗.猫"]'],
  ])("%s", (_, source) => {
    expect(spelt(readLevel(source))).toEqual(expected);
  });
});

test("numbers stay kinds, and a character is what a person sees as one", () => {
  expect(readLevel("12 7 ~\n7 -2 12")).toMatchObject({ cells: [12, 7, -2, 7, -2, 12] });
  expect(readLevel("12;1.2E+01;7,00;+7").cells).toEqual([12, 12, 7, 7]);
  expect(readLevel("1221")).not.toHaveProperty("names");
  expect(readLevel("👨‍👩‍👧🇨🇳\n🇨🇳👨‍👩‍👧").cells).toEqual([1, 2, 2, 1]);
  expect(readLevel("é e\u0301 ❤️ ❤").cells).toEqual([1, 1, 2, 2]);
});

test("a spreadsheet's million empty rows are dropped, and lines keep their numbers", () => {
  const padding = ",\n".repeat(1_000_000);
  expect(readLevel(`${padding},A\nA,\n${padding}`).cells).toEqual([0, 1, 1, 0]);
  expectRefusal(() => readLevel(`${padding}1,1\n1,-3`), "invalid-input", /line 1000002 /);
});

test("a first row is not taken for a title", () => {
  expect(readLevel("A,,\nB,B,A").rows).toBe(2);
  expect(readLevel("#,,\nB,B,0").rows).toBe(2);
  expect(readLevel("AABB\nCCDD").rows).toBe(2);
  expect(readLevel("1 2\n3 4").rows).toBe(2);
});

test.each([
  ["1,1,2\n2,3\n3,4,4", /line 2 has 2 cells, and line 1 has 3/],
  ["AA\nCCDD\nEEFF", /line 1 has 2 cells/],
  ["1,1\n2;2", /line 2 mixes the separators/],
  ["1,2 2\n1,0", /line 1 has "2 2" in one cell/],
  ["A   B\n  B A", /line 2 does not line up/],
  ["1,-3\n1,-3", /line 1 has "-3"/],
  ['a,"b\na,b', /line 1 has a quote/],
  ['{\n"rows": 1,\n}', /line 3 is not valid JSON/],
  ['// level 1\n{ "rows": 1 }', /line 1 is not valid JSON/],
  ["{", /line 1 is not valid JSON \(a } is missing/],
  ["[\n", /is not valid JSON \(a ] is missing/],
  ["Board 2 x 2\n1 1", /line 1 says 2 x 2/],
  [" \n", /holds no board/],
  ["<?xml version='1.0'?><map/>", /it is XML/],
  [Buffer.from("PK\x03\x04"), /save the sheet as CSV/],
  [toText(generateMap()), /drawing of a map/],
])("what is ambiguous or broken is refused by line and cause (%#)", (source, message) => {
  expectRefusal(() => readLevel(source), "invalid-input", message);
});

test.each([
  ["1".repeat(101), /100 × 100/],
  ["1\n".repeat(100_000), /100 × 100/],
  ["猫".repeat(10_000), /100 × 100/],
  [JSON.stringify({ rows: 1, cols: 1, cells: Array(10_001).fill(0) }), /100 × 100/],
  ["[".repeat(100_000), /nesting/],
  [new Uint8Array(16 * 1024 * 1024 + 1), /16 MiB/],
])("what is past a limit is too-large (%#)", (source, message) => {
  expectRefusal(() => readLevel(source), "too-large", message);
});

test.each(["json", "jsonl", "text", "csv", "tiled", "tmx"])(
  "any board comes back from %s, with its rules and names",
  (format) => {
    const name = fc.constantFrom(
      "猫",
      "a b",
      "=1+1",
      "1-2",
      "0",
      "#",
      "007",
      "(1)",
      "5",
      "x,y",
      "x;y",
      '"',
      "'",
      "🐱",
      "[",
      "{",
      " pad ",
      "TRUE",
      "a\tb",
      "a\n\nb",
      "\n",
      "a\\",
      "\u00a0!",
      "MAR1",
      "A",
      "B",
      "c1",
      "c2",
      "a:",
      "{a",
      "b}",
      "<a/>",
      "a=[1",
      "```",
      "-",
      "|--|",
    );
    const names = fc.option(fc.uniqueArray(name, { minLength: 4, maxLength: 4 }), {
      nil: undefined,
    });
    const property = fc.property(anyBoard(4, 4), names, (plain, given) => {
      const board = { ...plain, names: given };
      const read = readLevel(write(board, format));
      expect(spelt(read)).toEqual(spelt(board));
      expect([read.gravity, read.border]).toEqual([board.gravity, board.border]);
    });
    fc.assert(property, { numRuns: 1500 });
  },
);

test.each(["json", "jsonl", "tiled", "tmx"])(
  "generated levels come back whole from %s",
  (format) => {
    for (const level of [
      generateBoard({ seed: "种子", difficulty: 0.2 }),
      generateMap({ seed: 1 }),
    ]) {
      expect(readLevel(write(level, format))).toEqual(level);
    }
  },
);

test("rules that are given replace a file's, and what described the old ones goes", () => {
  const board = generateBoard({ seed: 1 });
  expect(readLevel(toJson(board), { gravity: "none" })).toEqual(board);
  expect(readLevel(toJson(board), { gravity: "up" })).toEqual({
    ...readLevel(write(board, "csv")),
    gravity: "up",
  });
});

test("several levels are read alike, whole or in pieces of any size", async () => {
  const boards = [1, 2, 3].map((seed) => generateBoard({ seed: `种${seed}`, rows: 2, cols: 2 }));
  const lines = boards.map((board) => write(board, "jsonl")).join("");
  for (const text of [
    lines,
    `\ufeff${lines}\r\n`,
    JSON.stringify(boards, null, 1),
    boards.map((board) => toText(board)).join("\n"),
  ]) {
    const streamed = [];
    const bytes = Array.from(Buffer.from(text), (byte) => Uint8Array.of(byte));
    for await (const level of streamLevels(bytes, {})) streamed.push(level);
    expect(streamed).toEqual(readLevels(text));
    expect(readLevels(text).map(({ cells }) => cells)).toEqual(boards.map(({ cells }) => cells));
  }
  expectRefusal(() => readLevels(`${lines}{"rows":1}`), "invalid-input", /^line 4: /);
});
