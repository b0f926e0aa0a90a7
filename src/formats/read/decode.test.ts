import { expect, test } from "vitest";
import { readLevel, readRules } from "../index.ts";

test("one word of GBK among much English is read as GBK", () => {
  const rules =
    "# The rooms of the first act, and how often they come\nrooms:\n  \xc9\xad\xc1\xd6: {}";
  expect(Object.keys(readRules(Buffer.from(rules, "latin1")).rooms)).toEqual(["森林"]);
});

test("a grid that begins as some other kind of file does is still text", () => {
  expect(readLevel(Buffer.from("BM,MZ\nMZ,BM")).names).toEqual(["BM", "MZ"]);
});

test("UTF-16 with no mark is known by its ASCII, and else by the option", () => {
  expect(readLevel(Buffer.from("1,2,3\n3,2,1\n", "utf16le")).cells).toEqual([1, 2, 3, 3, 2, 1]);
  for (const text of ["水,书\n高兴,吃\n", "老师,早上,房子\n冬天,火车,朋友\n"]) {
    expect(readLevel(Buffer.from(text, "utf16le"))).toEqual(readLevel(text));
  }
  const short = Buffer.from("猫,狗,#\n狗,,猫\n", "utf16le");
  expect(() => readLevel(short)).toThrow(/--encoding/);
  expect(readLevel(short, { encoding: "utf-16le" }).names).toEqual(["猫", "狗"]);
});

test("encoding names a grid's code page, unless the file has a byte-order mark", () => {
  const encoding = "windows-1252";
  const spaced = Buffer.from("\xe9\xa0b\xa0\xe9\nc\xa0c\xa0b", "latin1");
  expect(readLevel(spaced, { encoding }).names).toEqual(["é", "b", "c"]);
  expect(readLevel(Buffer.from("\ufeffé,é"), { encoding }).names).toEqual(["é"]);
});
