/** The levels that an earlier run left in a folder, and that this run did not replace. */

import * as fs from "node:fs";
import { join } from "node:path";
import { attempt } from "../../formats/read/refusal.ts";
import { FORMATS } from "../../formats/table.ts";
import { writeLevel } from "../../formats/write.ts";
import { isGuarded } from "../guard.ts";
import { firstFew, phrase } from "../speech.ts";
import { note, tell } from "../terminal.ts";
import { isUnedited } from "./seal.ts";
import type { Target } from "./target.ts";

/** As `render.ts` names a level of a list: its index, its label and its extension. */
const LEVEL_FILE = /^((\d{3,})-[\p{L}\p{M}\p{N}_-]+)(\.[a-z]+)$/u;
/** A game keeps its own code, data and notes beside its levels, so a name alone is not enough. */
const SIGNATURE =
  /pathloom-(board|map)|(^|<title>|tooltip=")(Board \d+ x \d|Map of \d|\d+ 层的地图)/;

/** CSV has no room for a signature, so it must be a board spelt just as Pathloom spells it. */
async function isOwnCsv(text: string): Promise<boolean> {
  const { readLevel } = await import("../../formats/read/levels.ts");
  return attempt(() => writeLevel(readLevel(text), "csv")[0].data) === text;
}

async function isOurs(path: string): Promise<boolean> {
  if (isGuarded(path) || !fs.lstatSync(path).isFile()) return false;
  if (path.endsWith(".png")) return isUnedited(path);
  const text = fs.readFileSync(path, "utf8");
  return path.endsWith(".csv") ? isOwnCsv(text) : SIGNATURE.test(text);
}

async function findStale(
  folder: string,
  written: ReadonlyMap<string, unknown>,
  { format, share }: Target,
): Promise<string[]> {
  const wanted = FORMATS.find(({ name }) => name === format)?.extensions[0];
  const names = new Set(fs.readdirSync(folder).sort());
  const stale: string[] = [];
  for (const name of names) {
    const [, stem, digits, extension] = LEVEL_FILE.exec(name) ?? [];
    if (written.has(name) || extension !== wanted) continue;
    const index = Number(digits);
    const isAnothers = share && index < share.size && (index < share.start || index >= share.end);
    if (isAnothers || !(await isOurs(join(folder, name)))) continue;
    stale.push(name);
    const tileset = `${stem}.tileset.png`;
    const hasTileset = extension.startsWith(".tm") && names.has(tileset);
    if (hasTileset && (await isOurs(join(folder, tileset)))) stale.push(tileset);
  }
  return stale;
}

/** Names the stale files, or removes them if `--clean` asks for that. */
export async function settleStale(
  folder: string,
  written: ReadonlyMap<string, unknown>,
  target: Target,
): Promise<void> {
  const stale = target.isList ? await findStale(folder, written, target) : [];
  if (stale.length === 0) return;
  const details = { folder, count: stale.length, files: firstFew(stale) };
  if (!target.clean) {
    note(phrase("stale-files", details));
    return;
  }
  for (const name of stale) fs.unlinkSync(join(folder, name));
  tell("stale-removed", details);
}
