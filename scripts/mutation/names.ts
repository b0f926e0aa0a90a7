/** Names mutants by file, function and text, so that a name outlasts changes to the lines around it. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Mutant } from "./mutants.ts";

interface LocatedMutant extends Mutant {
  path: string;
  line: number;
}

export interface PlacedMutant extends LocatedMutant {
  /** Such as `board/deal/fills`. */
  file: string;
  /** A hash of the file's text. */
  edition: string;
  /** The file and the change, and `#2` for the second such change in a function. */
  name: string;
}

export const digest = (text: string) =>
  createHash("sha256").update(text).digest("base64url").slice(0, 12);

function sourceAt(path: string) {
  const text = readFileSync(path, "utf8");
  return { words: new Set(text.match(/\w+/g)), edition: digest(text) };
}

export function named(mutants: LocatedMutant[]): PlacedMutant[] {
  const paths = new Set(mutants.map(({ path }) => path));
  const sources = new Map([...paths].map((path) => [path, sourceAt(path)]));
  const counts = new Map<string, number>();
  return mutants.map((mutant) => {
    const { words, edition } = sources.get(mutant.path);
    // The bundler numbers the names that two modules share.
    const change = mutant.change.replace(/\b([A-Za-z_]+)\d+\b/g, (word, stem) =>
      words.has(word) ? word : stem,
    );
    const file = mutant.path.replace(/^src\/(kernel\/)?|\.ts$/g, "");
    const name = `${file} ${change}`;
    const ordinal = (counts.get(name) ?? 0) + 1;
    counts.set(name, ordinal);
    return { ...mutant, file, edition, name: ordinal === 1 ? name : `${name} #${ordinal}` };
  });
}
