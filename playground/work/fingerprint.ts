import type { Level } from "../../src/formats/index.ts";

/** What describes a level or draws it, and has no bearing on a move. */
const INCIDENTAL = new Set([
  ...["generator", "seed", "stage", "options", "rating", "solution", "data"],
  ...["picture", "x", "y"],
]);

/** Eight hex digits: the 32-bit FNV-1a hash of a text. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** The same for two levels that play the same. Links hold it, so it must not change. */
export function fingerprintOf(level: Level): string {
  // Rings raise a map's version, but they are only a layout.
  const played = level.format === "pathloom-map" ? { ...level, version: 1 } : level;
  return digest(JSON.stringify(played, (key, value) => (INCIDENTAL.has(key) ? undefined : value)));
}
