import { expect, test } from "vitest";
import { readRules } from "../../src/formats/index.ts";
import { checkBoard, checkMap, generateBoard, generateMap } from "../../src/index.ts";
import { BOARD_EXAMPLES, MAP_EXAMPLES } from "./examples.ts";

test.each(Object.entries(BOARD_EXAMPLES))("the example %s gives a sound board", (_, options) => {
  expect(checkBoard(generateBoard(options))).toEqual([]);
});

test.each(Object.entries(MAP_EXAMPLES))("the example %s gives a sound map", (_, rules) => {
  expect(checkMap(generateMap(readRules(rules)))).toEqual([]);
});
