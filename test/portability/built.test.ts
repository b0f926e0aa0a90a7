// The build rewrites the kernel, which must change no answer.
import { expect, test } from "vitest";
import * as builtFormats from "../../dist/esm/formats.js";
import * as built from "../../dist/esm/index.js";
import { OPTIONS } from "../../src/formats/index.ts";
import { bundledLibrary } from "../bundled-library.ts";
import { corpusSlice, frozenAnswer } from "../frozen/corpus.ts";
import { EVERY_OPTION } from "../map-rules.ts";

const source = bundledLibrary();
const NEW_CALLS = [
  { call: "generateMap", input: [{ ...EVERY_OPTION, generator: 2, seed: 1 }] },
  { call: "generateMap", input: [{ ...EVERY_OPTION, generator: 2, seed: 1, method: "walk" }] },
  { call: "generateBoard", input: [{ seed: 1, ice: 4, stacks: 4, walls: 4, difficulty: 0.5 }] },
];

test("the built library answers as its source does", () => {
  for (const call of [...corpusSlice(1000), ...NEW_CALLS]) {
    expect(frozenAnswer(built, call)).toEqual(frozenAnswer(source, call));
  }
});

test("it has the help of every option that has a flag", () => {
  expect(builtFormats.OPTIONS).toEqual(OPTIONS);
});
