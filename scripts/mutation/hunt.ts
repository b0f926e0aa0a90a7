/** Draws fresh calls in search of those that kill the mutants which the corpus misses. */
import { versionOf } from "../../test/frozen/corpus.ts";
import { drawCall, type Family } from "../corpus/family.ts";
import { authorityOn, keyOf, record } from "../corpus/recorder.ts";
import { Arena } from "./arena.ts";
import type { Ledger } from "./ledger.ts";
import type { PlacedMutant } from "./names.ts";
import type { Subject } from "./subject.ts";

/** Past the numbers of any family's own cases. */
const FIRST_NUMBER = 10_000;
/** The mutants' runs may burn this many times the fuel of the unchanged ones. */
const EFFORT = 3;

/** Adds each killer to the corpus: one of the family `2/board-ice` goes into `2/picked-for-board`. */
export async function hunt(
  subject: Subject,
  ledger: Ledger,
  survivors: PlacedMutant[],
  families: Map<string, Family>,
  seconds: number,
): Promise<void> {
  const arena = new Arena(subject, survivors);
  const burntBy = new Map(survivors.map((mutant) => [mutant, 0]));
  const shares = [...families.keys()].map((file) => ({ file, spent: 0 }));
  const end = Date.now() + 1000 * seconds;
  let burnt = 0;
  for (let n = FIRST_NUMBER + (end % 1e9); Date.now() < end && arena.alive.size > 0; n++) {
    const share = shares.reduce((a, b) => (b.spent < a.spent ? b : a));
    const { file } = share;
    const library = await authorityOn(versionOf(file));
    const started = performance.now();
    const call = drawCall(library, file, families.get(file), n);
    const { hash, fuel, touches, kills } = arena.enter(call);
    burnt += fuel;
    const killed = [...arena.alive].filter((mutant) => {
      // A mutant that is touched by every call gets no more than its share of the time.
      if (!touches(mutant) || burntBy.get(mutant) > (EFFORT * burnt) / arena.alive.size)
        return false;
      burntBy.set(mutant, burntBy.get(mutant) + fuel);
      return kills(mutant);
    });
    share.spent += performance.now() - started;
    if (killed.length === 0) continue;
    const cases = await record(file.replace(/\/([a-z]+).*/, "/picked-for-$1"), [call]);
    if (cases.find((each) => keyOf(each) === keyOf(call)).hash !== hash) {
      throw new Error(`The source departs from release 1.0, on ${keyOf(call)}`);
    }
    for (const mutant of killed) {
      arena.alive.delete(mutant);
      ledger.kill(mutant, ledger.numberOf(keyOf(call) + hash));
      console.log(`found a killer of ${mutant.name}`);
    }
  }
}
