import { expect, test } from "vitest";
import { readRules } from "../../src/formats/index.ts";
import { checkBoard, checkMap, generateBoard, generateMap } from "../../src/index.ts";
import { BOARD_EXAMPLES, MAP_EXAMPLES } from "./examples.ts";
import { USUAL_SEED as seed } from "./usual-seed.ts";

test.each(Object.entries(BOARD_EXAMPLES))("the example %s gives a sound board", (_, options) => {
  expect(checkBoard(generateBoard({ seed, ...options }))).toEqual([]);
});

test.each(Object.entries(MAP_EXAMPLES))("the example %s gives a sound map", (_, rules) => {
  expect(checkMap(generateMap({ seed, ...readRules(rules) }))).toEqual([]);
});
