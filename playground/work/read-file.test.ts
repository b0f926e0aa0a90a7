import { expect, test } from "vitest";
import { writeLevel } from "../../src/formats/index.ts";
import { generateBoard } from "../../src/index.ts";
import { readFile } from "./read-file.ts";

const partners = [
  ["cat", "猫"],
  ["dog", "狗"],
];

test.each([
  ["words", "cat,猫\ndog,狗\n"],
  ["words", "单词\t词性\t释义\ncat\tn.\t猫\ndog\tn.\t狗\nrun\tv.\t跑\n"],
  ["words", "3+4,7\n2+9,11\n5+1,6\n"],
  ["words", "Unit 1\ncat,猫\ndog,狗,pet\nfish,鱼\n"],
  ["words", "cat - 猫\ndog - 狗\nfish - 鱼\n"],
  ["words", '[["cat", "猫"], ["dog", "狗"]]'],
  ["level", "cat,dog\ndog,cat\n"],
  ["level", "cat,dog\ndog,cat\nfox,owl\nfox,elk\n"],
  ["level", "1,2\n3,4\n"],
  ["level", writeLevel(generateBoard({ seed: 1, rows: 2, cols: 2, partners }), "text")[0].data],
  ["refused", "cat,dog,fox\ndog,cat\nfox,owl,owl\n"],
  ["refused", '{ "name": "game", "version": "1.0.0" }'],
  ["options", '{"seed": "link", "gravityMap": ["vv..^^", "<<<>>>"], "settle": "shift"}'],
  ["options", '{"rows": 6, "cols": 8}'],
  ["level", '{"rows": 1, "cols": 2, "cells": [1, 1]}'],
  ["settings", "seed: 7\nfloors: 9\n"],
  ["settings", "floors: 9\n  width: [3"],
])("it is read as %s: %j", (type, text) => {
  expect(readFile(new TextEncoder().encode(text), undefined).type).toBe(type);
});

test("a board's options are read as loosely as the command reads them", () => {
  const bytes = new TextEncoder().encode('$schema: board.json\nrows: "6"\ngravity: down\n');
  expect(readFile(bytes, undefined)).toEqual({
    type: "options",
    tab: "board",
    options: { rows: 6, gravity: "down" },
    notes: [],
  });
});
