/** Where a stream of bytes goes: standard output, or a file that appears whole or not at all. */

import * as fs from "node:fs";
import { dirname, join, parse } from "node:path";
import { Readable } from "node:stream";
import type { Phrase } from "../../library/error.ts";
import { refuseIfGuarded } from "../guard.ts";
import { phrase } from "../speech.ts";
import { explainSystemError, writing, writingAsync } from "../system-errors.ts";
import { clearDeadDrafts, draftPath, followLinks } from "./drafts.ts";
import { type Data, Spool } from "./spool.ts";

export interface Outlet {
  /** Resolves when the data has been taken, so a slow reader holds the writer back. */
  write(data: Data): void | Promise<void>;
  /**
   * Puts a file in its place. Until then, an earlier file of that name is untouched.
   *
   * @param mark Goes before the extension, so that the file takes another place than its own.
   * @returns Where the file is; nothing for standard output.
   */
  commit(mark?: string): Promise<string | undefined>;
}

function direct(descriptor: number, subject: Phrase | string, path?: string): Outlet {
  return {
    write: (data) => writing(subject, () => fs.writeFileSync(descriptor, data)),
    commit: async () => path,
  };
}

function standardOutput(): Outlet {
  const subject = phrase("standard-output");
  refuseIfGuarded(1, subject);
  // Node's own stream loses the end of a write to a file in silence when the disk fills.
  if (fs.fstatSync(1).isFile()) return direct(1, subject);
  process.stdout.on("error", () => {}); // Each write reports its own error.
  return {
    write: (data) =>
      new Promise((resolve, reject) => {
        process.stdout.write(data, (error) =>
          error ? reject(explainSystemError(error, "cannot-write", subject)) : resolve(),
        );
      }),
    commit: async () => undefined,
  };
}

async function replaceFile(path: string, spool: Spool): Promise<void> {
  refuseIfGuarded(path, path);
  const destination = followLinks(path);
  const folder = dirname(destination);
  fs.mkdirSync(folder, { recursive: true });
  clearDeadDrafts(folder);
  // Loaded only now, as it catches signals from then on.
  const { writeFile } = await import("atomically");
  await writeFile(destination, Readable.from(spool.parts()), {
    tmpCreate: () => draftPath(folder),
  });
  spool.close();
}

function wholeFile(path: string, earlier: fs.Stats | undefined): Outlet {
  refuseIfGuarded(path, path);
  if (earlier !== undefined) fs.accessSync(path, fs.constants.W_OK);
  const spool = new Spool(dirname(followLinks(path)));
  return {
    write: (data) => writing(path, () => spool.append(data)),
    async commit(mark) {
      const { dir, name, ext } = parse(path);
      const place = mark === undefined ? path : join(dir, `${name}.${mark}${ext}`);
      await writingAsync(place, () => replaceFile(place, spool));
      return place;
    },
  };
}

/** Writes a file whose content is at hand. Gives what {@link Outlet.commit} does. */
export async function writeWhole(
  path: string | undefined,
  data: Data,
): Promise<string | undefined> {
  const outlet = openOutlet(path);
  await outlet.write(data);
  return outlet.commit();
}

/** Opens the file at `path`, or standard output if there is none. */
export function openOutlet(path: string | undefined): Outlet {
  if (path === undefined) return standardOutput();
  return writing(path, () => {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a named pipe is written to, never replaced.
    if (earlier === undefined || earlier.isFile()) return wholeFile(path, earlier);
    return direct(fs.openSync(path, "w"), path, path);
  });
}
