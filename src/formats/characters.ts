import { eastAsianWidth } from "get-east-asian-width";

const PLAIN_ASCII = /^[ -~]*$/;
/** Controls, line separators, marks that reorder a line, and what XML 1.0 cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const INVISIBLE = /^[\p{Mn}\p{Me}\p{Cf}]+$/u;
/** For engines with no segmenter: a flag, or a character with its marks, tone and joined emoji. */
const ROUGH_GRAPHEME =
  /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?)*/gsu;

// Made on first use, as it is slow to make and most text is ASCII.
let segmenter: Intl.Segmenter | undefined;

/** The characters as a person sees them: a family emoji or an accented letter is one. */
export function graphemes(text: string): string[] {
  if (PLAIN_ASCII.test(text)) return text.split("");
  if (typeof Intl === "undefined" || !Intl.Segmenter) return text.match(ROUGH_GRAPHEME) ?? [];
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Text that is safe on a terminal and in XML: what is not becomes the replacement character. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** A JSON string in which every unprintable character is an escape. */
export function quote(text: string): string {
  return escapeUnprintable(JSON.stringify(text));
}

/** Without it, Excel reads UTF-8 in the system's old encoding. */
export const BYTE_ORDER_MARK = "\ufeff";

export function csvQuote(text: string): string {
  return `"${text.replace(/"/g, '""')}"`;
}

/** For one line of JSON: `JSON.stringify` leaves the 8-bit terminal controls as they are. */
export function escapeUnprintable(json: string): string {
  return json.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function graphemeWidth(grapheme: string): number {
  if (INVISIBLE.test(grapheme)) return 0;
  return EMOJI.test(grapheme) ? 2 : eastAsianWidth(grapheme.codePointAt(0) ?? 0);
}

/** How many terminal columns the text fills. Chinese characters and emoji fill two. */
export function displayWidth(text: string): number {
  if (PLAIN_ASCII.test(text)) return text.length;
  return graphemes(text).reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}

/** Printable text of at most `columns` columns, ending in an ellipsis where it was cut. */
export function abridge(text: string, columns: number): string {
  // No real character is 16 code units a column, and segmenting megabytes is slow.
  const start = printable(text.slice(0, columns * 16));
  if (start.length === text.length && displayWidth(start) <= columns) return start;
  let kept = "";
  let width = 0;
  for (const grapheme of graphemes(start)) {
    width += graphemeWidth(grapheme);
    if (width >= columns) break;
    kept += grapheme;
  }
  return `${kept}…`;
}
