/** Prints what became of the mutants. */
import { REASONS, type Reason } from "./excuses.ts";
import type { PlacedMutant } from "./names.ts";

export interface Findings {
  killed: PlacedMutant[];
  survivors: PlacedMutant[];
  excuses: Map<string, Reason>;
  /** The excuses whose mutant is killed, or is no longer in the source. */
  stale: string[];
}

/** Returns whether every mutant is accounted for. */
export function report(
  { killed, survivors, excuses, stale }: Findings,
  recordOf: (mutant: PlacedMutant) => string,
): boolean {
  const having = (reason?: string) => survivors.filter(({ name }) => excuses.get(name) === reason);
  const described = (mutant: PlacedMutant) =>
    `${mutant.name}\t[line ${mutant.line}: ${recordOf(mutant)}]`;
  const unexplained = having(undefined);
  list("Open", having("open").map(described));
  list("Unexplained", unexplained.map(described));
  list("Stale excuses", stale);
  const counts = [
    `${killed.length} killed`,
    ...Object.keys(REASONS).map((reason) => `${having(reason).length} ${reason}`),
    `${unexplained.length} unexplained`,
  ];
  console.log(`${killed.length + survivors.length} mutants: ${counts.join(", ")}`);
  return unexplained.length === 0 && stale.length === 0;
}

function list(title: string, lines: string[]): void {
  if (lines.length > 0) console.log(`${title}:\n${lines.map((line) => `  ${line}\n`).join("")}`);
}
