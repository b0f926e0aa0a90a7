/** Sets the corpus on mutants, the likeliest cases first. */
import { type Case, corpusFiles, readCases } from "../../test/frozen/corpus.ts";
import { keyOf } from "../corpus/recorder.ts";
import { Arena } from "./arena.ts";
import { type Ledger, SURVIVED, UNTOUCHED, UNTRIED } from "./ledger.ts";
import type { PlacedMutant } from "./names.ts";
import { mayReach } from "./scope.ts";
import type { Subject } from "./subject.ts";

const MOST_FUEL_PER_MS = 300_000;

interface Trial extends Case {
  file: string;
  /** In the ledger. */
  number: number;
  /** The cost of its file's cases up to it, from the cheapest. */
  depth: number;
}

export class Challenge {
  private readonly subject: Subject;
  private readonly ledger: Ledger;
  private readonly trials: Trial[];
  private readonly reaching = new Map<string, Trial[]>();

  constructor(subject: Subject, ledger: Ledger) {
    this.subject = subject;
    this.ledger = ledger;
    this.trials = corpusFiles().flatMap((file) => {
      let depth = 0;
      return readCases(file)
        .sort((a, b) => a.cost - b.cost)
        .map((each) => {
          depth += each.cost;
          return { ...each, file, depth, number: ledger.numberOf(keyOf(each) + each.hash) };
        });
    });
  }

  /** Tries each mutant's last killer on it again, if the source has changed since. */
  confirm(mutants: PlacedMutant[]): void {
    const { ledger } = this;
    const victims = new Map(this.trials.map(({ number }) => [number, []]));
    for (const mutant of mutants.filter((each) => ledger.killerOf(each) !== undefined)) {
      if (!victims.has(ledger.killerOf(mutant))) ledger.forget(mutant);
      else if (!ledger.isKilled(mutant)) victims.get(ledger.killerOf(mutant)).push(mutant);
    }
    const arena = new Arena(this.subject, [...victims.values()].flat());
    for (const trial of this.trials.toSorted((a, b) => a.cost - b.cost)) {
      const due = victims.get(trial.number).splice(0);
      if (due.length === 0) continue;
      const { kills } = this.enter(arena, trial);
      for (const mutant of due) {
        if (kills(mutant)) ledger.kill(mutant, trial.number);
        else ledger.forget(mutant);
        arena.alive.delete(mutant);
      }
    }
  }

  /** Each mutant meets cases that it has not met, until one kills it or they have cost `budget`. */
  press(mutants: PlacedMutant[], files: RegExp, budget: number): void {
    const { ledger } = this;
    const arena = new Arena(this.subject, mutants);
    const states = new Map(
      mutants.map((mutant) => [mutant, { verdicts: ledger.verdictsOn(mutant), spent: 0 }]),
    );
    for (const trial of this.likeliestFirst(files)) {
      const due = [...arena.alive].filter((mutant) => {
        const { verdicts, spent } = states.get(mutant);
        const isAffordable = spent + trial.cost <= budget;
        return verdicts[trial.number] === UNTRIED && isAffordable && mayReach(trial, mutant.file);
      });
      if (due.length === 0) continue;
      const { touches, kills, fuel } = this.enter(arena, trial);
      // What release 1.0 refused at once may now keep generator 2 busy.
      const cost = Math.max(trial.cost, fuel / MOST_FUEL_PER_MS);
      for (const mutant of due) {
        const state = states.get(mutant);
        if (touches(mutant) && state.spent + cost > budget) continue;
        state.verdicts[trial.number] = touches(mutant) ? SURVIVED : UNTOUCHED;
        if (!touches(mutant)) continue;
        state.spent += cost;
        if (kills(mutant)) ledger.kill(mutant, trial.number);
        if (ledger.isKilled(mutant) || state.spent > 0.95 * budget) arena.alive.delete(mutant);
      }
    }
  }

  /** How a survivor has fared, such as `survived 12, 340 untried`. */
  recordOf(mutant: PlacedMutant): string {
    const verdicts = this.ledger.verdictsOn(mutant);
    const trials = this.trialsFor(mutant.file);
    const count = (verdict: number) =>
      trials.filter(({ number }) => verdicts[number] === verdict).length;
    return `survived ${count(SURVIVED)}, ${count(UNTRIED)} untried`;
  }

  private trialsFor(file: string): Trial[] {
    if (!this.reaching.has(file)) {
      this.reaching.set(
        file,
        this.trials.filter((trial) => mayReach(trial, file)),
      );
    }
    return this.reaching.get(file);
  }

  /** The files take turns, each from its cheapest case. One that has killed before goes early. */
  private likeliestFirst(files: RegExp): Trial[] {
    const killers = new Set(this.subject.mutants.map((mutant) => this.ledger.killerOf(mutant)));
    const rankOf = ({ number, cost, depth }: Trial) => (killers.has(number) ? cost : depth);
    return this.trials.filter(({ file }) => files.test(file)).sort((a, b) => rankOf(a) - rankOf(b));
  }

  private enter(arena: Arena, trial: Trial) {
    this.ledger.saveNowAndThen();
    const bout = arena.enter(trial);
    if (bout.hash === trial.hash) return bout;
    throw new Error(`The source fails ${trial.file} unchanged, on ${keyOf(trial)}`);
  }
}
