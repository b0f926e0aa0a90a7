/**
 * Fits text of any script into a box. An SVG cannot ask for a font's measures, so widths are
 * estimated from DejaVu Sans, the widest of the fonts that a picture names.
 */
import { abridge, displayWidth, graphemes } from "../characters.ts";
import { textAt } from "./markup.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const LINE_HEIGHT = 1.2;
/** Rather than go below this size, a word is broken. */
const SMALLEST_WHOLE_SIZE = 9;
/** Text that fits one line at this share of the largest size, such as a sum, is not wrapped. */
const ONE_LINE_SHARE = 0.65;
const SMALLEST_SIZE = 2;
const MOST_COLUMNS = 1500;

/** The first that matches a character gives its width in ems. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Me}\p{Cf}]/u, 0],
  [/[ ijlIJ.,:;'|/]/, 0.34],
  [/[ftr()[\]!-]/, 0.42],
  [/[mwMW@%…—æœÆŒшщжюфмШЩЖЮФМ]/, 1.1],
  [/[\p{Sm}\p{Lu}#&^]/u, 0.84],
  [/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Thai}\d]/u, 0.65],
  [/\p{sc=Arabic}/u, 0.75],
];
const OTHER_WIDTH = 1.05;
const EMOJI_WIDTH = 1.3;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}/gu;
const CLOSING = /^[，。、；：！？）」』》…ー]/;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

function graphemeEms(grapheme: string): number {
  // A font that lacks a joined emoji draws its parts side by side.
  const emoji = grapheme.match(EMOJI)?.length ?? 0;
  if (emoji > 0) return emoji * EMOJI_WIDTH;
  return Array.from(grapheme).reduce(
    (ems, character) => ems + (WIDTHS.find(([set]) => set.test(character))?.[1] ?? OTHER_WIDTH),
    0,
  );
}

/** Text within which no line ends, with any space that follows it. */
interface Run {
  text: string;
  ems: number;
}

const SPACE_EMS = /* @__PURE__ */ graphemeEms(" ");

function visibleEms({ text, ems }: Run): number {
  return text.endsWith(" ") ? ems - SPACE_EMS : ems;
}

function charactersOf(text: string): Run[] {
  const line = abridge(text.replace(/\s+/g, " ").trim(), MOST_COLUMNS);
  return graphemes(line).map((each) => ({ text: each, ems: graphemeEms(each) }));
}

/** Joins neighbours for as long as `staysWith` holds. */
function gather(runs: readonly Run[], staysWith: (last: Run, next: Run) => boolean): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined[joined.length - 1];
    if (last === undefined || !staysWith(last, run)) joined.push({ ...run });
    else Object.assign(last, { text: last.text + run.text, ems: last.ems + run.ems });
  }
  return joined;
}

/** A line may end after a space or a hyphen, and beside a Chinese character or an emoji. */
function wordsOf(characters: readonly Run[]): Run[] {
  const isWide = (text: string): boolean => displayWidth(graphemes(text).pop() ?? "") > 1;
  return gather(
    characters,
    ({ text: last }, { text: next }) =>
      next === " " ||
      CLOSING.test(next) ||
      !(/ $|\p{L}-$/u.test(last) || isWide(last) || isWide(next)),
  );
}

/** The width of the longest word, in ems. */
export function widestWord(text: string): number {
  return Math.max(0, ...wordsOf(charactersOf(text)).map(visibleEms));
}

function wrap(runs: readonly Run[], ems: number): Run[] {
  return gather(runs, (line, next) => line.ems + visibleEms(next) <= ems);
}

/** The lines of a text, at the largest size up to `largest` at which they all fit. */
export function fitText(text: string, box: Box, largest: number): { lines: Run[]; size: number } {
  const words = wordsOf(charactersOf(text));
  const [whole] = wrap(words, Number.POSITIVE_INFINITY);
  const unwrapped = Math.floor(Math.min(largest, box.width / (whole?.ems ?? 0)));
  for (
    let size = unwrapped >= largest * ONE_LINE_SHARE ? unwrapped : largest;
    ;
    size -= size > SMALLEST_WHOLE_SIZE ? 1 : 0.5
  ) {
    const ems = box.width / size;
    const isTooLong = (run: Run): boolean => visibleEms(run) > ems;
    if (size > SMALLEST_WHOLE_SIZE && words.some(isTooLong)) continue;
    const runs = words.flatMap((word) =>
      isTooLong(word) ? charactersOf(word.text).concat(spaceAfter(word)) : word,
    );
    const lines = wrap(runs, ems);
    if (lines.length * size * LINE_HEIGHT <= box.height || size <= SMALLEST_SIZE) {
      return { lines, size };
    }
  }
}

function spaceAfter({ text }: Run): Run[] {
  return text.endsWith(" ") ? [{ text: " ", ems: SPACE_EMS }] : [];
}

/** Lines in the middle of `box`, at the largest size up to `largest` at which they all fit. */
export function fittedText(text: string, box: Box, largest: number, fill: string): string {
  const { lines, size } = fitText(text, box, largest);
  const direction = RIGHT_TO_LEFT.test(text) ? "rtl" : undefined;
  // resvg ignores the direction, and needs a mark to keep closing punctuation on the left.
  const end = direction === undefined ? "" : "\u200f";
  const look = { fill, "text-anchor": "middle", direction };
  const yOf = (at: number): number =>
    box.y + box.height / 2 + (at - (lines.length - 1) / 2) * size * LINE_HEIGHT;
  return lines
    .map((line, at) =>
      textAt(box.x + box.width / 2, yOf(at), size, line.text.trimEnd() + end, look),
    )
    .join("");
}
