// The build lowers the kernel to ES2015, which must change no answer.
import { expect, test } from "vitest";
import * as built from "../../dist/esm/index.js";
import { corpusSlice, frozenAnswer, hashOf } from "../frozen/corpus.ts";

test("the built library gives the corpus's answers", () => {
  const cases = corpusSlice(500);
  expect(cases.length).toBeGreaterThan(500);
  expect(cases.filter((each) => hashOf(frozenAnswer(built, each)) !== each.hash)).toEqual([]);
});
