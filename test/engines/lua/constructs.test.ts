import { describe, expect, test } from "vitest";
import { printKernel } from "../../../translate/lua/index.ts";
import { nameOf } from "../../../translate/lua/scope.ts";
import { tuneForLua } from "../../../translate/optimize/tuning.ts";
import { formsOf, readSamples } from "../../../translate/test/samples.ts";
import { INTERPRETERS, runLua } from "./interpreters.ts";

const { program, samples } = await readSamples();
const calls = samples.map(
  ({ declaration }) => `print((select(2, pcall(kernel.${nameOf(declaration)}))))`,
);

describe.each(Object.entries(formsOf(program, tuneForLua)))("as %s", (_, form) => {
  const script = printKernel(form).text() + calls.join("\n");

  test.each(INTERPRETERS)("every construct gives in %s what it gives in JavaScript", (lua) => {
    const lines = runLua(lua, script).split("\n");
    samples.forEach(({ declaration, expected }, at) => {
      expect.soft(lines[at], declaration.name).toBe(expected);
    });
  });
});
