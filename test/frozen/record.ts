/**
 * Answers each line of the corpus that has a `call` and an `input` and no `hash` yet:
 *
 *     npx tsx test/frozen/record.ts
 *
 * It changes no hash. Run it only while the whole corpus passes.
 */
import { writeFileSync } from "node:fs";
import { bundledLibrary } from "../bundled-library.ts";
import { corpusFiles, frozenAnswer, hashOf, readCases } from "./corpus.ts";

const library = bundledLibrary();

function answered({ call, input }) {
  const hash = hashOf(frozenAnswer(library, { call, input }));
  // The first run is mostly the compiler's, so the second is timed.
  const started = performance.now();
  frozenAnswer(library, { call, input });
  const cost = Math.max(0.1, Number((performance.now() - started).toPrecision(1)));
  return { call, input, hash, cost };
}

for (const file of corpusFiles()) {
  const cases = readCases(file).map((each) => ("hash" in each ? each : answered(each)));
  writeFileSync(file, cases.map((each) => `${JSON.stringify(each)}\n`).join(""));
}
