import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Style } from "../../src/formats/index.ts";
import { LINE_HEIGHT, letter } from "./lettering.ts";

/** A style's colours, as the variables that the tiles' and the discs' CSS uses. */
export function colorsOf({ color, edge, ink }: Style): Record<string, string> {
  return { "--face": color, "--edge": edge, "--ink": ink };
}

function Words({ text, ink }: { text: string; ink: string }): JSX.Element {
  const { lines, size } = letter(text);
  return (
    <text font-size={size} fill={ink}>
      {lines.map((line, at) => (
        <tspan key={at} x="16" y={16 + (at - (lines.length - 1) / 2) * size * LINE_HEIGHT}>
          {line}
        </tspan>
      ))}
    </text>
  );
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
        {look.text && <Words text={look.text} ink={look.ink} />}
      </svg>
    ),
    [look],
  );
}
