import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { printKernel } from "../../translate/csharp/kernel.ts";
import { Names } from "../../translate/csharp/names.ts";
import { handWrittenIn } from "../../translate/hand-written.ts";
import { readSamples } from "../../translate/test/samples.ts";
import { commandFor, compile, PLATFORMS, run, sourcesIn } from "../csharp/toolchain.ts";
import { scratchFolder } from "../scratch.ts";

const { program, samples } = await readSamples();

test.each(PLATFORMS)("each construct means on %s what it means in JavaScript", (platform) => {
  const names = new Names(program);
  const calls = samples.map(
    ({ declaration }) =>
      `Pathloom.Kernel.${names.of(declaration.module)}.${names.of(declaration)}()`,
  );
  const files = {
    ...handWrittenIn("csharp/prelude"),
    ...Object.fromEntries(
      Object.entries(printKernel(program, names)).map(([name, text]) => [`Kernel/${name}`, text]),
    ),
    "Main.cs": `System.IO.File.WriteAllText(args[0], string.Join("\\n", ${calls.join(", ")}));`,
  };
  const folder = scratchFolder(Object.entries(files).map(([name, data]) => ({ name, data })));
  const output = join(folder, "lines.txt");
  run(
    commandFor(platform, compile(platform, join(folder, "samples.exe"), sourcesIn(folder)), [
      output,
    ]),
  );

  const lines = readFileSync(output, "utf8").split("\n");
  const byName = (lineOf) =>
    Object.fromEntries(samples.map((each, at) => [each.declaration.name, lineOf(each, at)]));
  expect(byName((_, at) => lines[at])).toEqual(byName(({ expected }) => expected));
});
