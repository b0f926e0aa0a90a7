// When a case fails, mend the code: a recorded hash is never changed.
// CORPUS=all runs every case, and CORPUS=2000 about 2,000 ms of them. Choose calls with -t.
import { expect, test } from "vitest";
import { bundledLibrary } from "../bundled-library.ts";
import { corpusSlice, frozenAnswer, hashOf, readCorpus } from "./corpus.ts";

const QUICK_BUDGET = 6000;
const SHOWN_FAILURES = 5;

const { CORPUS = QUICK_BUDGET } = process.env;
const cases = corpusSlice(CORPUS === "all" ? Infinity : Number(CORPUS));
const calls = new Set(readCorpus().map(({ call }) => call));
const library = bundledLibrary();

function faultOf(each) {
  try {
    const answer = frozenAnswer(library, each);
    return hashOf(answer) === each.hash ? "" : `gave ${JSON.stringify(answer).slice(0, 200)}`;
  } catch (error) {
    return `threw ${error.stack.split("\n").slice(0, 4).join("\n")}`;
  }
}

test.each([...calls])(
  "%s answers as it did when it was frozen",
  (call) => {
    const chosen = cases.filter((each) => each.call === call).sort((a, b) => a.cost - b.cost);
    const failures = chosen.flatMap((each) => {
      const fault = faultOf(each);
      return fault === "" ? [] : [`${JSON.stringify(each.input)}\n  ${fault}`];
    });
    expect(chosen.length).toBeGreaterThan(0);
    const report = [
      `of ${chosen.length} cases, these differ:`,
      ...failures.slice(0, SHOWN_FAILURES),
    ];
    expect(failures.length, `${report.join("\n")}\n`).toBe(0);
  },
  600_000,
);
