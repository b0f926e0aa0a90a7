import { expect, test } from "vitest";
import { refusalOf } from "../../../test/expectations.ts";
import { describe, readLevel, readPartners, readRules, readText } from "../index.ts";
import { MOST_BYTES } from "./limits.ts";

test("one word of GBK among much English is read as GBK", () => {
  const rules =
    "# The rooms of the first act, and how often they come\nrooms:\n  \xc9\xad\xc1\xd6: {}";
  expect(Object.keys(readRules(Buffer.from(rules, "latin1")).rooms)).toEqual(["森林"]);
});

test("a file of the largest size may be all ASCII", () => {
  expect(readText(Buffer.alloc(MOST_BYTES, "1,"))).toHaveLength(MOST_BYTES);
});

test("a grid that begins as some other kind of file does is still text", () => {
  expect(readLevel(Buffer.from("BM,MZ\nMZ,BM")).names).toEqual(["BM", "MZ"]);
});

test("UTF-16 with no mark is known by its letters, and else by the option", () => {
  for (const text of ["1,2,3\n3,2,1\n", "水,书\n高兴,吃\n", "老师,早上,房子\n冬天,火车,朋友\n"]) {
    expect(readLevel(Buffer.from(text, "utf16le"))).toEqual(readLevel(text));
  }
  for (const text of ["11", "猫,狗,#\n狗,,猫\n"]) {
    const bytes = Buffer.from(text, "utf16le");
    expect(() => readLevel(bytes)).toThrow(/--encoding/);
    expect(readLevel(bytes, { encoding: "utf-16le" })).toEqual(readLevel(text));
  }
});

test.each([
  ["树,表\n书,鸭", "caf72cb1ed0acae92cd1bc"],
  ["★,☆\n☆,★", "a1ef2ca1ee0aa1ee2ca1ef"],
  ["夜自\n自夜", "d2b9d7d40ad7d4d2b9"],
])("the grid %j is read from GBK, however little it holds", (text, hex) => {
  expect(readLevel(Buffer.from(hex, "hex"))).toEqual(readLevel(text));
});

test.each([
  ["圖書館,蘋果\n蘋果,圖書館", "big5", "b9cfaed1c05d2cc4abaa470ac4abaa472cb9cfaed1c05d"],
  [
    "고양이,도서관\n도서관,고양이",
    "euc-kr",
    "b0edbee7c0cc2cb5b5bcadb0fc0ab5b5bcadb0fc2cb0edbee7c0cc",
  ],
])("the grid %j is read from %s when that is named", (text, encoding, hex) => {
  expect(readLevel(Buffer.from(hex, "hex"), { encoding })).toEqual(readLevel(text));
});

test.each([
  ["cat,māo\ndog,gǒu\nfish,yú", "gbk", "6361742c6da8a16f0a646f672c67a8af750a666973682c79a8b2"],
  ["cat,кошка\ndog,собака", "windows-1251", "6361742ceaeef8eae00a646f672cf1eee1e0eae0"],
  [
    "6 × 3,18\n4 × 4,16\n2 × 5,10",
    "gbk",
    "3620a1c120332c31380a3420a1c120342c31360a3220a1c120352c3130",
  ],
  ["3 × 4,12\n8 ÷ 2,4", "windows-1252", "3320d720342c31320a3820f720322c34"],
  ["girl,Mädchen\nheart,cœur", "windows-1252", "6769726c2c4de4646368656e0a68656172742c639c7572"],
  ["cat,貓\nlibrary,圖書館", "big5", "6361742cbfdf0a6c6962726172792cb9cfaed1c05d"],
  ["a\u00a0b,c\nb\u00a0a,d", "windows-1252", "61a0622c630a62a0612c64"],
])("%j is too little to tell, so its refusal offers %s, which reads it", (text, encoding, hex) => {
  const bytes = Buffer.from(hex, "hex");
  const refusal = refusalOf(() => readPartners(bytes));
  for (const language of ["en", "zh"]) {
    expect(describe(refusal, language)).toContain(`" (--encoding ${encoding})`);
  }
  expect(readPartners(bytes, { encoding })).toEqual(readPartners(text));
});

test("a file with a stray zero is no text", () => {
  expect(refusalOf(() => readLevel(Buffer.from("\x89PNG\0"))).reason).toBe("file-is-not-text");
});

test("encoding names a grid's code page, unless the file has a byte-order mark", () => {
  const encoding = "windows-1252";
  const spaced = Buffer.from("\xe9\xa0b\xa0\xe9\nc\xa0c\xa0b", "latin1");
  expect(readLevel(spaced, { encoding }).names).toEqual(["é", "b", "c"]);
  expect(readLevel(Buffer.from("\ufeffé,é"), { encoding }).names).toEqual(["é"]);
});
