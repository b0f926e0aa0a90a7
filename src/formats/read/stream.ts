import { isomorphicDecode, isomorphicEncode } from "@exodus/bytes/encoding-lite.js";
import type { Level } from "../level.ts";
import { decode } from "./decode.ts";
import { opensJsonLines } from "./json.ts";
import { levelsOfJsonLine, readLevels, withRules } from "./levels.ts";
import { checkReadOptions, type ReadOptions } from "./options.ts";
import { checkDocumentSize } from "./refusal.ts";

const NEWLINE = 10;

type Chunks = AsyncIterable<Uint8Array>;

/** Reads a file piece by piece. JSON Lines is held a few lines at a time, and anything else whole. */
export async function* streamLevels(chunks: Chunks, given: ReadOptions): AsyncGenerator<Level> {
  const options = checkReadOptions(given);
  /** A character for each byte. */
  let held = "";
  /** Unknown until the first line has ended. */
  let isLines: boolean | undefined;
  let line = 0;
  function* levelsIn(lines: string): Generator<Level> {
    const whole = decode(isomorphicEncode(lines), options.encoding);
    for (const text of whole.replace(/\n$/, "").split("\n")) {
      yield* levelsOfJsonLine(text, ++line, options).map((level) => withRules(level, options));
    }
  }
  for await (const chunk of chunks) {
    held += isomorphicDecode(chunk);
    if (isLines !== false && chunk.includes(NEWLINE)) {
      const first = isomorphicEncode(held.slice(0, held.indexOf("\n")));
      isLines ??= opensJsonLines(new TextDecoder().decode(first));
      const end = isLines ? held.lastIndexOf("\n") + 1 : 0;
      if (isLines) yield* levelsIn(held.slice(0, end));
      held = held.slice(end);
    }
    checkDocumentSize(held.length);
  }
  yield* isLines ? levelsIn(held) : readLevels(isomorphicEncode(held), options);
}
