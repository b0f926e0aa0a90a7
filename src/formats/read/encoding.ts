/** Bytes into text. The detector ranks the encodings, and a near tie is the user's to settle. */

// Node's own decoder misreads parts of Windows-1252 and of Korean Windows' code page.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getBOMEncoding, isomorphicDecode, isomorphicEncode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { invalid, type NoteOptions, note } from "../voice.ts";
import { attempt } from "./refusal.ts";

export type EncodingOptions = NoteOptions & { encoding?: string };
type Scores = Record<string, number>;

/** What Excel saves in: the decoder's name for each, by the detector's. */
const CODE_PAGES: Record<string, string> = {
  gb18030: "gb18030",
  big5hkscs: "big5",
  cp932: "shift_jis",
  cp949: "euc-kr",
  cp874: "windows-874",
  ...Object.fromEntries(Array.from("01234567", (last) => [`cp125${last}`, `windows-125${last}`])),
};
/**
 * Added to the detector's scores. It learnt from prose, so pinyin, sums and lone characters score
 * next to nothing in every encoding, and must still be read in the commonest.
 */
const HEAD_STARTS: Scores = { gb18030: 0.01, big5hkscs: 0.01, cp1252: 0.01 };
/** The characters of GBK that people type: those of GB 2312, which has pinyin and signs too. */
const EVERYDAY_GBK = /[\xa1-\xf7][\xa1-\xfe]/g;
/** How many times the score of another reading the best must have. */
const CLEAR_LEAD = 1.2;
/** A word beyond ASCII. English, numbers and no-break spaces would only outvote these. */
const TELLING_WORD = /[A-Za-z]{0,12}[^\0-~\xa0][^\0-?]*/g;

function decodeAs(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    const reason = error instanceof RangeError ? "no-such-encoding" : "not-in-encoding";
    throw invalid(reason, { encoding });
  }
}

/** The detector knows UTF-16 by its letters, which a grid may lack, so its zeros tell instead. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes.indexOf(0) === bytes.lastIndexOf(0)) return undefined;
  const lean = bytes.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2) - 0.5 : sum), 0);
  return lean > 0 ? "utf-16le" : "utf-16be";
}

export function decodeBytes(bytes: Uint8Array, options: EncodingOptions): string {
  const known = getBOMEncoding(bytes) ?? options.encoding ?? utf16Of(bytes);
  if (known !== undefined) return decodeAs(bytes, known);
  // The detector would say the same of valid UTF-8, but takes a tenth of a second to start.
  const unicode = attempt(() => decodeAs(bytes, "utf-8"));
  if (unicode !== undefined) return unicode;
  const words = Array.from(new Set(isomorphicDecode(bytes).match(TELLING_WORD))).join(",\n");
  const found = chardet.detectAll(isomorphicEncode(words), {
    includeEncodings: Object.keys(CODE_PAGES),
    emptyInputEncoding: "cp1252",
    ignoreThreshold: true,
    compatNames: false,
  });
  const isEverydayGbk = !/[^\0-~]/.test(words.replace(EVERYDAY_GBK, ""));
  const starts: Scores = isEverydayGbk ? { ...HEAD_STARTS, gb18030: 0.06 } : HEAD_STARTS;
  const ranked = Object.entries(CODE_PAGES).map(([name, encoding]) => {
    const confidence = found.find((result) => result.encoding === name)?.confidence ?? 0;
    return { encoding, score: confidence + (starts[name] ?? 0) };
  });
  let best: { encoding: string; score: number; text: string } | undefined;
  for (const { encoding, score } of ranked.sort((a, b) => b.score - a.score)) {
    if (score * CLEAR_LEAD <= (best?.score ?? 0)) break;
    const text = attempt(() => decodeAs(bytes, encoding));
    if (text === undefined) continue;
    best ??= { encoding, score, text };
    if (text !== best.text) throw invalid("encoding-unclear", { one: best.encoding, encoding });
  }
  if (best === undefined) throw invalid("file-is-not-text");
  note(options, "encoding-guessed", { guess: best.encoding });
  return best.text;
}
