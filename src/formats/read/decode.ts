import { show } from "../../core/wording.ts";
import { checkDocumentSize, unreadable } from "./refusal.ts";

/** A file's bytes, or its text if it has been decoded already. */
export type Source = Uint8Array | ArrayBuffer | string;

/** How files that people mistake for text begin, and what to do instead. */
const BINARY_FILES: readonly [string, string][] = [
  ["PK\x03\x04", "a zip file or a workbook: save the sheet as CSV"],
  ["\xd0\xcf\x11\xe0", "an old Excel workbook: save the sheet as CSV"],
  ["\x89PNG", "a picture: give the level's JSON instead"],
];
const SAMPLE_BYTES = 4096;

/** The text of a file in UTF-8, UTF-16 or GBK, with no byte-order mark and `\n` for a line's end. */
export function decode(source: Source): string {
  if (typeof source === "string") checkDocumentSize(source.length);
  const text = typeof source === "string" ? source : decodeBytes(bytesOf(source));
  if (text.includes("\0")) throw unreadable("it is not text: save it as UTF-8");
  // Old DOS tools end a file with Ctrl-Z, and some Windows scripts double the CR.
  const lastIsCtrlZ = text.endsWith("\x1a");
  return (lastIsCtrlZ ? text.slice(0, -1) : text)
    .replace(/^\ufeff+/, "")
    .replace(/\r\r?\n|\r/g, "\n");
}

function bytesOf(source: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(source)) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw unreadable(`a reader takes a file's bytes or its text, got ${show(source)}`);
}

function decodeBytes(bytes: Uint8Array): string {
  checkDocumentSize(bytes.length);
  const opening = String.fromCharCode(...bytes.subarray(0, 4));
  const binary = BINARY_FILES.find(([magic]) => magic === opening);
  if (binary !== undefined) throw unreadable(`it is ${binary[1]}`);
  for (const encoding of likelyEncodings(bytes, opening)) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // The next encoding may fit.
    }
  }
  throw unreadable("it is not text in UTF-8, UTF-16 or GBK: save it as UTF-8");
}

function likelyEncodings(bytes: Uint8Array, opening: string): string[] {
  if (opening.startsWith("\xef\xbb\xbf")) return ["utf-8"];
  if (opening.startsWith("\xff\xfe")) return ["utf-16le"];
  if (opening.startsWith("\xfe\xff")) return ["utf-16be"];
  // With no mark, UTF-16 shows itself by the zero half of each ASCII character.
  let lean = 0;
  bytes.subarray(0, SAMPLE_BYTES).forEach((byte, at) => {
    if (byte === 0) lean += at % 2 === 1 ? 1 : -1;
  });
  if (lean !== 0) return [lean > 0 ? "utf-16le" : "utf-16be"];
  return ["utf-8", "gb18030"];
}
