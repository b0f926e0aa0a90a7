/** Files and standard input, read no further than the limit on a document. */

import { createReadStream, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { checkDocumentSize } from "../../formats/read/refusal.ts";
import { PathloomError, type Phrase } from "../../library/error.ts";
import { guardInput } from "../guard.ts";
import { blame, invalid, phrase } from "../speech.ts";
import { explainSystemError } from "../system-errors.ts";
import { note } from "../terminal.ts";

/** What messages call the file at `path`. */
export function inputName(path: string): Phrase | string {
  return path === "-" ? phrase("standard-input") : path;
}

export function refuseStandardInputTwice(paths: readonly unknown[]): void {
  if (paths.filter((path) => path === "-").length > 1) throw invalid("standard-input-twice");
}

export function openInput(path: string): AsyncIterable<Uint8Array> {
  guardInput(path);
  return path === "-" ? process.stdin : createReadStream(path);
}

/** Rewords an error to begin with the name of what was being read. */
export function blameInput(error: unknown, path: string): unknown {
  const name = inputName(path);
  return explainSystemError(blame(error, name), "cannot-read", name);
}

/** A file that cannot be had is left to the reader, which knows what its absence means. */
function readSideFile(path: string): Uint8Array | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    checkDocumentSize(stats.size);
    guardInput(path);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof PathloomError) throw error;
    return undefined;
  }
}

/** How a reader of the file at `path` gets the files that it names, and gives its notes. */
export function surroundingsOf(path: string): {
  sideFile(name: string): Uint8Array | undefined;
  onNote(said: Phrase): void;
} {
  return {
    sideFile(name) {
      const portable = name.replaceAll("\\", "/");
      // On Windows such a path would make a level file open a connection to another machine.
      if (portable.startsWith("//")) return undefined;
      return readSideFile(resolve(dirname(path), portable));
    },
    onNote: (cause) => note(phrase("concerning", { subject: inputName(path), cause })),
  };
}

/** Reads one whole document with `read`. */
export async function readDocument<Document>(
  path: string,
  read: (bytes: Uint8Array) => Document,
): Promise<Document> {
  try {
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of openInput(path)) {
      length += chunk.length;
      checkDocumentSize(length);
      chunks.push(chunk);
    }
    return read(Buffer.concat(chunks));
  } catch (error) {
    throw blameInput(error, path);
  }
}
