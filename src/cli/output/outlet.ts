/** Where a stream of bytes goes: standard output, or a file that appears whole or not at all. */
import * as fs from "node:fs";
import { dirname, join, parse } from "node:path";
import { explainSystemError } from "../exit.ts";
import { onAbort } from "./abort.ts";

export type Data = string | Uint8Array;

export interface Outlet {
  /** Resolves when the data has been taken, so a slow reader holds the writer back. */
  write(data: Data): void | Promise<void>;
  /**
   * Puts a file in its place. Until then, an earlier file of that name is untouched.
   *
   * @param mark Goes before the extension, so that the file takes another place than its own.
   * @returns Where the file is; nothing for standard output.
   */
  commit(mark?: string): string | undefined;
}

/** Runs `work`, explaining any refusal by the file system. */
export function writing<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explainSystemError(error, `write ${name}`);
  }
}

/** A hidden name in `folder` for work in progress. */
export function draftPath(folder: string): string {
  return join(folder, `.pathloom-${Math.random().toString(36).slice(2)}`);
}

function writerTo(descriptor: number, name: string): Outlet["write"] {
  return (data) => writing(name, () => fs.writeFileSync(descriptor, data));
}

function standardOutput(): Outlet {
  const name = "to standard output";
  // Node's own stream loses the end of a write to a file in silence when the disk fills.
  if (fs.fstatSync(1).isFile()) return { write: writerTo(1, name), commit: () => undefined };
  process.stdout.on("error", () => {}); // Each write reports its own error.
  return {
    write: (data) =>
      new Promise((resolve, reject) => {
        process.stdout.write(data, (error) =>
          error ? reject(explainSystemError(error, `write ${name}`)) : resolve(),
        );
      }),
    commit: () => undefined,
  };
}

/** Writes beside `path`, and renames on commit: a rename within one folder is atomic. */
function wholeFile(path: string, earlier: fs.Stats | undefined): Outlet {
  const destination = earlier === undefined ? path : fs.realpathSync(path);
  if (earlier !== undefined) fs.accessSync(destination, fs.constants.W_OK);
  fs.mkdirSync(dirname(destination), { recursive: true });
  const draft = draftPath(dirname(destination));
  const keep = onAbort(() => fs.rmSync(draft, { force: true }));
  const descriptor = fs.openSync(draft, "wx", earlier?.mode);
  return {
    write: writerTo(descriptor, path),
    commit: (mark) =>
      writing(path, () => {
        fs.fsyncSync(descriptor);
        fs.closeSync(descriptor);
        const { dir, name, ext } = parse(destination);
        const marked = mark === undefined ? undefined : join(dir, `${name}.${mark}${ext}`);
        fs.renameSync(draft, marked ?? destination);
        keep();
        return marked ?? path;
      }),
  };
}

/** Opens the file at `path`, or standard output if there is none. */
export function openOutlet(path: string | undefined): Outlet {
  if (path === undefined) return standardOutput();
  return writing(path, () => {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a named pipe is written to, never replaced.
    if (earlier === undefined || earlier.isFile()) return wholeFile(path, earlier);
    return { write: writerTo(fs.openSync(path, "w"), path), commit: () => path };
  });
}
