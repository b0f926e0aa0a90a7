import type { JSX } from "preact";
import type { Style } from "../../src/formats/index.ts";

export function colorsOf({ color, ink }: Style): Record<string, string> {
  return { "--face": color, "--ink": ink };
}

/** The picture of a tile or a room, as the library's own SVG has it. */
export function Emblem({ look }: { look: Style }): JSX.Element {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true">
      {look.icon.map((path, at) => (
        <path key={at} {...path} />
      ))}
      {look.text && (
        <text x="16" y="16" font-size={Math.min(26, 48 / Array.from(look.text).length)}>
          {look.text}
        </text>
      )}
    </svg>
  );
}
