import { isomorphicDecode, isomorphicEncode } from "@exodus/bytes/encoding-lite.js";
import type { Level } from "../level.ts";
import { decode } from "./decode.ts";
import { opensJsonLines } from "./json.ts";
import { levelsOfJsonLine, readLevels, withRules } from "./levels.ts";
import { checkReadOptions, type ReadOptions } from "./options.ts";
import { checkDocumentSize, inPart, onLine } from "./refusal.ts";

type Chunks = AsyncIterable<Uint8Array>;

/** Reads a file piece by piece. JSON Lines is held a line at a time, and anything else whole. */
export async function* streamLevels(chunks: Chunks, given: ReadOptions): AsyncGenerator<Level> {
  const options = checkReadOptions(given);
  /** A character for each byte. */
  let held = "";
  /** Unknown until the first line has ended. */
  let isLines: boolean | undefined;
  let line = 0;
  function heldLevels(): Level[] {
    const text = inPart(onLine(++line), () => decode(isomorphicEncode(held), options.encoding));
    return levelsOfJsonLine(text.trimEnd(), line, options).map((it) => withRules(it, options));
  }
  for await (const chunk of chunks) {
    const [first, ...others] = isomorphicDecode(chunk).split("\n");
    held += first;
    for (const next of others) {
      isLines ??= opensJsonLines(new TextDecoder().decode(isomorphicEncode(held)));
      if (isLines) yield* heldLevels();
      held = isLines ? next : `${held}\n${next}`;
    }
    checkDocumentSize(held.length);
  }
  yield* isLines ? heldLevels() : readLevels(isomorphicEncode(held), options);
}
