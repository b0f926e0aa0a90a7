import type { MapNode, RouteMap } from "../../library/map/types.ts";
import { abridge } from "../characters.ts";
import { element, joinLines, textAt } from "./markup.ts";

/** As many columns as fit between two nodes at the usual spacing. */
const LONGEST_NAME = 12;
const INK = "#4a3a1f";

/** Each node's variant, written under its disc on a rim of paper that parts it from the links. */
export function drawVariants(
  { nodes, picture }: RouteMap,
  radiusOf: (node: MapNode) => number,
  paper: string,
): string[] {
  const size = 0.8 * picture.nodeRadius;
  const names = nodes.flatMap((node) => {
    if (node.variant === undefined) return [];
    const y = Math.min(node.y + radiusOf(node) + 0.65 * size, picture.height - 0.6 * size);
    return textAt(node.x, y, size, abridge(node.variant, LONGEST_NAME), {});
  });
  if (names.length === 0) return [];
  const rim = { stroke: paper, "stroke-width": 0.3 * size, "stroke-linejoin": "round" };
  const look = { class: "variants", fill: INK, "text-anchor": "middle", "paint-order": "stroke" };
  return [element("g", { ...look, ...rim }, joinLines(names))];
}
