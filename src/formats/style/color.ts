import { colord, extend } from "colord";
import namesPlugin from "colord/plugins/names";

export const DARK_INK = "#2e2a3b";
const LIGHT_INK = "#fffaf0";
/** No CSS colour is longer, and the parser's patterns are slow on long text. */
const LONGEST_COLOR = 64;

/** A CSS colour as opaque `#rrggbb`. Only this form is ever written, never the user's own text. */
export function toHexColor(css: string): string | undefined {
  if (css.length > LONGEST_COLOR) return undefined;
  extend([namesPlugin]);
  const color = colord(css);
  return color.isValid() ? color.alpha(1).toHex() : undefined;
}

export function edgeOf(color: string): string {
  return colord(color).darken(0.2).desaturate(0.18).toHex();
}

export function inkOn(color: string): string {
  return colord(color).brightness() > 0.65 ? DARK_INK : LIGHT_INK;
}

/** The nearest of the 6 × 6 × 6 colours that every 256-colour terminal has. */
export function toTerminalColor(color: string): number {
  const step = (value: number): number =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40));
  const { r, g, b } = colord(color).toRgb();
  return 16 + 36 * step(r) + 6 * step(g) + step(b);
}
