/** Bytes into text. What the detector is unsure of is the user's to settle. */

// Node's own decoder misreads parts of Windows-1252 and of Korean Windows' code page.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getBOMEncoding, isomorphicDecode, isomorphicEncode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { shorten } from "../../kernel/core/glimpse.ts";
import { printable } from "../characters.ts";
import { invalid, type NoteOptions, note } from "../voice.ts";
import { attempt } from "./refusal.ts";

export type EncodingOptions = NoteOptions & { encoding?: string };
type Answer = { encoding: string; confidence: number };

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];
/** What Excel saves in, besides GBK. */
export const CODE_PAGES: string[] =
  "big5hkscs cp932 cp949 cp874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257".split(" ");
/** The decoder's names, where they are not the detector's. */
const WEB_NAMES = { gb18030: "gbk", big5hkscs: "big5", cp932: "shift_jis", cp949: "euc-kr" };
/**
 * A long run of ASCII, such as an English example, which would outvote the words that tell.
 * With `{16,}`, V8 runs out of stack on a few megabytes.
 */
const LONG_ASCII = /([\n-~]{3})[\n-~]{16}[\n-~]*([\n-~]{4})/g;
const ALPHABET = /^windows-(?!1252)/;

/** What an answer must score. The detector underrates GBK, and overrates Korean and alphabets. */
function floorOf(encoding: string): number {
  if (encoding === "euc-kr" || ALPHABET.test(encoding)) return chardet.MINIMUM_THRESHOLD;
  return encoding === "gbk" ? 0.005 : 0.03;
}

/** For the same reason GBK need only lead, where any other answer must have twice the score. */
function isRival({ encoding, confidence }: Answer, best: Answer): boolean {
  if (best.encoding !== "gbk") return 2 * confidence > best.confidence;
  return confidence >= best.confidence && !ALPHABET.test(encoding);
}

function webName(name: string | null): string {
  const plain = (name ?? "ascii").replace(/^ascii$|^utf-8-sig$/, "utf-8").replace("16-", "16");
  return WEB_NAMES[plain as keyof typeof WEB_NAMES] ?? plain.replace("cp", "windows-");
}

/** A byte-order mark wins over the name, as it does in a browser. */
function decodeAs(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    const reason = error instanceof RangeError ? "no-such-encoding" : "not-in-encoding";
    throw invalid(reason, { encoding });
  }
}

/** @param others The code pages that it may be in, besides Unicode and GBK. */
export function decodeBytes(bytes: Uint8Array, options: EncodingOptions, others: string[]): string {
  if (options.encoding !== undefined) return decodeAs(bytes, options.encoding);
  const sample = isomorphicEncode(isomorphicDecode(bytes).replace(LONG_ASCII, "$1$2"));
  const found = chardet
    .detectAll(sample, {
      maxBytes: sample.length + 1,
      includeEncodings: [...UNICODE, "gb18030", ...others],
      noMatchEncoding: "gb18030",
      ignoreThreshold: true,
      compatNames: false,
    })
    .map(({ encoding, confidence }) => ({ encoding: webName(encoding), confidence }));
  const read = (encoding: string): string | undefined => attempt(() => decodeAs(bytes, encoding));
  const best = found.find((it) => it.confidence >= floorOf(it.encoding) || others.length === 0);
  const close = found.filter((it) => best && isRival(it, best));
  if (!best || (close.length > 1 && new Set(close.map((it) => read(it.encoding))).size > 1)) {
    const offered = ["gbk", "windows-1252", ...found.slice(0, 2).map((it) => it.encoding)];
    throw invalid("encoding-unclear", { readings: readingsOf(offered, read) });
  }
  if (!best.encoding.startsWith("utf")) note(options, "encoding-guessed", { guess: best.encoding });
  return decodeAs(bytes, best.encoding);
}

/** The first words beyond ASCII as each encoding reads them, by which a person knows their own. */
function readingsOf(encodings: string[], read: (encoding: string) => string | undefined): string[] {
  const readings = new Map<string, string>();
  for (const encoding of encodings) {
    const words = read(encoding)?.match(/\w{0,20}[^\0-~][^\0-?]*/g);
    const sample = printable(shorten(Array.from(new Set(words)).slice(0, 3).join(" ")));
    if (words) readings.set(sample, readings.get(sample) ?? `"${sample}" (--encoding ${encoding})`);
  }
  return Array.from(readings.values());
}
