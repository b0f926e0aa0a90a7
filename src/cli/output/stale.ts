/** The levels that an earlier run left in a folder, and that this run did not replace. */

import * as fs from "node:fs";
import { join } from "node:path";
import { FORMATS } from "../../formats/table.ts";
import { isGuarded } from "../guard.ts";
import { firstFew, phrase } from "../speech.ts";
import { note, tell } from "../terminal.ts";
import type { Target } from "./target.ts";
import { isUnedited } from "./tileset.ts";

/** As `render.ts` names a level of a list: its index, its label and its extension. */
const LEVEL_FILE = /^((\d{3,})-[\p{L}\p{M}\p{N}_-]+)(\.[a-z]+)$/u;
/** A game keeps its own code, data and notes beside its levels, so a name alone is not enough. */
const SIGNATURE = /pathloom-(board|map)|^(Board \d+ x|Map of) \d|^\d+ 层的地图/;
/** These say nothing of who wrote them. */
const UNSIGNED_EXTENSIONS = [".csv", ".svg", ".png", ".dot"];

function isOurs(path: string, extension: string): boolean {
  if (isGuarded(path) || !fs.lstatSync(path).isFile()) return false;
  return UNSIGNED_EXTENSIONS.includes(extension) || SIGNATURE.test(fs.readFileSync(path, "utf8"));
}

function findStale(
  folder: string,
  written: ReadonlyMap<string, unknown>,
  { format, share }: Target,
): string[] {
  const wanted = FORMATS.find(({ name }) => name === format)?.extensions[0];
  const names = new Set(fs.readdirSync(folder).sort());
  return Array.from(names).flatMap((name) => {
    const [, stem, digits, extension] = LEVEL_FILE.exec(name) ?? [];
    if (written.has(name) || extension !== wanted) return [];
    const index = Number(digits);
    const isAnothers = share && index < share.size && (index < share.start || index >= share.end);
    if (isAnothers || !isOurs(join(folder, name), extension)) return [];
    const tileset = `${stem}.tileset.png`;
    const goesToo = extension.startsWith(".tm") && names.has(tileset);
    return goesToo && isUnedited(join(folder, tileset)) ? [name, tileset] : [name];
  });
}

/** Names the stale files, or removes them if `--clean` asks for that. */
export function settleStale(
  folder: string,
  written: ReadonlyMap<string, unknown>,
  target: Target,
): void {
  const stale = target.isList ? findStale(folder, written, target) : [];
  if (stale.length === 0) return;
  const details = { folder, count: stale.length, files: firstFew(stale) };
  if (!target.clean) {
    note(phrase("stale-files", details));
    return;
  }
  for (const name of stale) fs.unlinkSync(join(folder, name));
  tell("stale-removed", details);
}
