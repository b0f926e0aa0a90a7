/**
 * Changes each constant and branch of a source folder, one at a time, and lists the changes that
 * the corpus does not notice.
 *
 *     npx tsx scripts/mutation/run.ts [FOLDER] [OPTIONS]
 *
 * FOLDER is `src` by default, and `out/release-1.0/src` for release 1.0. A mutant meets only the
 * cases that it could alter, until one kills it. Each run on the same source goes on from the last,
 * so begin with a small budget.
 *
 *     --budget MS        the most that each mutant's cases may cost in this run
 *     --only REGEX       chooses mutants by file, line or text
 *     --families REGEX   chooses files of the corpus
 *     --hunt SECONDS     then draws new cases, and adds those that kill a survivor to the corpus
 */
import { parseArgs } from "node:util";
import { corpusFiles, readCases } from "../../test/frozen/corpus.ts";
import { hunt } from "./hunt.ts";
import { Ledger } from "./ledger.ts";
import { fuelFor, type PlacedMutant, Subject } from "./subject.ts";

/** What decides no level: other packages, words, the checks of input, the kernel's solver, and play. */
const BESIDE_THE_POINT = new RegExp(
  [
    /^\.\.|^(library|sentences|pack)\//,
    /schema|wording|problems|\/(glimpse|forms|table|quote|suggest|wanted|stored|limits|check|dictionary)\b/,
    /^kernel\/board\/solver\/|generator-2/,
    /\/(game|run|routes|analyze|moves|replay|referee)[./]/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    budget: { type: "string", default: "Infinity" },
    hunt: { type: "string" },
    families: { type: "string", default: "" },
  },
});
const budget = Number(values.budget);
const subject = new Subject(positionals[0] ?? "src");
const ledger = new Ledger(subject.code);
const relevant = subject.mutants.filter(({ file }) => !BESIDE_THE_POINT.test(file));
const chosen = relevant.filter(({ name }) => new RegExp(values.only).test(name));
const isAlive = ({ name }: PlacedMutant) => !ledger.killers.has(name);

/** Probing is slow, so a costly case waits for a run with the budget for it, when fewer mutants are left. */
function coveredCases() {
  const families = corpusFiles().filter((file) => new RegExp(values.families).test(file));
  const cases = families.flatMap((family) =>
    readCases(family).map((each) => ({
      ...each,
      family,
      key: JSON.stringify([each.call, each.input]),
    })),
  );
  const probe = subject.probed(relevant.filter(isAlive));
  for (const each of cases.filter(({ key, cost }) => cost <= budget && !ledger.coverage.has(key))) {
    const { hash, fuel, fired } = probe(each);
    if (hash !== each.hash)
      throw new Error(`The source fails the corpus unchanged, on ${each.key}`);
    ledger.coverage.set(each.key, { fuel, fired: Uint16Array.from(fired) });
    ledger.saveNowAndThen();
  }
  const places = new Map([...ledger.coverage.keys()].map((key, place) => [key, place]));
  const known = cases.filter(({ key }) => places.has(key));
  console.log(`${known.length} of ${cases.length} cases have been probed`);
  return known
    .map((each) => ({ ...each, ...ledger.coverage.get(each.key), place: places.get(each.key) }))
    .sort((a, b) => a.cost - b.cost);
}

const casesByProbe = new Map(chosen.map(({ probe }) => [probe, []]));
for (const each of coveredCases())
  for (const probe of each.fired) casesByProbe.get(probe)?.push(each);

function casesLeft({ name, probe }: PlacedMutant) {
  const survived = ledger.survived.get(name);
  return casesByProbe.get(probe).filter(({ place }) => !survived?.has(place));
}

/** First the cases that have killed in the same file; then each family in turn, from its cheapest. */
function likeliestFirst(cases, killers: Set<string>) {
  const spent = new Map<string, number>();
  const ranked = cases.map((each) => {
    spent.set(each.family, (spent.get(each.family) ?? 0) + each.cost);
    return { each, rank: killers.has(each.key) ? -1 / each.cost : spent.get(each.family) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ each }) => each);
}

function challengeFile(mutants: PlacedMutant[]): void {
  const killers = new Set(mutants.map(({ name }) => ledger.killers.get(name)));
  const alive = mutants.filter((mutant) => isAlive(mutant) && casesLeft(mutant).length > 0);
  if (alive.length === 0 || budget === 0) return;
  const run = subject.switched(alive);
  for (const mutant of alive) {
    const survived = ledger.survived.get(mutant.name) ?? new Set();
    let spent = 0;
    const killer = likeliestFirst(casesLeft(mutant), killers).find((each) => {
      if (spent > 0 && spent + each.cost > budget) return false;
      spent += each.cost;
      survived.add(each.place);
      return run(mutant, each, fuelFor(each.fuel)) !== each.hash;
    });
    ledger.record(mutant.name, killer?.key, survived);
    killers.add(killer?.key);
  }
}

for (const name of new Set(chosen.map(({ file }) => file))) {
  challengeFile(chosen.filter(({ file }) => file === name));
}
ledger.save();

const survivors = chosen.filter(isAlive);
if (values.hunt === undefined) {
  for (const mutant of survivors) {
    const [all, left] = [casesByProbe.get(mutant.probe).length, casesLeft(mutant).length];
    console.log(`${mutant.name}  [${all === 0 ? "unreached" : `met ${all - left} of ${all}`}]`);
  }
} else {
  await hunt(subject, survivors, new RegExp(values.families), Number(values.hunt));
}
console.log(`${chosen.length - survivors.length} of ${chosen.length} mutants killed`);
