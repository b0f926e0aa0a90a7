/** How a copy of a runtime shows that nobody has edited it. The translator writes what is read here. */
import { createHash } from "node:crypto";

/** In a runtime that is a folder. Godot and Unity both pass over a name that starts with a dot. */
export const MANIFEST = ".checksums";

const SEAL = /^(?:--|#) Checksum: (\w+)\n$/m;

/** Git may have changed the line ends. */
export function checksumOf(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 10);
}

/** A runtime that is one script, with its checksum as the last line. */
export function sealed(script: string, commentMarker: string): string {
  return `${script}${commentMarker} Checksum: ${checksumOf(script)}\n`;
}

export function hasWholeSeal(script: string): boolean {
  const text = script.replaceAll("\r\n", "\n");
  return SEAL.exec(text)?.[1] === checksumOf(text.replace(SEAL, ""));
}

/** Unity rewrites the file that it keeps beside each of ours, and the user does not. */
export function isEngines(path: string): boolean {
  return path.endsWith(".meta");
}

/** @param files The text of each, by its path within the folder. */
export function writeManifest(files: Record<string, string>): string {
  const paths = Object.keys(files).filter((path) => !isEngines(path));
  return paths
    .sort()
    .map((path) => `${checksumOf(files[path])} ${path}\n`)
    .join("");
}

/** Each file's checksum, by its path. */
export function readManifest(text: string): Map<string, string> {
  return new Map(Array.from(text.matchAll(/^(\w+) (.+)$/gm), ([, sum, path]) => [path, sum]));
}
