/** What a cell may hold, each drawn at the origin. */
import { EMPTY, HOLE, WALL } from "../../kernel/board/rules/grid.ts";
import { ARROWS, type Contents } from "../obstacles.ts";
import { fittedText } from "./fit.ts";
import { CELL, type Looks } from "./looks.ts";
import { element, emblem, placed, round } from "./markup.ts";

type Size = Pick<Looks, "width" | "height">;

const GAP = 2;
/** How much of a tile's thickness shows below its face. */
const DEPTH = 5;
const RADIUS = 9;
const WORD = { size: 24, margin: 8 };
/** The share of a cell that the top tile of a stack takes. */
const TOP = { picture: 0.82, card: 0.62 };

function outline({ width, height }: Size, depth = 0): Record<string, number> {
  return { x: GAP, y: GAP, width: width - 2 * GAP, rx: RADIUS, height: height - 2 * GAP - depth };
}

function block(size: Size, face: string, edge: string, stroke?: string): string {
  return (
    element("rect", { ...outline(size), fill: edge, stroke }) +
    element("rect", { ...outline(size, DEPTH), fill: face })
  );
}

function picture(kind: number, looks: Looks): string {
  const style = looks.styleOf(kind);
  const face = placed(emblem(style, 38), CELL / 2, (CELL - DEPTH) / 2);
  return block(looks, style.color, style.edge) + face;
}

/** @param hidden How much of the card, from its top, lies under another. */
function card(kind: number, looks: Looks, hidden = 0): string {
  const { color, edge, ink, text = "" } = looks.styleOf(kind);
  const y = Math.max(hidden, 2 * GAP);
  const width = looks.width - 2 * WORD.margin;
  const box = { x: WORD.margin, y, width, height: looks.height - y - DEPTH - 2 * GAP };
  const size = hidden > 0 ? WORD.size / 2 + 2 : WORD.size;
  return block(looks, color, edge, edge) + fittedText(text, box, size, ink);
}

function wall(size: Size): string {
  const d = "M2 18h52M2 33h52M28 2v16M15 18v15M41 18v15M28 33v16";
  const transform =
    size.width === CELL
      ? undefined
      : `scale(${round(size.width / CELL)} ${round(size.height / CELL)})`;
  return (
    block(size, "#7c8596", "#4a5160") +
    element("path", { d, fill: "none", stroke: "#4a5160", "stroke-width": 2, transform })
  );
}

function hole({ width, height }: Size): string {
  const disc = { cx: width / 2, cy: height / 2, r: 16 };
  return (
    element("circle", { ...disc, cy: disc.cy + 2, fill: "#2d6470" }) +
    element("circle", { ...disc, fill: "#0c232b" })
  );
}

function emptySlot({ width, height }: Size): string {
  const box = { x: GAP, y: GAP, width: width - 2 * GAP, height: height - 2 * GAP, rx: RADIUS };
  return element("rect", { ...box, fill: "#fff", "fill-opacity": 0.06 });
}

/** One value of `cells`. */
export function drawCell(value: number, looks: Looks): string {
  if (value === EMPTY) return emptySlot(looks);
  if (value === WALL) return wall(looks);
  if (value === HOLE) return hole(looks);
  return looks.hasWords ? card(value, looks) : picture(value, looks);
}

/** A pane to lay over a tile. The rim and the snowflake tell it from a blue tile, in grey too. */
export function drawIce({ width, height }: Size): string {
  const pane = { x: 3, y: 3, width: width - 6, height: height - 6, rx: 6 };
  const white = { fill: "none", stroke: "#fff", "stroke-linecap": "round" };
  const gleam = `M${width - 22} ${height - 8}l14 -14M${width - 14} ${height - 8}l6 -6`;
  const snowflake = "M9 3.5v11M4.2 6.2l9.6 5.6M4.2 11.8l9.6 -5.6";
  return [
    element("rect", {
      ...pane,
      fill: "#6fd0ff",
      "fill-opacity": 0.35,
      stroke: "#0b8fe0",
      "stroke-width": 4,
    }),
    element("path", { d: gleam, ...white, "stroke-width": 2.5 }),
    element("circle", { cx: 9, cy: 9, r: 8.5, fill: "#0b6fc0" }),
    element("path", { d: snowflake, ...white, "stroke-width": 1.7 }),
  ].join("");
}

function topTile({ value, isFrozen }: Contents, looks: Looks): string {
  return drawCell(value, looks) + (isFrozen ? drawIce(looks) : "");
}

/** The lower card sticks out far enough to be read. */
function stackOfCards(contents: Contents, looks: Looks): string {
  const height = Math.round(looks.height * TOP.card);
  return card(contents.under, looks, height) + topTile(contents, { ...looks, height });
}

/** The lower tile shows at two edges, and again in small in the corner, so that its kind is seen. */
function stackOfPictures(contents: Contents, looks: Looks): string {
  const { color, edge } = looks.styleOf(contents.under);
  const shift = round(CELL * (1 - TOP.picture));
  const shadow = element("rect", { ...outline(looks), fill: "#0c232b" });
  return [
    placed(block(looks, color, edge), shift, shift, TOP.picture),
    placed(shadow, 2, 2, TOP.picture),
    placed(topTile(contents, looks), 0, 0, TOP.picture),
    element("circle", {
      cx: 44,
      cy: 43,
      r: 11.5,
      fill: color,
      stroke: "#0c232b",
      "stroke-width": 1.5,
    }),
    placed(emblem(looks.styleOf(contents.under), 17), 44, 43),
  ].join("");
}

/** A pointer on the edge toward which the cell's tile slides, light with a dark rim for any ground. */
export function drawArrow(arrow: string, { width, height }: Size): string {
  const [across, down] = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ][ARROWS.indexOf(arrow)];
  const [x, y] = [width / 2 + across * (width / 2 - 2), height / 2 + down * (height / 2 - 2)];
  const corner = (side: number): string =>
    `${x - 9 * across + side * down} ${y - 9 * down + side * across}`;
  const look = { fill: "#fff", stroke: "#0c232b", "stroke-width": 2, "stroke-linejoin": "round" };
  return element("path", { d: `M${x} ${y}L${corner(8)}L${corner(-8)}z`, ...look });
}

export function drawContents(contents: Contents, looks: Looks): string {
  const { value, arrow } = contents;
  const isShown = arrow !== undefined && value >= EMPTY;
  return drawTiles(contents, looks) + (isShown ? drawArrow(arrow, looks) : "");
}

function drawTiles(contents: Contents, looks: Looks): string {
  if (contents.under === EMPTY) return topTile(contents, looks);
  return looks.hasWords ? stackOfCards(contents, looks) : stackOfPictures(contents, looks);
}
