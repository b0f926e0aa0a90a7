/** The files that go into a runtime as they were written. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

/** The text of each file, by its path. */
export type Files = Record<string, string>;

/** @param path From `translate/`. */
export function handWritten(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

/** All within a folder of `translate/`, in order of their paths from it. */
export function handWrittenIn(folder: string): Files {
  const paths = globSync("**", { cwd: fileURLToPath(new URL(folder, import.meta.url)) }).sort();
  return Object.fromEntries(paths.map((path) => [path, handWritten(`${folder}/${path}`)]));
}

/** A manifest with the package's own version in place of `"0.0.0"`. */
export function versioned(manifest: string): string {
  const { version } = JSON.parse(handWritten("../package.json"));
  return manifest.replace('"0.0.0"', JSON.stringify(version));
}
