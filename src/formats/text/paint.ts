import { toTerminalColor } from "../style/color.ts";
import type { Style } from "../style/types.ts";

/** Terminal colours, or none. */
export interface Paint {
  /** Sets the background too, so that it can be read on a light terminal and a dark one. */
  styled(text: string, style: Style): string;
  faint(text: string): string;
}

const PLAIN: Paint = { styled: (text) => text, faint: (text) => text };

const COLORED: Paint = {
  styled: (text, { color, ink }) =>
    `\x1b[48;5;${toTerminalColor(color)};38;5;${toTerminalColor(ink)}m${text}\x1b[0m`,
  faint: (text) => `\x1b[2m${text}\x1b[0m`,
};

export function paintFor(color: boolean): Paint {
  return color ? COLORED : PLAIN;
}
