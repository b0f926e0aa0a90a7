/** A folder with files for each level. They all appear at the end of the run, or none does. */
import { basename, dirname, join, normalize, sep } from "node:path";
import { writing, writingAsync } from "../system-errors.ts";
import { followLinks } from "./drafts.ts";
import type { Contents } from "./fill.ts";
import type { Sink } from "./sink.ts";
import { Spool } from "./spool.ts";
import type { Target } from "./target.ts";

function withoutSlash(path: string): string {
  return join(dirname(path), basename(path));
}

/** `levels.mark/` beside `levels/`. A folder given as `.` has no name to mark, so it goes inside. */
function markedFolder(path: string, mark: string): string {
  const isNamed = !/^\.{0,2}$/.test(basename(normalize(path)));
  return (isNamed ? `${withoutSlash(path)}.${mark}` : join(path, mark)) + sep;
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
      const { fillFolder } = await import("./fill.ts");
      const { settleStale } = await import("./stale.ts");
      writing(place, () => fillFolder(followLinks(withoutSlash(place)), spool, contents));
      await writingAsync(place, () => settleStale(place, contents, target));
      return place;
    },
  };
}
