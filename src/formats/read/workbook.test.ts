import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { expectRefusal } from "../../../test/expectations.ts";
import { fileKind, readLevel, readLevels, readShape } from "../index.ts";

/** A workbook whose sheets, by name, have the given rows of XML. */
function workbook(sheets, strings = "") {
  const names = Object.keys(sheets);
  const links = names.map((_, at) => `<Relationship Id="r${at}" Type="x" Target="s${at}.xml"/>`);
  const list = names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`);
  const files = {
    "xl/workbook.xml": `<workbook><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="t" Type="a/sharedStrings" Target="/xl/t.xml"/></Relationships>`,
    "xl/t.xml": `<sst>${strings}</sst>`,
  };
  names.forEach((name, at) => {
    files[`xl/s${at}.xml`] =
      `<x:worksheet><x:sheetData>${sheets[name]}</x:sheetData></x:worksheet>`;
  });
  const packed = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(packed), { mtime: new Date(2020, 0, 1), level: 1 });
}

const row = (...values) => `<row>${values.map((value) => `<c><v>${value}</v></c>`).join("")}</row>`;

test("shared, styled and inline text, formulas and gaps are read, from where the cells begin", () => {
  const sheet = `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2"><f>3+4</f><v>7</v></c></row>
    <row r="3"><c r="B3"><v>7</v></c><c/><c t="inlineStr"><is><t>猫, a</t></is></c><c r="Z3"/></row>`;
  const strings = "<si><r><t>猫,</t></r><r><t> a</t></r><rPh><t>mao</t></rPh></si>";
  const reasons = [];
  const board = readLevel(workbook({ a: sheet }, strings), {
    onNote: ({ reason }) => reasons.push(reason),
  });
  expect(board).toMatchObject({ cols: 3, cells: [1, 0, 2, 2, 0, 1], names: ["猫, a", "7"] });
  expect(reasons).toContain("sheet-margin-left-out");
});

test("the sheet is the one named board, or the first with cells, and a note says which", () => {
  const notes = [];
  const onNote = ({ message }) => notes.push(message);
  expect(readLevel(workbook({ a: "", b: row(2, 2), c: row(3, 3) }), { onNote }).cells).toEqual([
    2, 2,
  ]);
  expect(readLevel(workbook({ a: row(2, 2), Board: row(3, 3) }), { onNote }).cells).toEqual([3, 3]);
  expect(notes).toEqual([expect.stringMatching(/of 3 sheets, only "b"/)]);
});

test("a sheet may hold a shape, or one column", () => {
  const mask = workbook({ a: row(0, 1) + row(1, 1) });
  expect([fileKind(mask), readShape(mask)]).toEqual(["shape", [".o", "oo"]]);
  expect(readLevel(workbook({ a: row(12) + row(12) })).cells).toEqual([12, 12]);
});

test.each([
  [() => workbook({ a: " ".repeat(17 * 1024 * 1024) }), "too-large", /16 MiB when unpacked/],
  [
    () => workbook({ a: `${row(1)}<row r="900000"><c><v>1</v></c></row>` }),
    "too-large",
    /100 × 100/,
  ],
  [() => workbook({ a: "<a>".repeat(50_000) }), "too-large", /nesting/],
  [() => workbook({ a: "<row><c><f>1+1</f></c></row>" }), "invalid-input", /never calculated/],
  [() => workbook({ a: "" }), "invalid-input", /nothing on its sheets/],
  [() => zipSync({ "a.txt": strToU8("11") }), "invalid-input", /zip file/],
])("a workbook that cannot be read is refused (%#)", (make, code, message) => {
  expectRefusal(() => readLevel(make()), code, message);
});

test("a damaged workbook gives a board or a PathloomError", () => {
  const sound = workbook({ a: row(1, 2) + row(2, 1) });
  const place = fc.noBias(fc.nat(sound.length - 1));
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 });
  const property = fc.property(edits, fc.option(place), (changes, end) => {
    const bytes = sound.slice(0, end ?? undefined);
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      readLevels(bytes);
    } catch (error) {
      expect(error.name, error.stack).toBe("PathloomError");
    }
  });
  fc.assert(property, { numRuns: 1500 });
});
