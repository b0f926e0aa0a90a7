import { glimpse } from "../../kernel/core/glimpse.ts";
import { invalid, type NoteOptions, type Reason } from "../voice.ts";
import { decodeAs, decodeLikeliest } from "./encoding.ts";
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
/** A quoted text, or a no-break space that does not join two words. */
const PASTED_SPACE = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"|[\p{L}\p{N}]\u00a0(?=[\p{L}\p{N}]))|\u00a0/gu;

/** The text of a file, with no byte-order mark and `\n` for a line's end. */
export function decode(source: Source, encoding?: string): string {
  return textOf(source, { encoding });
}

/** As `decode`, with a note of an encoding that was guessed. */
export function textOf(source: Source, options: NoteOptions & { encoding?: string }): string {
  if (typeof source === "string") checkDocumentSize(source.length);
  const text = typeof source === "string" ? source : decodeBytes(bytesOf(source), options);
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

function decodeBytes(bytes: Uint8Array, options: NoteOptions & { encoding?: string }): string {
  const binary = BINARY_FILES.get(openingOf(bytes));
  if (binary !== undefined) throw invalid(binary);
  return options.encoding ? decodeAs(bytes, options.encoding) : decodeLikeliest(bytes, options);
}
