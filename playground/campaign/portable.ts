import { isAbsolute, join, normalize } from "pathe";
import { isPair, isScalar, parseDocument, visit } from "yaml";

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
  const parts: string[] = [];
  let copied = 0;
  visit(parseDocument(text), {
    Scalar(key, { value, range }, parents): void {
      const field = parents.filter(isPair).at(-1)?.key;
      const isPath = key !== "key" && isScalar(field) && /^files?$/.test(String(field.value));
      if (!isPath || !range || !paths.includes(normalize(String(value)))) return;
      parts.push(text.slice(copied, range[0]), JSON.stringify(placeOf(normalize(String(value)))));
      copied = range[1];
    },
  });
  return { text: parts.join("") + text.slice(copied), placeOf };
}
