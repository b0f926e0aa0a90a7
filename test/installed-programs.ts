/** Finds the programs that the tests run. A missing one fails the test. */
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** Holds what the scripts install, each in a folder of its name. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pathloom");

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** Each place on PATH that a program of one of these names could have. */
export function onPath(...names: string[]): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) =>
    folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]),
  );
}

/** The path in a variable such as `PATHLOOM_LUA5_1` if it is set, or else the first that is there. */
export function locate(name: string, places: readonly string[], advice: string): string {
  const variable = `PATHLOOM_${name.toUpperCase().replace(/\W/g, "_")}`;
  const found = process.env[variable] || places.find(isFile);
  if (found !== undefined) return found;
  throw new Error(`${name} is not on PATH: ${advice}, or set ${variable}`);
}
