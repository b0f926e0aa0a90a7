/** The small pictures on the buttons that choose a gravity or a shape. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { generateBoard, type ShapeName } from "../../src/index.ts";

/** Arrows on a 24 × 24 grid: the x and y of each one's middle, and its turn from pointing down. */
const ARROWS: Record<string, readonly (readonly number[])[]> = {
  none: [],
  down: [[12, 12, 0]],
  up: [[12, 12, 180]],
  left: [[12, 12, 90]],
  right: [[12, 12, 270]],
  "split-vertical": [
    [12, 6, 180],
    [12, 18, 0],
  ],
  "split-horizontal": [
    [6, 12, 90],
    [18, 12, 270],
  ],
  "merge-vertical": [
    [12, 6, 0],
    [12, 18, 180],
  ],
  "merge-horizontal": [
    [6, 12, 270],
    [18, 12, 90],
  ],
  "shear-horizontal": [
    [12, 6, 90],
    [12, 18, 270],
  ],
  "shear-vertical": [
    [6, 12, 0],
    [18, 12, 180],
  ],
  split: [
    [6, 6, 135],
    [18, 6, 225],
    [6, 18, 45],
    [18, 18, 315],
  ],
  merge: [
    [6, 6, 315],
    [18, 6, 45],
    [6, 18, 225],
    [18, 18, 135],
  ],
};
const SIDE = 12;

export function GravityPicture({ gravity }: { gravity: string }): JSX.Element {
  const arrows = ARROWS[gravity] ?? [];
  const scale = arrows.length === 1 ? 1.6 : 1;
  return (
    <svg viewBox="0 0 24 24" class="arrows" aria-hidden="true">
      {arrows.length === 0 && <circle cx="12" cy="12" r="3" />}
      {arrows.map(([x, y, turn]) => (
        <path
          key={turn}
          d="M0-4V4M-3 1l3 3 3-3"
          transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}
        />
      ))}
    </svg>
  );
}

export function ShapePicture({ shape }: { shape: string }): JSX.Element {
  const outline = useMemo(() => {
    const { cells } = generateBoard({
      seed: 0,
      rows: SIDE,
      cols: SIDE,
      shape: shape as ShapeName,
      solvable: false,
    });
    return cells
      .map((value, cell) => (value > 0 ? `M${cell % SIDE} ${Math.floor(cell / SIDE)}h1v1h-1z` : ""))
      .join("");
  }, [shape]);
  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <path d={outline} fill="currentColor" />
    </svg>
  );
}
