import type { MapNode, RouteMap } from "../../library/map/types.ts";
import { mapCaption } from "../caption.ts";
import type { Language } from "../describe.ts";
import { highlightOf, type Link, linksOf } from "../route.ts";
import { legendOf } from "../style/legend.ts";
import type { Style } from "../style/types.ts";
import { drawLegend } from "./legend.ts";
import { type Drawing, element, emblem, joinLines, placed, round } from "./markup.ts";
import { drawRings } from "./rings.ts";
import { drawVariants } from "./variants.ts";

/** Discs are drawn at this radius and scaled to the map's. */
const DISC = 16;
const BOSS_GROWTH = 2;
const PAPER = "#f1e3c1";
const ROUTE = "#c8281e";

function disc(style: Style): string {
  return (
    element("circle", { r: DISC, fill: style.edge }) +
    element("circle", { r: DISC - 1.5, fill: style.color }) +
    emblem(style, 21)
  );
}

function parchment(width: number, height: number): string {
  const rule = { x: 5, y: 5, width: width - 10, height: height - 10, rx: 11 };
  return (
    element("rect", { width, height, rx: 16, fill: "#d9c294" }) +
    element("rect", { ...rule, fill: PAPER, stroke: "#b79b66" })
  );
}

/** The layout leaves room for `nodeRadius` only, so the boss grows just as far as is free. */
function bossRadius(boss: MapNode, { nodes, picture }: RouteMap): number {
  const { width, height, nodeRadius } = picture;
  const free = nodes.reduce(
    (least, node) =>
      node === boss ? least : Math.min(least, distance(boss, node) - 2 * nodeRadius),
    Math.min(boss.x, boss.y, width - boss.x, height - boss.y) - 10,
  );
  return Math.max(nodeRadius, Math.min(free, nodeRadius * BOSS_GROWTH));
}

function distance(a: MapNode, b: MapNode): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** Stops short of both discs, so that the dots start clear of them. */
function dottedLine({ from, to }: Link, radiusOf: (node: MapNode) => number, dot: number): string {
  const length = distance(from, to);
  const start = radiusOf(from) + 1.5 * dot;
  const end = length - radiusOf(to) - dot;
  if (end <= start) return solidLine({ from, to });
  const at = (along: number): string =>
    `${round(from.x + ((to.x - from.x) * along) / length)} ${round(from.y + ((to.y - from.y) * along) / length)}`;
  return `M${at(start)}L${at(end)}`;
}

function solidLine({ from, to }: Link): string {
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

function strokes(name: string, lines: string[], look: Record<string, string | number>): string {
  const paths = lines.map((d) => element("path", { d })).join("\n");
  return element("g", { class: name, fill: "none", "stroke-linecap": "round", ...look }, paths);
}

export function drawMap(map: RouteMap, route?: readonly number[], language?: Language): Drawing {
  const highlight = highlightOf(map, route);
  const { entries, entryOfNode } = legendOf(map, language);
  const items = entries.map(({ style }) => ({ label: style.label, disc: disc(style) }));
  const legend = drawLegend(items, map.picture, DISC);

  const boss = map.nodes.find((node) => node.floor === map.floors);
  const largest = boss === undefined ? 0 : bossRadius(boss, map);
  const radiusOf = (node: MapNode): number => (node === boss ? largest : map.picture.nodeRadius);
  const dot = round(map.picture.nodeRadius / 4.5);

  const links = linksOf(map);
  const dotted = links
    .filter((link) => !highlight.hasLink(link))
    .map((link) => dottedLine(link, radiusOf, dot));
  const taken = links.filter(highlight.hasLink).map(solidLine);
  const rings = map.nodes.filter(highlight.hasNode).map((node) => {
    const r = radiusOf(node) + 1.2 * dot;
    return element("circle", { cx: node.x, cy: node.y, r, fill: PAPER, "stroke-width": dot });
  });
  const nodes = map.nodes.map((node) =>
    placed(items[entryOfNode[node.id]].disc, node.x, node.y, radiusOf(node) / DISC),
  );

  const dots = { "stroke-width": dot, "stroke-dasharray": `0.1 ${round(2.2 * dot)}` };
  const parts = [
    parchment(legend.width, legend.height),
    ...drawRings(map),
    strokes("links", dotted, { stroke: "#7d6540", ...dots }),
  ];
  if (rings.length > 0) {
    parts.push(
      strokes("route", taken, { stroke: ROUTE, "stroke-width": 1.4 * dot }),
      element("g", { stroke: ROUTE }, rings.join("\n")),
    );
  }
  parts.push(
    element("g", { class: "nodes" }, joinLines(nodes)),
    ...drawVariants(map, radiusOf, PAPER),
    legend.markup,
  );
  return { width: legend.width, height: legend.height, title: mapCaption(map, language), parts };
}
