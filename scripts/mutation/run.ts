/**
 * Changes each constant and branch that could decide a level, one at a time. It fails unless the
 * corpus notices the change, or a list in `excused/` says why not.
 *
 *     npx tsx scripts/mutation/run.ts [OPTIONS]
 *
 * A mutant meets only the cases that it could alter, until one kills it. Each run goes on from the
 * last, so begin with a small budget, and raise it for what is left.
 *
 *     --only REGEX       chooses mutants by name
 *     --budget MS        the most that each mutant's cases may cost in this run
 *     --families REGEX   chooses files of the corpus, such as `2/board`
 *     --excused          tries the excused mutants too, in case an excuse is false
 *     --hunt SECONDS     draws new cases instead, and adds to the corpus those that kill
 *     --draw MODULE      hunts with this module's families, and not with the corpus's own
 */
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { loadFamilies } from "../corpus/family.ts";
import { Challenge } from "./challenge.ts";
import { readExcuses } from "./excuses.ts";
import { hunt } from "./hunt.ts";
import { Ledger } from "./ledger.ts";
import { report } from "./report.ts";
import { Subject } from "./subject.ts";

const { values } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    budget: { type: "string", default: "Infinity" },
    families: { type: "string", default: "" },
    excused: { type: "boolean", default: false },
    hunt: { type: "string" },
    draw: { type: "string" },
  },
});
const [only, files] = [new RegExp(values.only), new RegExp(values.families)];
const subject = new Subject();
const ledger = new Ledger(subject.code);
const challenge = new Challenge(subject, ledger);
const excuses = readExcuses();
const chosen = subject.mutants.filter(({ name }) => only.test(name));

challenge.confirm(chosen);
const isExcused = ({ name }) => !values.excused && (excuses.get(name) ?? "open") !== "open";
const quarry = chosen.filter((mutant) => !ledger.isKilled(mutant) && !isExcused(mutant));
if (values.hunt !== undefined) {
  const all = await loadFamilies(values.draw && [pathToFileURL(values.draw)]);
  const families = new Map([...all].filter(([file]) => files.test(file)));
  await hunt(subject, ledger, quarry, families, Number(values.hunt));
} else if (Number(values.budget) > 0) {
  challenge.press(quarry, files, Number(values.budget));
}
ledger.save();

const killed = chosen.filter((mutant) => ledger.isKilled(mutant));
const survivors = chosen.filter((mutant) => !ledger.isKilled(mutant));
const surviving = new Set(survivors.map(({ name }) => name));
const stale = [...excuses.keys()].filter((name) => only.test(name) && !surviving.has(name));
const isProved = report({ killed, survivors, excuses, stale }, (each) => challenge.recordOf(each));
process.exitCode = isProved ? 0 : 1;
