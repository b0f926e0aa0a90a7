/**
 * A family is a file of the corpus whose case number `n` is always the same call. Each module in
 * `families/` exports its `version` and its `families`.
 */
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { type Call, versionOf } from "../../test/frozen/corpus.ts";
import { drawing } from "../../test/oracles/dice.ts";

export interface Family {
  /** How many of its cases are recorded. With none, it only serves a hunt. */
  count: number;
  /** Returns a call's name and then its arguments. */
  draw(dice, library): unknown[];
}

export type Families = Record<string, Family>;

export const generating = (call: string, draw) => (dice) => [call, draw(dice)];

const FOLDER = new URL("families/", import.meta.url);

/** The families of some modules, by file of the corpus. */
export async function loadFamilies(
  modules = readdirSync(FOLDER).map((name) => new URL(name, FOLDER)),
): Promise<Map<string, Family>> {
  const loaded = new Map<string, Family>();
  for (const module of modules) {
    const { version, families } = await import(module.href);
    for (const name of Object.keys(families)) loaded.set(`${version}/${name}`, families[name]);
  }
  return loaded;
}

export function drawCall(library, file: string, family: Family, n: number): Call {
  // The dice of neighbouring seeds begin alike, so the seeds are spread out first.
  const seed = createHash("sha256")
    .update(`${file.slice(2)} ${n}`)
    .digest()
    .readUIntBE(0, 3);
  const [call, ...input] = family.draw(drawing(seed), library);
  return { version: versionOf(file), call, input: JSON.parse(JSON.stringify(input)) };
}
