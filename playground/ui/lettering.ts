/** Fits a name into the face of an emblem. */

const WIDTH = 36;
const HEIGHT = 30;
const LARGEST = 24;
const MOST_LINES = 4;
export const LINE_HEIGHT = 1.1;

export interface Lettering {
  lines: string[];
  /** The font's size, on the emblem's grid of 32. */
  size: number;
}

/** A word with the space after it; or one character of a script that may break anywhere. */
const UNIT = /[^\s\u2e80-\uffff]+\s*|\S\s*/gu;

/** Roughly, in the page's bold font. */
function emsOf(text: string): number {
  const widthOf = (letter: string): number => {
    if (letter > "\u2e7f" || /[mwMW]/.test(letter)) return 1;
    return /[ ijl.,'!]/.test(letter) ? 0.3 : /[A-Z]/.test(letter) ? 0.75 : 0.6;
  };
  return Array.from(text).reduce((sum, letter) => sum + widthOf(letter), 0);
}

function wrap(units: readonly string[], ems: number): string[] {
  const lines = [""];
  for (const unit of units) {
    const line = lines[lines.length - 1];
    if (line !== "" && emsOf(line + unit.trim()) > ems) lines.push(unit);
    else lines[lines.length - 1] += unit;
  }
  return lines.map((line) => line.trim());
}

/** The breaks that let the text be largest. A word is never cut. */
export function letter(text: string): Lettering {
  const units = text.match(UNIT) ?? [text];
  const tries = Array.from({ length: MOST_LINES }, (_, breaks): Lettering => {
    const lines = wrap(units, Math.ceil(emsOf(text) / (breaks + 1)));
    const widest = Math.max(...lines.map(emsOf));
    return {
      lines,
      size: Math.min(LARGEST, WIDTH / widest, HEIGHT / (LINE_HEIGHT * lines.length)),
    };
  });
  return tries.reduce((best, each) => (each.size > best.size ? each : best));
}
