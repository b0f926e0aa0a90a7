/** Writes cases into the corpus. It only ever adds: a line that has a hash is left as it is. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { bundledLibrary } from "../../test/bundled-library.ts";
import {
  type Call,
  type Case,
  frozenAnswer,
  hashOf,
  pathOf,
  readCases,
  type Version,
  versionOf,
} from "../../test/frozen/corpus.ts";
import { importRelease1 } from "../release-1.ts";

const authorities = new Map();

/** Release 1.0 answers for version 1, and the source for version 2. */
export async function authorityOn(version: Version) {
  if (!authorities.has(version)) {
    authorities.set(version, version === 1 ? await importRelease1() : bundledLibrary());
  }
  return authorities.get(version);
}

export const keyOf = ({ version, call, input }: Call) => JSON.stringify([version, call, input]);

function answered(library, call: Call): Case {
  const times = [];
  let hash: string;
  // A quick case is timed again, since its first run is mostly the compiler's.
  do {
    const [started, used] = [performance.now(), process.cpuUsage()];
    hash = hashOf(frozenAnswer(library, call));
    times.push(
      Math.min(performance.now() - started, process.cpuUsage(used).user / 1000 || Infinity),
    );
  } while (times.length < 2 && times[0] < 30);
  return { ...call, hash, cost: Math.max(0.1, Number(Math.min(...times).toPrecision(1))) };
}

/** Adds the calls that a file lacks, and answers its lines that have no hash. Returns its cases. */
export async function record(file: string, calls: Call[]): Promise<Case[]> {
  const library = await authorityOn(versionOf(file));
  const known = existsSync(pathOf(file)) ? readCases(file) : [];
  const keys = new Set(known.map(keyOf));
  const fresh = calls.filter((call) => !keys.has(keyOf(call)) && keys.add(keyOf(call)));
  const cases = [...known, ...fresh].map((each) =>
    "hash" in each ? each : answered(library, each),
  );
  if (cases.length === 0) return cases;
  const lines = cases.map(({ call, input, hash, cost }) =>
    JSON.stringify({ call, input, hash, cost }),
  );
  mkdirSync(new URL(".", pathOf(file)), { recursive: true });
  writeFileSync(pathOf(file), `${lines.join("\n")}\n`);
  return cases;
}
