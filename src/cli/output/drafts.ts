/** Work in progress has a hidden name that tells whose it is, so that a later run can clear it. */
import * as fs from "node:fs";
import { hostname } from "node:os";
import { dirname, join, resolve } from "node:path";

const PREFIX = `.pathloom-${hostname().replace(/\W/g, "").slice(0, 32)}-`;

export function draftPath(folder: string): string {
  return join(folder, `${PREFIX}${process.pid}-${Math.random().toString(36).slice(2)}`);
}

/** Removes the drafts of this machine's dead runs, such as a power cut leaves. */
export function clearDeadDrafts(folder: string): void {
  for (const name of fs.readdirSync(folder).filter((each) => each.startsWith(PREFIX))) {
    try {
      process.kill(Number.parseInt(name.slice(PREFIX.length), 10), 0);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ESRCH") remove(join(folder, name));
    }
  }
}

export function remove(draft: string): void {
  fs.rmSync(draft, { recursive: true, force: true });
}

/** Where a write to `path` lands: at the end of its links, even if nothing is there yet. */
export function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  fs.statSync(path, { throwIfNoEntry: false }); // Refuses a ring of links.
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}
