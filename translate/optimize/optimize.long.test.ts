/** That the passes act. That they change no answer is seen in the engines, by the samples. */
import { expect, test } from "vitest";
import { readProgram } from "../front/index.ts";
import { formsOf, readSamples } from "../test/samples.ts";
import { declarationsOf, expressionsIn } from "../walk.ts";
import { HOT_SPOTS } from "./hot.ts";
import { routineNames } from "./index.ts";
import { tuneForLua } from "./tuning.ts";

const { written, optimized } = formsOf((await readSamples()).program, tuneForLua);

const bodyOf = (program, name) => declarationsOf(program).find((each) => each.name === name).body;
const calleesOf = (program, name) =>
  expressionsIn(bodyOf(program, name)).flatMap((each) => (each.callee ?? each.method)?.name ?? []);

test("callees are written out in a copy, but for one that calls itself", () => {
  expect(calleesOf(written, "earlyReturns")).toContain("placeOfSum");
  expect(calleesOf(optimized, "earlyReturns")).toEqual(["show"]);
  expect(calleesOf(optimized, "namesOfCallees")).toEqual(["show", "factorial"]);
});

test("a field that a loop reads and cannot change is read before it", () => {
  const loop = bodyOf(optimized, "fieldsLeftAlone").find(({ kind }) => kind === "count");
  expect(expressionsIn(loop.body).filter(({ kind }) => kind === "field")).toEqual([]);
});

test("each hot spot is a routine of the kernel", () => {
  const names = [...routineNames(readProgram()).values()];
  const listed = [...HOT_SPOTS.callers, ...HOT_SPOTS.callees];
  expect(listed.filter((name) => !names.includes(name))).toEqual([]);
});
