import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { expectRefusal, seeds } from "../../../test/expectations.ts";
import { readPartners } from "../index.ts";

const PETS = [
  ["cat", "猫"],
  ["dog", "狗"],
];

function read(source, options) {
  const notes = [];
  const couples = readPartners(source, { ...options, onNote: ({ reason }) => notes.push(reason) });
  return { couples, notes };
}

test.each([
  ["cat,猫\ndog,狗", []],
  ["\ufeffcat;猫\r\n\r\ndog;狗\r\n;\r\n", []],
  ["cat\t猫\t\ndog\t狗\t", []],
  ["cat，猫\ndog，狗", []],
  ["sep=|\ncat|猫\ndog|狗", []],
  [',cat, "猫"\n,dog, 狗 ', []],
  [JSON.stringify(PETS), []],
  [Buffer.from("\ufeffcat\t猫\ndog\t狗", "utf16le"), []],
  ["Word,Meaning\ncat,猫\ndog,狗", ["heading-left-out"]],
  ["Unit 3,\n英文,中文\ncat,猫\ndog,狗", ["title-left-out", "heading-left-out"]],
  ["No.,word,meaning\n1,cat,猫\n2,dog,狗", ["columns-left-out", "heading-left-out"]],
  ["cat,猫,māo\ndog,狗,gǒu", ["columns-left-out"]],
])("two columns are found in %j", (source, notes) => {
  expect(read(source)).toEqual({ couples: PETS, notes });
});

test("a cell keeps the separators that are not the sheet's, and numbers stay text", () => {
  expect(readPartners('Hund;dog, hound\n1,5+2;3,5\n"a;\nb";007')).toEqual([
    ["Hund", "dog, hound"],
    ["1,5+2", "3,5"],
    ["a;\nb", "007"],
  ]);
});

test("header settles what the first row is", () => {
  expect(read("Tier,Wort\ncat,猫\ndog,狗", { header: true })).toEqual({ couples: PETS, notes: [] });
  expect(readPartners("word,单词", { header: false })).toEqual([["word", "单词"]]);
});

test("a workbook may be longer than any board", () => {
  const couples = seeds(300).map((at) => [`word ${at} `.trim(), `词${at}`]);
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = couples.map((couple) => `<row>${couple.map(cell).join("")}</row>`).join("");
  const workbook = zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheets><sheet name="a" r:id="1"/></sheets></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8('<a><Relationship Id="1" Target="sheet.xml"/></a>'),
    "xl/sheet.xml": strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
  expect(readPartners(workbook)).toEqual(couples);
});

test("a name may be its own partner", () => {
  expect(readPartners("hotel,hotel")).toEqual([["hotel", "hotel"]]);
});

test.each([
  ["", /no couples/],
  ["cat\ndog", /no couples/],
  ["word,meaning", /no couples/],
  ["3+4,7\n2+5,7", /"7" is in line 1 and in line 2/],
  ['"a\nb",c\ndog,\nox,牛', /line 3 needs two names/],
  ['cat,猫\n"dog,狗', /line 2 has a quote/],
])("%j is refused", (source, message) => {
  expectRefusal(() => readPartners(source), "invalid-input", message);
});

test("a list pasted in a Markdown fence is read without it", () => {
  expect(readPartners("```csv\nword,meaning\ncat,猫\n```\n")).toEqual([["cat", "猫"]]);
});
