/** Draws fresh calls in search of those that kill the mutants which the corpus misses. */
import { appendFileSync } from "node:fs";
import { CORPUS_FOLDER, frozenAnswer, hashOf } from "../../test/frozen/corpus.ts";
import { drawCall, FAMILIES } from "../corpus/families.ts";
import { importRelease1 } from "../release-1.ts";
import { fuelFor, type PlacedMutant, type Subject } from "./subject.ts";

const FIRST_NUMBER = 10_000;

/** Appends each killer to the corpus, with the answer of release 1.0. */
export async function hunt(
  subject: Subject,
  survivors: PlacedMutant[],
  families: RegExp,
  seconds: number,
) {
  const release = await importRelease1();
  const probe = subject.probed(survivors);
  const run = subject.switched(survivors);
  const quarry = new Map(survivors.map((mutant) => [mutant, { spent: 0 }]));
  const shares = Object.keys(FAMILIES)
    .filter((family) => families.test(family))
    .map((family) => ({ family, spent: 0 }));
  const end = Date.now() + 1000 * seconds;
  let burnt = 0;
  for (let n = FIRST_NUMBER + (Date.now() % 1e9); Date.now() < end && quarry.size > 0; n++) {
    const share = shares.reduce((a, b) => (b.spent < a.spent ? b : a));
    const started = performance.now();
    const call = drawCall(release, share.family, n);
    const { hash, fuel, fired } = probe(call);
    burnt += fuel;
    const killed = [];
    for (const [mutant, state] of quarry) {
      // A mutant that is touched by every call gets no more than its share of the time.
      if (!fired.includes(mutant.probe) || state.spent > (3 * burnt) / quarry.size) continue;
      state.spent += fuel;
      if (run(mutant, call, fuelFor(fuel)) !== hash) killed.push(mutant);
    }
    share.spent += performance.now() - started;
    if (killed.length === 0) continue;
    const recording = performance.now();
    const frozen = hashOf(frozenAnswer(release, call));
    const cost = Math.max(0.1, Number((performance.now() - recording).toPrecision(1)));
    const line = JSON.stringify({ ...call, hash: frozen, cost });
    appendFileSync(new URL("picked-by-mutation.jsonl", CORPUS_FOLDER), `${line}\n`);
    if (frozen !== hash) console.log(`DEPARTS FROM 1.0: ${line}`);
    for (const mutant of killed) {
      quarry.delete(mutant);
      console.log(`found a killer of ${mutant.name}`);
    }
  }
}
