import { EMPTY, HOLE, WALL } from "../../kernel/board/rules/grid.ts";
import { tileStyle } from "../style/tile.ts";
import { element, emblem } from "./markup.ts";

/** The side of a cell, in pixels. */
export const CELL = 56;

const GAP = 2;
const SIDE = CELL - 2 * GAP;
/** How much of a tile's thickness shows below its face. */
const DEPTH = 5;
const RADIUS = 9;

function block(face: string, edge: string): string {
  const box = { x: GAP, y: GAP, width: SIDE, rx: RADIUS };
  return (
    element("rect", { ...box, height: SIDE, fill: edge }) +
    element("rect", { ...box, height: SIDE - DEPTH, fill: face })
  );
}

function tile(kind: number, names: readonly string[] | undefined): string {
  const style = tileStyle(kind, names);
  const transform = `translate(${CELL / 2} ${(CELL - DEPTH) / 2})`;
  return block(style.color, style.edge) + element("g", { transform }, emblem(style, 38));
}

function wall(): string {
  const mortar = "M2 18h52M2 33h52M28 2v16M15 18v15M41 18v15M28 33v16";
  return (
    block("#7c8596", "#4a5160") +
    element("path", { d: mortar, fill: "none", stroke: "#4a5160", "stroke-width": 2 })
  );
}

function hole(): string {
  const disc = { cx: CELL / 2, cy: CELL / 2, r: 16 };
  return (
    element("circle", { ...disc, cy: disc.cy + 2, fill: "#2d6470" }) +
    element("circle", { ...disc, fill: "#0c232b" })
  );
}

function emptySlot(): string {
  const box = { x: GAP, y: GAP, width: SIDE, height: SIDE, rx: RADIUS };
  return element("rect", { ...box, fill: "#fff", "fill-opacity": 0.06 });
}

/** One value of `cells`, drawn in a square of side `CELL` at the origin. */
export function drawCell(value: number, names: readonly string[] | undefined): string {
  if (value === EMPTY) return emptySlot();
  if (value === WALL) return wall();
  return value === HOLE ? hole() : tile(value, names);
}

/** The values that occur in `cells`, in rising order. */
export function valuesOf(cells: readonly number[]): number[] {
  return Array.from(new Set(cells)).sort((a, b) => a - b);
}
