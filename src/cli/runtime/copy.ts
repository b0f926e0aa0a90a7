/** Copies a runtime into a game. It replaces and removes only what is as an earlier copy left it. */
import * as fs from "node:fs";
import { dirname, join, posix } from "node:path";
import { writeWhole } from "../output/outlet.ts";
import { firstFew, invalid } from "../speech.ts";
import { checksumOf, hasWholeSeal, isEngines, MANIFEST, readManifest } from "./checksums.ts";
import { textOf } from "./engines.ts";
import { UNSEALED } from "./unsealed.ts";

export interface Copied {
  written: number;
  /** The files of an earlier copy that this one does not have. */
  removed: string[];
}

/** What a generated script says of itself, at its top. */
const MARK = /^(?=[\s\S]{0,2000}Pathloom)(?=[\s\S]{0,2000}npm run runtimes)/;

/** The files within a folder, by their paths from it. Links are not followed. */
function filesIn(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
    return filesIn(join(folder, entry.name)).map((name) => posix.join(entry.name, name));
  });
}

/** Removes a file, what an engine keeps beside it, and each folder that is then empty. */
function remove(path: string): void {
  for (const ending of ["", ".meta", ".uid", ".import"]) {
    fs.rmSync(path + ending, { recursive: true, force: true });
  }
  if (fs.readdirSync(dirname(path)).length === 0) remove(dirname(path));
}

/** Unity's package is known by its manifest, so that a copy that was cut short can be finished. */
function turnOf(name: string): number {
  if (name === "package.json") return 0;
  return name === MANIFEST ? 2 : 1;
}

/**
 * @param scripts Those to copy from one folder to the other. With none, the whole folder is replaced.
 * @param isForced Whether edited files are replaced and removed too.
 */
export async function copyRuntime(
  from: string,
  to: string,
  scripts: readonly string[] | undefined,
  isForced: boolean,
): Promise<Copied> {
  const path = join(from, scripts?.[0] ?? "");
  if (!fs.existsSync(path)) throw invalid("runtime-missing", { path });
  const isFolder = scripts === undefined;
  const names = scripts ?? filesIn(from).sort((a, b) => turnOf(a) - turnOf(b));
  const recorded = readManifest(isFolder ? textOf(join(to, MANIFEST)) : "");
  const exists = (name: string): boolean => fs.existsSync(join(to, name));
  const held = (name: string): string => textOf(join(to, name));
  const isUntouched = (name: string): boolean => {
    const sum = checksumOf(held(name));
    return recorded.get(name) === sum || UNSEALED.includes(sum) || hasWholeSeal(held(name));
  };

  const changed = names.filter((name) =>
    isEngines(name) ? !exists(name) : held(name) !== textOf(join(from, name)),
  );
  // Scripts that are left over would clash with the new ones.
  const removed = (isFolder ? filesIn(to) : [])
    .filter((name) => !names.includes(name))
    .filter((name) => recorded.has(name) || (/\.(cs|gd)$/.test(name) && MARK.test(held(name))));

  // Every place is tried first, so that a refusal leaves no mix of old and new.
  const atRisk = [...changed.filter(exists), ...removed].filter((name) => name !== MANIFEST);
  const edited = atRisk.filter((name) => !isUntouched(name)).map((name) => join(to, name));
  if (edited.length > 0 && !isForced) throw invalid("runtime-edited", { files: firstFew(edited) });
  for (const name of atRisk) fs.accessSync(join(to, name), fs.constants.W_OK);

  for (const name of changed) await writeWhole(join(to, name), fs.readFileSync(join(from, name)));
  for (const name of removed) remove(join(to, name));
  return { written: changed.length, removed };
}
