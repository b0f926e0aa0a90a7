import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { expectRefusal } from "../../../test/expectations.ts";
import { fileKind, readLevel, readLevels, readPartners, readShape } from "../index.ts";

/** A workbook whose sheets, by name, have the given rows of XML. */
function workbook(sheets, strings = "", { styles = "", settings = "", pathOf = String } = {}) {
  const names = Object.keys(sheets);
  const links = names.map((_, at) => `<Relationship Id="r${at}" Type="x" Target="s${at}.xml"/>`);
  const list = names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`);
  const files = {
    "_rels/.rels": `<a><Relationship Type="a/officeDocument" Target="${pathOf("xl/workbook.xml")}"/></a>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    "xl/workbook.xml": `<workbook>${settings}<sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="t" Type="a/sharedStrings" Target="/${pathOf("xl/t.xml")}"/><Relationship Type="a/styles" Target="./styles.xml"/></Relationships>`,
    "xl/t.xml": `<sst>${strings}</sst>`,
  };
  names.forEach((name, at) => {
    files[`xl/s${at}.xml`] =
      `<x:worksheet><x:sheetData>${sheets[name]}</x:sheetData></x:worksheet>`;
  });
  const packed = Object.entries(files).map(([path, text]) => [pathOf(path), strToU8(text)]);
  return zipSync(Object.fromEntries(packed), { mtime: new Date(2020, 0, 1), level: 1 });
}

const row = (...values) => `<row>${values.map((value) => `<c><v>${value}</v></c>`).join("")}</row>`;

test("a caption gives a sheet ice, shifting and the arrows under its cells", () => {
  const text = (...cells) =>
    `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`;
  const caption = text("Board 2 x 2, gravity as drawn, settle shift, format-version-3");
  const sheet = caption + text("*1", "2") + row(2, 1) + row() + text("v", "") + text("^", "v");
  expect(readLevel(workbook({ a: sheet }))).toMatchObject({
    cells: [1, 2, 2, 1],
    frozen: [0],
    gravityMap: ["v.", "^v"],
    settle: "shift",
  });
});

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

test("each sheet with a grid is a level, unless one is named board, and the others are told of", () => {
  const reasons = [];
  const onNote = ({ reason }) => reasons.push(reason);
  const read = (sheets) => readLevels(workbook(sheets), { onNote }).map(({ cells }) => cells[0]);
  const words = (text) => `<row><c t="inlineStr"><is><t>${text}</t></is></c></row>`;
  expect(read({ a: "", b: row(2, 2), c: row(3, 3) })).toEqual([2, 3]);
  expect(read({ a: words("Read me"), b: row(2, 2), c: words("gravity: up") })).toEqual([2]);
  expect(read({ 'a" state="hidden': row(2, 2), b: row(3, 3) })).toEqual([3]);
  expect(reasons).toEqual(["sheet-holds-no-grid", "sheet-passed-over", "sheet-passed-over"]);
  expectRefusal(() => read({ a: row(2, 2), b: row(-7) }), "invalid-input", /^sheet "b": line 1/);
});

test("a sheet with a caption is a level, though no two of its cells are alike", () => {
  const text = (...cells) =>
    `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`;
  const b = text("Board 1 x 2, partners, format-version-2") + text("1:cat", "2:猫");
  const levels = readLevels(workbook({ a: row(2, 2), b }));
  expect(levels.map(({ names }) => names)).toEqual([undefined, ["cat", "猫"]]);
});

test("a sheet named board is read alone, and no filled sheet beside it goes unmentioned", () => {
  const notes = [];
  const damaged = '<row><c t="s"><v>9</v></c></row>';
  const file = workbook({ a: row(2, 2), Board: row(3, 3), Gravity: row(1), b: "", c: damaged });
  const onNote = ({ reason, details }) => notes.push([details.name, reason]);
  expect(readLevel(file, { onNote }).cells).toEqual([3, 3]);
  expect(notes).toEqual([
    ["a", "sheet-beside-board"],
    ["Gravity", "sheet-of-rule"],
    ["c", "sheet-beside-board"],
  ]);
});

test("a sheet may hold a shape, or one column", () => {
  const mask = workbook({ a: row(0, 1) + row(1, 1) });
  expect([fileKind(mask), readShape(mask)]).toEqual(["shape", [".o", "oo"]]);
  expect(readLevel(workbook({ a: row(12) + row(12) })).cells).toEqual([12, 12]);
});

test.each([
  ["outside xl/", (path) => path.replace("xl/", "Book/")],
  ["at the root", (path) => path.replace("xl/", "")],
  ["under backslashes", (path) => path.replaceAll("/", "\\")],
])("a workbook opens with its parts %s", (_, pathOf) => {
  const sheet = `<row>${'<c t="s"><v>0</v></c>'.repeat(2)}</row>`;
  const file = workbook({ a: sheet }, "<si><t>&#128049; &amp;</t></si>", { pathOf });
  expect(readLevel(file).names).toEqual(["🐱 &"]);
});

test("a merged cell fills all that it covers, but a merged title is still a title", () => {
  const text = (at, it) => `<c r="${at}" t="str"><v>${it}</v></c>`;
  const sheet = `<row>${text("A1", "Level one")}</row>
    <row>${text("A2", 1)}${text("B2", "#")}${text("D2", 2)}</row>${row(2, 3, 3, 1)}
    <row>${text("A4", "#")}</row><mergeCell ref="A1:D1"/><mergeCell ref="B2:C2"/><mergeCell ref="A4:D4"/>`;
  expect(readLevel(workbook({ a: sheet })).cells).toEqual([
    1, -1, -1, 2, 2, 3, 3, 1, -1, -1, -1, -1,
  ]);
});

const styled = (id, code) => ({
  styles: `${code ? `<numFmt numFmtId="${id}" formatCode="${code}"/>` : ""}
    <cellStyleXfs><xf numFmtId="11"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${id}"/></cellXfs>`,
});

test.each([
  [46381, styled(14), "2026-12-25"],
  [44919, { ...styled(14), settings: '<workbookPr date1904="1"/>' }, "2026-12-25"],
  [46381, styled(164, "d mmmm"), "25 December"],
  [46381, styled(164, "m&quot;月&quot;d&quot;日&quot;"), "12月25日"],
  [0.25, styled(9), "25%"],
  [0.520833333333333, styled(20), "12:30"],
  [0.75, styled(12), "3/4"],
  [7, styled(164, "000"), "007"],
  [0.30000000000000004, styled(0), "0.3"],
])("%s is read as the sheet shows it (%#)", (value, parts, text) => {
  const sheet = `<row><c t="str"><v>it</v></c><c s="1"><v>${value}</v></c></row>`;
  expect(readPartners(workbook({ a: sheet }, "", parts))).toEqual([["it", text]]);
});

test("a word list is every sheet with two columns, unless one is named board", () => {
  const messages = [];
  const options = { onNote: ({ message }) => messages.push(message) };
  const read = (sheets) => readPartners(workbook(sheets), options).join(" ");
  expect(read({ a: row(1), b: row(2, 3), c: row(4, 5) + row(6, 2), d: "" })).toBe("2,3 4,5");
  expect(messages).toEqual([
    expect.stringMatching(/^sheet "a" was passed over/),
    expect.stringMatching(/^row 2 of sheet "c" was left out.* row 1 of sheet "b"/),
  ]);
  expect(read({ a: row(2, 3), Board: row(4, 5) })).toBe("4,5");
  expect(read({ 'a" state="hidden': row(2, 3), b: row(4, 5) })).toBe("4,5");
  expectRefusal(() => read({ a: row(1), b: row(2) }), "invalid-input", /no couples/);
});

test("a board keeps the numbers that a format hides", () => {
  const sheet = row(4, -1, 4).replaceAll("<c>", '<c s="1">');
  expect(readLevel(workbook({ a: sheet }, "", styled(164, ";;;"))).cells).toEqual([4, -1, 4]);
});

test.each([
  [() => workbook({ a: " ".repeat(65 * 1024 * 1024) }), "too-large", /64 MiB when unpacked/],
  [
    () => workbook({ a: `${row(1)}<row r="900000"><c><v>1</v></c></row>` }),
    "too-large",
    /100 × 100/,
  ],
  [() => workbook({ a: "<a>".repeat(50_000) }), "invalid-input", /damaged/],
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
