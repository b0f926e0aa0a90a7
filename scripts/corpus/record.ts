/**
 * Records the corpus from release 1.0, and never from the current code:
 *
 *     npx tsx scripts/corpus/record.ts [FILE...]
 *
 * The families are drawn afresh. The files named `picked-…` hold calls that were chosen one by one
 * for what they reach; to add one, append a line with its `call` and `input`. Known costs are
 * kept, so recording again changes nothing.
 */
import { existsSync, writeFileSync } from "node:fs";
import {
  type Call,
  type Case,
  CORPUS_FOLDER,
  corpusFiles,
  frozenAnswer,
  hashOf,
  readCases,
} from "../../test/frozen/corpus.ts";
import { importRelease1 } from "../release-1.ts";
import { drawCall, FAMILIES } from "./families.ts";

const release = await importRelease1();
const keyOf = ({ call, input }: Call) => JSON.stringify([call, input]);

function record({ call, input }: Call, knownCost?: number): Case {
  const times = [];
  let hash: string;
  // A quick case is timed again, since its first run is mostly the compiler's.
  do {
    const [started, used] = [performance.now(), process.cpuUsage()];
    hash = hashOf(frozenAnswer(release, { call, input }));
    times.push(
      Math.min(performance.now() - started, process.cpuUsage(used).user / 1000 || Infinity),
    );
  } while (knownCost === undefined && times.length < 2 && times[0] < 30);
  const cost = knownCost ?? Math.max(0.1, Number(Math.min(...times).toPrecision(1)));
  return { call, input, hash, cost };
}

function recordFile(name: string): void {
  const file = `${name}.jsonl`;
  const path = new URL(file, CORPUS_FOLDER);
  const known = existsSync(path) ? readCases(file) : [];
  const costs = new Map(known.map((each) => [keyOf(each), each.cost]));
  const calls =
    name in FAMILIES
      ? Array.from({ length: FAMILIES[name].count }, (_, n) => drawCall(release, name, n))
      : known;
  const cases = calls.map((each) => record(each, costs.get(keyOf(each))));
  writeFileSync(path, cases.map((each) => `${JSON.stringify(each)}\n`).join(""));
  const total = cases.reduce((sum, { cost }) => sum + cost, 0);
  console.log(`${file}: ${cases.length} cases, ${Math.round(total)} ms`);
}

const named = process.argv.slice(2);
const all = new Set([...Object.keys(FAMILIES), ...corpusFiles().map((file) => file.split(".")[0])]);
for (const name of named.length > 0 ? named : all) recordFile(name);
