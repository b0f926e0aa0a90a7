import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Style } from "../../src/formats/index.ts";

/** A style's colours, as the variables that the tiles' and the discs' CSS uses. */
export function colorsOf({ color, edge, ink }: Style): Record<string, string> {
  return { "--face": color, "--edge": edge, "--ink": ink };
}

function fontSize(text: string): number {
  const ems = Array.from(text).reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.6), 0);
  return Math.min(24, 36 / ems);
}

/** The picture on a tile or a room, as the library's own SVG has it. */
export function Emblem({ look }: { look: Style }): JSX.Element {
  // Preact passes over an element that it has seen before, which keeps large boards quick.
  return useMemo(
    () => (
      <svg class="emblem" viewBox="0 0 32 32" aria-hidden="true">
        {look.icon.map((path, index) => (
          <path key={index} {...path} />
        ))}
        {look.text && (
          <text x="16" y="16" font-size={fontSize(look.text)} fill={look.ink}>
            {look.text}
          </text>
        )}
      </svg>
    ),
    [look],
  );
}
