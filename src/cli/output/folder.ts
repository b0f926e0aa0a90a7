import * as fs from "node:fs";
import { join } from "node:path";
import { onAbort } from "./abort.ts";
import { draftPath, writing } from "./outlet.ts";
import type { LevelFile, Sink } from "./sink.ts";

/** Visits a folder's entries without listing them all, as there may be 100,000. */
function someEntry(path: string, test: (name: string) => boolean): boolean {
  const folder = fs.opendirSync(path);
  try {
    for (let entry = folder.readSync(); entry !== null; entry = folder.readSync()) {
      if (test(entry.name)) return true;
    }
    return false;
  } finally {
    folder.closeSync();
  }
}

function moveAll(from: string, to: string): void {
  // Some file systems skip entries while others are being moved, so go round until none is left.
  while (someEntry(from, () => true)) {
    someEntry(from, (name) => {
      fs.renameSync(join(from, name), join(to, name));
      return false;
    });
  }
}

/**
 * A folder with files for each level. They are drafted in a hidden folder inside it. An empty
 * folder takes each level as soon as it is whole. One that has files takes them all at the end, so
 * that a run that stops early leaves no mix of old levels and new.
 */
export function folderSink(path: string): Sink {
  const { drafts, wasEmpty, keep } = writing(path, () => {
    fs.mkdirSync(path, { recursive: true });
    const wasEmpty = !someEntry(path, () => true);
    const drafts = draftPath(path);
    const keep = onAbort(() => fs.rmSync(drafts, { recursive: true, force: true }));
    fs.mkdirSync(drafts);
    return { drafts, wasEmpty, keep };
  });

  function addLevel(files: readonly LevelFile[]): void {
    for (const { name, data } of files) {
      writing(join(path, name), () => fs.writeFileSync(join(drafts, name), data));
    }
    for (const { name } of wasEmpty ? files : []) {
      writing(join(path, name), () => fs.renameSync(join(drafts, name), join(path, name)));
    }
  }

  return {
    add: (levels) => levels.forEach(addLevel),
    finish: () =>
      writing(path, () => {
        moveAll(drafts, path);
        fs.rmdirSync(drafts);
        keep();
        return path;
      }),
  };
}
