import type { Level } from "../../src/formats/index.ts";
import { digest } from "../state/digest.ts";

/** What describes a level or draws it, and has no bearing on a move. */
const INCIDENTAL = new Set([
  ...["generator", "seed", "stage", "options", "rating", "solution", "data"],
  ...["picture", "x", "y"],
]);

/** The same for two levels that play the same. Links hold it, so it must not change. */
export function fingerprintOf(level: Level): string {
  // Rings raise a map's version, but they are only a layout.
  const played = level.format === "pathloom-map" ? { ...level, version: 1 } : level;
  return digest(JSON.stringify(played, (key, value) => (INCIDENTAL.has(key) ? undefined : value)));
}
