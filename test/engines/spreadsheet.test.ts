import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLevel, writeLevel } from "../../src/formats/index.ts";
import { generateBoard } from "../../src/index.ts";
import { scratchFolder } from "../scratch.ts";
import { runProgram } from "./programs.ts";

const NAMES = [
  "=1+1",
  "+1",
  "-x",
  "@SUM(A1)",
  "1-2",
  "1/2",
  "007",
  "TRUE",
  "5%",
  "$5",
  "a,b",
  "猫",
  "MAR1",
  "Sept2",
];
const STRING_CELL = /ValueType="60"[^>]*>([^<]*)</g;

/** Opens a CSV file in Gnumeric, and saves it in another of its formats. */
function resave(csv, exporter) {
  const cwd = scratchFolder([{ name: "board.csv", data: csv }]);
  const flags = ["--import-type=Gnumeric_stf:stf_csvtab", `--export-type=${exporter}`];
  runProgram("ssconvert", [...flags, "board.csv", "saved"], { cwd, env: { LC_ALL: "C.UTF-8" } });
  return readFileSync(join(cwd, "saved"));
}

const textCells = (csv) =>
  Array.from(String(resave(csv, "Gnumeric_XmlIO:sax:0")).matchAll(STRING_CELL), ([, text]) => text);

test("in a spreadsheet every name is text, where the bare names would be run or converted", () => {
  const cells = [...NAMES, ...NAMES].map((name) => NAMES.indexOf(name) + 1);
  const [{ data }] = writeLevel({ rows: 2, cols: NAMES.length, cells, names: NAMES }, "csv");
  expect(textCells(data)).toEqual([...NAMES, ...NAMES]);
  expect(textCells("=1+1,007,猫\n=1+1,007,猫\n")).not.toContain("=1+1");
});

test.each(["Gnumeric_stf:stf_csv", "Gnumeric_Excel:xlsx", "Gnumeric_Excel:xlsx2"])(
  "a board that a spreadsheet has saved as %s is the same board, with its rules",
  (exporter) => {
    const board = generateBoard({
      seed: 1,
      shape: ["oo#o", "o.oo"],
      keepShape: true,
      gravity: "merge",
      border: false,
    });
    const { rows, cols, cells, gravity, border } = board;
    const saved = resave(writeLevel(board, "csv")[0].data, exporter);
    expect(readLevel(saved)).toMatchObject({ rows, cols, cells, gravity, border });
  },
);

test("a designer's workbook is read with its title, headers, names and formulas", () => {
  const csv = 'Level 1,,,\n,A,B,C\n1,猫,"a\nb",猫\n2,=3+4,7,"a\nb"\n';
  expect(readLevel(resave(csv, "Gnumeric_Excel:xlsx2"))).toMatchObject({
    cols: 3,
    cells: [1, 2, 1, 3, 3, 2],
    names: ["猫", "a\nb", "7"],
  });
});
