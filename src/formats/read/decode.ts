// Node's own decoder misreads parts of Windows-1252 and of Korean Windows' code page.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getBOMEncoding, isomorphicDecode, isomorphicEncode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { glimpse } from "../../kernel/core/glimpse.ts";
import { invalid, type Reason } from "../voice.ts";
import { checkDocumentSize } from "./refusal.ts";

/** A file's bytes, or its text if it has been decoded already. */
export type Source = Uint8Array | ArrayBuffer | string;

const ZIP = "PK\x03\x04";
/** How files that people mistake for text begin. */
const BINARY_FILES: ReadonlyMap<string, Reason> = new Map([
  [ZIP, "file-is-zip"],
  ["\xd0\xcf\x11\xe0", "file-is-old-workbook"],
  ["\x89PNG", "file-is-picture"],
]);
const WEB_NAMES: Record<string, string> = {
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  big5hkscs: "big5",
  cp932: "shift_jis",
  cp949: "euc-kr",
};
/** A quoted text, or a no-break space that does not join two words. */
const PASTED_SPACE = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"|[\p{L}\p{N}]\u00a0(?=[\p{L}\p{N}]))|\u00a0/gu;

/**
 * The likeliest of Unicode, GBK and `others`, which are named as the detector names them. Each more
 * candidate is a way to misread a file with few words, so only a word list has any.
 */
export function encodingOf(source: Uint8Array | ArrayBuffer, others: string[] = []): string {
  const sample = sampleOf(bytesOf(source));
  const { encoding } = chardet.detect(sample, {
    maxBytes: sample.length + 1,
    includeEncodings: ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "gb18030", ...others],
    noMatchEncoding: "gb18030",
    compatNames: false,
  });
  return WEB_NAMES[encoding ?? ""] ?? encoding?.replace("cp", "windows-") ?? "utf-8";
}

/**
 * The detector expects prose, so English examples or a repeated sign would outvote the words. It is
 * given each stretch beyond ASCII once, with its neighbours; but UTF-16, which has zeros, whole.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  if (bytes.includes(0)) return bytes;
  const parts = isomorphicDecode(bytes).split(/([^\t-~]+)/);
  const stretches = new Map<string, string>();
  for (let at = 1; at < parts.length; at += 2) {
    stretches.set(parts[at], parts[at - 1].slice(-4) + parts[at] + parts[at + 1].slice(0, 4));
  }
  return isomorphicEncode(Array.from(stretches.values()).join(""));
}

/** The text of a file, with no byte-order mark and `\n` for a line's end. */
export function decode(source: Source, encoding?: string): string {
  if (typeof source === "string") checkDocumentSize(source.length);
  const text =
    typeof source === "string"
      ? source
      : decodeBytes(bytesOf(source), encoding ?? encodingOf(source));
  if (text.includes("\0")) throw invalid("file-is-not-text");
  // Old DOS tools end a file with Ctrl-Z, and some Windows scripts double the CR.
  const lastIsCtrlZ = text.endsWith("\x1a");
  return (lastIsCtrlZ ? text.slice(0, -1) : text)
    .replace(/^\ufeff+/, "")
    .replace(/\r\r?\n|\r/g, "\n");
}

/** JSON or YAML that was copied from a web page, with plain spaces wherever they are syntax. */
export function withPlainSpaces(text: string): string {
  return text.includes("\u00a0") ? text.replace(PASTED_SPACE, (_, kept) => kept ?? " ") : text;
}

/** The bytes of a zip archive, such as a workbook; or nothing, for any other file. */
export function zipBytes(source: Source): Uint8Array | undefined {
  const bytes = typeof source === "string" ? undefined : bytesOf(source);
  return bytes !== undefined && openingOf(bytes) === ZIP ? bytes : undefined;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function bytesOf(source: Uint8Array | ArrayBuffer): Uint8Array {
  if (!ArrayBuffer.isView(source) && !(source instanceof ArrayBuffer)) {
    throw invalid("not-a-file", { got: glimpse(source) });
  }
  checkDocumentSize(source.byteLength);
  if (!ArrayBuffer.isView(source)) return new Uint8Array(source);
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}

function openingOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 4));
}

function decodeBytes(bytes: Uint8Array, encoding: string): string {
  const binary = BINARY_FILES.get(openingOf(bytes));
  if (binary !== undefined) throw invalid(binary);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw invalid(error instanceof RangeError ? "no-such-encoding" : "not-in-encoding", {
      encoding,
    });
  }
}
