import { glimpse } from "../../kernel/core/glimpse.ts";
import { invalid, type Reason } from "../voice.ts";
import { CODE_PAGES, decodeBytes, type EncodingOptions } from "./encoding.ts";
import { checkDocumentSize } from "./refusal.ts";

/** A file's bytes, or its text if it has been decoded already. */
export type Source = Uint8Array | ArrayBuffer | string;

/** How files that people mistake for text begin. */
const BINARY_FILES: Record<string, Reason> = {
  "PK\x03\x04": "file-is-zip",
  "\xd0\xcf\x11\xe0": "file-is-old-workbook",
  "\x89PNG": "file-is-picture",
};
/** A no-break space, which is kept if it joins two words. */
const PASTED_SPACE = /([\p{L}\p{N}]\u00a0(?=[\p{L}\p{N}]))|\u00a0/gu;

/** The text of a file in Unicode or GBK, with no byte-order mark and `\n` for a line's end. */
export function decode(source: Source, encoding?: string): string {
  return textOf(source, { encoding }, []);
}

/** As `decode`, in any code page. That is for word lists: a grid has too few words to tell them apart. */
export function textOf(source: Source, options: EncodingOptions, others = CODE_PAGES): string {
  const { bytes, binary } = bytesOf(source);
  if (binary !== undefined) throw invalid(binary);
  const text = bytes ? decodeBytes(bytes, options, others) : (source as string);
  if (text.includes("\0")) throw invalid("file-is-not-text");
  // Old DOS tools end a file with Ctrl-Z, and some Windows scripts double the CR.
  const whole = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  return whole.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}

/** JSON or YAML that was copied from a web page, with plain spaces wherever they are syntax. */
export function withPlainSpaces(text: string): string {
  if (!text.includes("\u00a0")) return text;
  const syntax = withoutStrings(text);
  return text.replace(PASTED_SPACE, (all, kept, at) => kept ?? (syntax[at] === all ? " " : all));
}

/** With filler for each quoted text. One pattern for it and its escapes would run out of stack. */
export function withoutStrings(text: string): string {
  const filler = (quoted: string): string => "_".repeat(quoted.length);
  return text.replace(/\\["\\]/g, "__").replace(/"[^"\n]*"/g, filler);
}

/** The bytes of a zip archive, such as a workbook; or nothing, for any other file. */
export function zipBytes(source: Source): Uint8Array | undefined {
  const { bytes, binary } = bytesOf(source);
  return binary === "file-is-zip" ? bytes : undefined;
}

/** Text has none. `binary` says why they are no text. */
function bytesOf(source: Source): { bytes?: Uint8Array; binary?: Reason } {
  checkDocumentSize(typeof source === "string" ? source.length : source?.byteLength);
  if (typeof source === "string") return {};
  const view = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (!ArrayBuffer.isView(view)) throw invalid("not-a-file", { got: glimpse(source) });
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  return { bytes, binary: BINARY_FILES[String.fromCharCode(...bytes.subarray(0, 4))] };
}
