import { expect, test } from "vitest";
import { refusalOf } from "../../../test/expectations.ts";
import { describe, readLevel, readRules, readText } from "../index.ts";

test("one word of GBK among much English is read as GBK", () => {
  const rules =
    "# The rooms of the first act, and how often they come\nrooms:\n  \xc9\xad\xc1\xd6: {}";
  expect(Object.keys(readRules(Buffer.from(rules, "latin1")).rooms)).toEqual(["森林"]);
});

test("a grid that begins as some other kind of file does is still text", () => {
  expect(readLevel(Buffer.from("BM,MZ\nMZ,BM")).names).toEqual(["BM", "MZ"]);
});

test.each(["11", "1,2,3\r\n3,2,1\r\n", "猫,狗,#\n狗,,猫\n", "水,书\n高兴,吃\n", "一,🐱\n🐱,一"])(
  "%j is read from UTF-16 with no mark, in either order",
  (text) => {
    const bytes = Buffer.from(text, "utf16le");
    expect(readLevel(bytes)).toEqual(readLevel(text));
    expect(readLevel(bytes.swap16())).toEqual(readLevel(text));
  },
);

test.each([
  ["cat,māo\ndog,gǒu\nfish,yú", "6361742c6da8a16f0a646f672c67a8af750a666973682c79a8b2"],
  ["猫,māo\n狗,gǒu\n鱼,yú", "c3a82c6da8a16f0ab9b72c67a8af750ad3e32c79a8b2"],
  ["3 × 4,12\n8 ÷ 2,4", "3320a1c120342c31320a3820a1c220322c34"],
  ["3 × 4,12\n8 ÷ 2,4", "3320d720342c31320a3820f720322c34"],
  ["a,树\nb,表\nc,书\nd,鸭", "612ccaf70a622cb1ed0a632ccae90a642cd1bc"],
  ["★,☆\n☆,★", "a1ef2ca1ee0aa1ee2ca1ef"],
  ["圖書館,蘋果\n蘋果,圖書館", "b9cfaed1c05d2cc4abaa470ac4abaa472cb9cfaed1c05d"],
  ["고양이,도서관\n도서관,고양이", "b0edbee7c0cc2cb5b5bcadb0fc0ab5b5bcadb0fc2cb0edbee7c0cc"],
  [
    "butter,masło\nroot,korzeń\nhead,głowa",
    "6275747465722c6d6173b36f0a726f6f742c6b6f727a65f10a686561642c67b36f7761",
  ],
  [
    "gorilla,กอริลล่า\ncactus,ตะบองเพชร",
    "676f72696c6c612ca1cdc3d4c5c5e8d20a6361637475732cb5d0bacda7e0beaac3",
  ],
])("%j is read from the code page that Excel saved it in (%#)", (text, hex) => {
  expect(readText(Buffer.from(hex, "hex"))).toBe(text);
});

test("one stray zero is no sign of UTF-16", () => {
  expect(refusalOf(() => readLevel(Buffer.from("\x89PNG\0"))).reason).toBe("file-is-not-text");
});

test("bytes that fit two encodings as well are refused, until one is named", () => {
  const bytes = Buffer.from("d2b9d7d40ad7d4d2b9", "hex");
  const refusal = refusalOf(() => readLevel(bytes));
  expect(refusal.message).toMatch(/may be .*gb18030.*--encoding/);
  expect(describe(refusal, "zh")).toMatch(/可能是 .*gb18030.*--encoding/);
  expect(readLevel(bytes, { encoding: "gbk" }).names).toEqual(["夜", "自"]);
});

test("encoding names a grid's code page, unless the file has a byte-order mark", () => {
  const encoding = "windows-1252";
  const spaced = Buffer.from("\xe9\xa0b\xa0\xe9\nc\xa0c\xa0b", "latin1");
  expect(readLevel(spaced, { encoding }).names).toEqual(["é", "b", "c"]);
  expect(readLevel(Buffer.from("\ufeffé,é"), { encoding }).names).toEqual(["é"]);
});
