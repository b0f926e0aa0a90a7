/** Which source files are mutated, and which cases can reach them. */
import type { Call } from "../../test/frozen/corpus.ts";

/** No generator, rating, reshuffle or campaign gets anything but a refusal's words from these. */
const BESIDE_THE_POINT = [
  // Play and analysis, which generation does not import.
  /^src\/kernel\/board\/(game\/|rescue\/|solver\/(?!simple-flaws)|moves|rules\/(glance|bit-moves))/,
  /^src\/kernel\/prelude\/(bits|scratch)/,
  /^src\/kernel\/map\/(run\/|check\/|routes\/(routes|analyze))/,
  // Words.
  /^src\/kernel\/core\/(glimpse|quote|refusal|suggest|wanted|wording)/,
  /^src\/pack\/(blame|voice)/,
];

export function decidesLevels(path: string): boolean {
  return /^src\/(kernel|pack)\//.test(path) && !BESIDE_THE_POINT.some((part) => part.test(path));
}

const MAP_CALLS = /Map$|^bestRoute$|^run$/;

/** Saves probing a case in vain. To err here would let a mutant survive, and never kill one. */
export function mayReach({ version, call }: Call, file: string): boolean {
  if (call === "generatePack") return true;
  if (file.startsWith("pack/") || (version === 1 && file.includes("generator-2"))) return false;
  return !(MAP_CALLS.test(call) ? /^board\// : /^(map|spire)\//).test(file);
}
