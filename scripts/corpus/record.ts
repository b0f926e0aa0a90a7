/**
 * Adds to the corpus what it lacks, and changes no hash that it has:
 *
 *     npx tsx scripts/corpus/record.ts [REGEX]
 *
 * REGEX chooses files, such as `2/board`. Each family is drawn up to its count. The files named
 * `picked-…` hold calls that were chosen one by one for what they reach; to add one, append a line
 * with its `call` and `input`.
 */
import { corpusFiles, versionOf } from "../../test/frozen/corpus.ts";
import { drawCall, loadFamilies } from "./family.ts";
import { authorityOn, record } from "./recorder.ts";

const chosen = new RegExp(process.argv[2] ?? "");
const families = await loadFamilies();

for (const file of new Set([...families.keys(), ...corpusFiles()])) {
  if (!chosen.test(file)) continue;
  const library = await authorityOn(versionOf(file));
  const family = families.get(file);
  const length = family?.count ?? 0;
  const drawn = Array.from({ length }, (_, n) => drawCall(library, file, family, n));
  const cases = await record(file, drawn);
  const total = cases.reduce((sum, { cost }) => sum + cost, 0);
  console.log(`${file}: ${cases.length} cases, ${Math.round(total)} ms`);
}
