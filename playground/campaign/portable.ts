import { isAbsolute, join, normalize } from "pathe";
import { withPaths } from "../../src/formats/campaign-paths.ts";

export interface Portable {
  text: string;
  /** Where a file goes, by its path in the campaign as it was. */
  placeOf(path: string): string;
}

function climbOf(path: string): number {
  return path.split("/").filter((part) => part === "..").length;
}

/**
 * A campaign that finds its files within its own folder, as a zip can hold none outside it. If one
 * is outside, all move together into `files/`, since they may name each other too.
 */
export function portable(text: string, paths: readonly string[]): Portable {
  const climb = Math.max(0, ...paths.map(climbOf));
  if (climb === 0 && !paths.some(isAbsolute)) return { text, placeOf: (path) => path };
  const home = join("files", "campaign/".repeat(climb));
  const placeOf = (path: string): string => join(home, path.replace(/^[a-z]:/i, ""));
  const moved = (path: string): string | undefined =>
    paths.includes(normalize(path)) ? placeOf(normalize(path)) : undefined;
  return { text: withPaths(text, moved), placeOf };
}
