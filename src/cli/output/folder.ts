/** A folder with files for each level. They all appear at the end of the run, or none does. */
import * as fs from "node:fs";
import { basename, dirname, join, normalize, sep } from "node:path";
import { refuseIfGuarded } from "../guard.ts";
import { invalid } from "../speech.ts";
import { writing, writingAsync } from "../system-errors.ts";
import { heedSignals, withDraft } from "./abort.ts";
import { followLinks } from "./outlet.ts";
import type { Sink } from "./sink.ts";
import { Spool } from "./spool.ts";
import { settleStale } from "./stale.ts";
import type { Target } from "./target.ts";

/** The length in bytes of each spooled file, by its name, in the spool's order. */
type Contents = Map<string, number>;

const FILES_BETWEEN_SIGNALS = 64;

function withoutSlash(path: string): string {
  return join(dirname(path), basename(path));
}

/** `levels.mark/` beside `levels/`. A folder given as `.` has no name to mark, so it goes inside. */
function markedFolder(path: string, mark: string): string {
  const isNamed = !/^\.{0,2}$/.test(basename(normalize(path)));
  return (isNamed ? `${withoutSlash(path)}.${mark}` : join(path, mark)) + sep;
}

async function unpack(spool: Spool, contents: Contents, draft: string): Promise<void> {
  fs.mkdirSync(draft);
  let count = 0;
  for (const [name, length] of contents) {
    fs.writeFileSync(join(draft, name), spool.take(length));
    if (++count % FILES_BETWEEN_SIGNALS === 0) await heedSignals();
  }
  await heedSignals();
}

/** Every place is tried before any file moves, so that a refusal leaves no mix of old and new. */
function moveAll(names: readonly string[], draft: string, folder: string): void {
  const places = names.map((name) => {
    const path = join(folder, name);
    refuseIfGuarded(path, path);
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    if (earlier?.isFile() === false) throw invalid("output-blocked", { path });
    if (earlier !== undefined) writing(path, () => fs.accessSync(path, fs.constants.W_OK));
    return { from: join(draft, name), path, isLink: followLinks(path) !== path };
  });
  for (const { from, path, isLink } of places) {
    if (isLink) fs.writeFileSync(path, fs.readFileSync(from));
    else fs.renameSync(from, path);
  }
}

async function fill(path: string, spool: Spool, contents: Contents): Promise<void> {
  const folder = followLinks(withoutSlash(path));
  const isNew = !fs.existsSync(folder);
  if (isNew) fs.mkdirSync(dirname(folder), { recursive: true });
  await withDraft(isNew ? dirname(folder) : folder, async (draft) => {
    await unpack(spool, contents, draft);
    spool.close();
    if (isNew) fs.renameSync(draft, folder);
    else moveAll(Array.from(contents.keys()), draft, folder);
  });
}

export function folderSink(path: string, target: Target): Sink {
  const spool = writing(path, () => new Spool(followLinks(withoutSlash(path))));
  const contents: Contents = new Map();
  return {
    add(levels) {
      for (const { name, data } of levels.flat()) {
        writing(path, () => spool.append(data));
        contents.set(name, Buffer.byteLength(data));
      }
    },
    async finish(mark) {
      const place = mark === undefined ? path : markedFolder(path, mark);
      await writingAsync(place, () => fill(place, spool, contents));
      writing(place, () => settleStale(place, contents, target));
      return place;
    },
  };
}
