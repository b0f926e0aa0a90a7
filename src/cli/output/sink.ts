/** Takes written levels, in order, to where a target says that they go. */

import { dirname, join } from "node:path";
import { phrase } from "../speech.ts";
import { writing } from "../system-errors.ts";
import { note } from "../terminal.ts";
import { GROUP, type Joiner } from "./joiners.ts";
import { type Outlet, openOutlet } from "./outlet.ts";
import type { Data } from "./spool.ts";

export interface LevelFile {
  name: string;
  data: Data;
}

export interface Sink {
  /** Each level is a list of files, the main one first. */
  add(levels: readonly (readonly LevelFile[])[]): void | Promise<void>;
  /** Takes and gives what {@link Outlet.commit} does. */
  finish(mark?: string): Promise<string | undefined>;
}

/** One file, or standard output, for many levels. */
export function streamSink(path: string | undefined, joiner: Joiner): Sink {
  const outlet = openOutlet(path);
  // A line is ended at once where it can be, for a reader that takes a line at a time.
  const ending = joiner.between.startsWith("\n") ? "\n" : "";
  let count = 0;
  return {
    add(levels) {
      let text = "";
      for (const [{ data }] of levels) {
        const between = (count % GROUP === 0 && joiner.betweenGroups) || joiner.between;
        text += count === 0 ? joiner.open : between.slice(ending.length);
        text += String(data).slice(0, -1) + ending;
        count++;
      }
      return outlet.write(text);
    },
    async finish(mark) {
      await outlet.write((count === 0 ? joiner.open : "") + joiner.close.slice(ending.length));
      return outlet.commit(mark);
    },
  };
}

/** One level: its main file at `path`, and any others, such as a tileset, beside it. */
export function singleSink(path: string | undefined): Sink {
  const outlets: Outlet[] = [];
  return {
    async add(levels) {
      if (levels.length === 0) return;
      const [main, ...others] = levels[0];
      const files = [{ path, data: main.data }];
      for (const { name, data } of others) {
        if (path === undefined) {
          note(phrase("companion-not-written", { name }));
          continue;
        }
        const beside = join(dirname(path), name);
        const { refuseIfEdited } = await import("./seal.ts");
        writing(beside, () => refuseIfEdited(beside, data as Uint8Array));
        files.unshift({ path: beside, data });
      }
      for (const file of files) {
        const outlet = openOutlet(file.path);
        outlets.push(outlet);
        await outlet.write(file.data);
      }
    },
    async finish() {
      for (const outlet of outlets) await outlet.commit();
      return path;
    },
  };
}
