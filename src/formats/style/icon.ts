import { DIGIT_OUTLINES } from "./icon-data.ts";
import type { Icon } from "./types.ts";

export const ICON_SIZE = 32;

const DIGIT_ADVANCE = 15.5;
const LARGEST_DIGIT_SCALE = 1.1;

/** A number drawn from outlines and fitted to the grid, so that it needs no font. */
export function numberIcon(number: number, fill: string): Icon {
  const digits = String(number).split("");
  const middle = ICON_SIZE / 2;
  const scale = Math.min(LARGEST_DIGIT_SCALE, (ICON_SIZE + 2) / (digits.length * DIGIT_ADVANCE));
  return digits.map((digit, place) => {
    const offset = (place - (digits.length - 1) / 2) * DIGIT_ADVANCE;
    return {
      d: DIGIT_OUTLINES[Number(digit)],
      fill,
      transform: `translate(${middle} ${middle}) scale(${scale.toFixed(2)}) translate(${offset - middle} ${-middle})`,
    };
  });
}
