/** Files and standard input, read no further than the limit on a document. */
import { createReadStream } from "node:fs";
import { PathloomError } from "../../core/error.ts";
import { checkDocumentSize } from "../../formats/read/refusal.ts";
import { explainSystemError } from "../exit.ts";

/** What messages call the file at `path`. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

export function openInput(path: string): AsyncIterable<Uint8Array> {
  return path === "-" ? process.stdin : createReadStream(path);
}

/** Rewords an error to begin with the name of what was being read. */
export function blameInput(error: unknown, name: string): unknown {
  return error instanceof PathloomError
    ? new PathloomError(error.code, `${name}: ${error.message}`)
    : explainSystemError(error, `read ${name}`);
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
    throw blameInput(error, inputName(path));
  }
}
