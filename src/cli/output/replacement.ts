/** An input may be written over only if all of it comes back, whatever its format. */
import { createReadStream, readFileSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";
import { cellValue } from "../../formats/grid/marks.ts";
import type { Level } from "../../formats/level.ts";
import { decode, zipBytes } from "../../formats/read/decode.ts";
import { readLevel } from "../../formats/read/levels.ts";
import { MOST_BYTES } from "../../formats/read/limits.ts";
import { attempt } from "../../formats/read/refusal.ts";
import { writeLevel } from "../../formats/write.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import { type ReadFlags, readEntries } from "../input/levels.ts";
import { firstFew, fromRefused, invalid } from "../speech.ts";
import { nameOf } from "./render.ts";
import { Gauge } from "./size.ts";
import type { Data } from "./spool.ts";
import type { Target } from "./target.ts";

/** All but the syntax of grids, JSON and XML. */
const WORD = /[^\s,;:"=<>/[\]{}\ufeff]+/g;

/** One spelling for `.` and `0`, and for a character and its escape. */
function wordsOf(text: string): string[] {
  const plain = text.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(+`0x${hex}`));
  return Array.from(plain.matchAll(WORD), ([word]) => `${cellValue(word) ?? word}`);
}

/**
 * Refuses a file that has any word more often than its levels do when written again. So a layer,
 * a title or a comment is missed with no list of what each format may hold. The flags' rules are
 * left out, as what they change is changed on purpose.
 */
async function refuseLostWords(
  path: string,
  { empty, wall, encoding }: ReadFlags,
  target: Target,
): Promise<void> {
  const counts = new Map<string, number>();
  function count(text: string, step: number): void {
    for (const word of wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + step);
  }
  // Only JSON Lines can be longer than a document.
  const isLong = statSync(path).size > MOST_BYTES;
  const bytes = isLong ? "" : readFileSync(path);
  // A wrong guess at the encoding would be written back in place of the words.
  const text = attempt(() => decode(bytes, encoding ?? "utf-8"));
  if (text === undefined) {
    const reason = zipBytes(bytes) ? "replacement-loses" : "replacement-guesses";
    throw invalid(reason, { path, format: target.format });
  }
  for await (const part of isLong ? createInterface(createReadStream(path)) : [text])
    count(part, 1);
  for await (const { level } of readEntries(path, { empty, wall, encoding, onNote() {} })) {
    const options = { name: nameOf(level, target), rasterize: () => "" };
    count(writeLevel(level, target.format, options)[0].data, -1);
  }
  const lost = Array.from(counts).flatMap(([word, left]) => (left > 0 ? shorten(word) : []));
  if (lost.length > 0) throw invalid("replacement-drops", { path, words: firstFew(lost) });
}

/** Judges the input at `path`, and gives the check that each level's new text must pass. */
export async function guardReplacement(
  path: string,
  flags: ReadFlags,
  target: Target,
): Promise<(data: Data, level: Level) => void> {
  await refuseLostWords(path, flags, target);
  const gauge = new Gauge(target);
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return (data, level) => {
    gauge.add(data);
    if (gauge.excess !== undefined) throw fromRefused({ code: "too-large", cause: gauge.excess });
    if (isDeepStrictEqual(plain(attempt(() => readLevel(data))), plain(level))) return;
    throw invalid("replacement-loses", { path, format: target.format });
  };
}
