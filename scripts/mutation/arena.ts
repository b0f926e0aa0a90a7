/** Sets calls on the mutants that are still alive. */
import type { Call } from "../../test/frozen/corpus.ts";
import type { PlacedMutant } from "./names.ts";
import { fuelFor, type Subject } from "./subject.ts";

/** Probes and switches slow the library, so it is built again when this share of them is left. */
const REBUILDING_SHARE = 0.5;

export class Arena {
  readonly alive: Set<PlacedMutant>;
  private readonly subject: Subject;
  private builtFor = Infinity;
  private probe: ReturnType<Subject["probed"]>;
  private run: ReturnType<Subject["switched"]>;

  constructor(subject: Subject, mutants: PlacedMutant[]) {
    this.subject = subject;
    this.alive = new Set(mutants);
  }

  /** Runs a call unchanged. Only a mutant that it `touches` is worth asking `kills` about. */
  enter(call: Call) {
    if (this.alive.size < REBUILDING_SHARE * this.builtFor && this.builtFor > 8) {
      this.builtFor = this.alive.size;
      this.probe = this.subject.probed([...this.alive]);
      this.run = this.subject.switched([...this.alive]);
    }
    const { hash, fuel, hasFired } = this.probe(call);
    const kills = (mutant: PlacedMutant) => this.run(mutant, call, fuelFor(fuel)) !== hash;
    return { hash, fuel, touches: hasFired, kills };
  }
}
