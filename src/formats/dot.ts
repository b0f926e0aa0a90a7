import type { RouteMap } from "../library/map/types.ts";
import { mapCaption } from "./caption.ts";
import { abridge } from "./characters.ts";
import type { Language } from "./describe.ts";
import { highlightOf, linksOf } from "./route.ts";
import { legendOf } from "./style/legend.ts";

/** `dot` draws no rings, so those go up. */
const RANK_DIRECTIONS = {
  up: "BT",
  down: "TB",
  left: "RL",
  right: "LR",
  inward: "BT",
  outward: "BT",
};
const HIGHLIGHT = 'color="#c8281e", penwidth=3';
/** Graphviz refuses a string of more than 16 kB. */
const LONGEST_TEXT = 200;

/** In a label, Graphviz expands backslash escapes and HTML entities. */
function dotString(text: string): string {
  const escaped = abridge(text, LONGEST_TEXT).replace(/["\\]/g, "\\$&").replace(/&/g, "&amp;");
  return `"${escaped}"`;
}

/** `dot` lays the map out floor by floor, and `neato -n` keeps the map's own positions. */
export function mapDot(map: RouteMap, route?: readonly number[], language?: Language): string {
  const highlight = highlightOf(map, route);
  const { entries, entryOfNode } = legendOf(map, language);
  const nodes = map.nodes.map((node) => {
    const position = `pos="${node.x},${map.picture.height - node.y}"`;
    const emphasis = highlight.hasNode(node) ? `, ${HIGHLIGHT}` : "";
    const { label, color, ink } = entries[entryOfNode[node.id]].style;
    const name = node.variant === undefined ? label : `${label}: ${node.variant}`;
    const look = `label=${dotString(name)}, fillcolor="${color}", fontcolor="${ink}"`;
    return `${node.id} [${look}, ${position}${emphasis}];`;
  });
  const links = linksOf(map).map(
    (link) =>
      `${link.from.id} -> ${link.to.id}${highlight.hasLink(link) ? ` [${HIGHLIGHT}]` : ""};`,
  );
  const direction = RANK_DIRECTIONS[map.options?.layout?.orientation ?? "up"];
  const settings = [
    `graph [rankdir=${direction}, ordering=out, overlap=scale, tooltip=${dotString(mapCaption(map, language))}];`,
    'node [shape=box, style="rounded,filled", fontname="sans-serif", color="#00000040"];',
    'edge [color="#7d6540", arrowsize=0.7];',
  ];
  return `digraph map {\n  ${settings.concat(nodes, links).join("\n  ")}\n}\n`;
}
