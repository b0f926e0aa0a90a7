import type { RouteMap } from "../../library/map/types.ts";
import { printable } from "../characters.ts";
import { jsonLine } from "../json.ts";
import { linksOf } from "../route.ts";
import { legendOf } from "../style/legend.ts";
import { dataProperties } from "./data.ts";
import { layer, type Part, properties, RECORD_PROPERTY, tiledMap } from "./document.ts";

/** A map has no tiles, but Tiled measures its canvas in them. */
const GRID = 16;

function objectLayer(id: number, name: string, color: string, objects: Part[]): Part {
  return layer(id, name, { type: "objectgroup", draworder: "index", color, objects });
}

/** What a node's other properties cannot hold, and its room, to tell which of them was edited. */
function nodeRecord(own: object, room: string, variant: string | undefined): string {
  const isUnfit = variant !== undefined && printable(variant) !== variant;
  return jsonLine({ ...own, room, variant: isUnfit ? variant : undefined });
}

/** Nodes are ellipses named after their rooms, and links are lines between them. */
export function mapTiled(map: RouteMap): Part {
  const { width, height, nodeRadius } = map.picture;
  const { entries, entryOfNode } = legendOf(map);
  const upright = { rotation: 0, visible: true };
  const nodes = map.nodes.map(
    ({ id, floor, column, room, x, y, burning, variant, next: _, ...own }) => ({
      id: id + 1,
      name: entries[entryOfNode[id]].style.label,
      type: printable(room),
      ellipse: true,
      x: x - nodeRadius,
      y: y - nodeRadius,
      width: 2 * nodeRadius,
      height: 2 * nodeRadius,
      ...upright,
      properties: properties({
        node: id,
        floor,
        column,
        room: printable(room),
        burning,
        variant: variant && printable(variant),
        ...dataProperties(own.data),
        [RECORD_PROPERTY]: nodeRecord(own, room, variant),
      }),
    }),
  );
  const links = linksOf(map).map(({ from, to }, index) => ({
    id: nodes.length + index + 1,
    x: from.x,
    y: from.y,
    polyline: [
      { x: 0, y: 0 },
      { x: to.x - from.x, y: to.y - from.y },
    ],
    ...upright,
    properties: properties({ from: from.id, to: to.id }),
  }));
  return tiledMap({
    width: Math.ceil(width / GRID),
    height: Math.ceil(height / GRID),
    tilewidth: GRID,
    tileheight: GRID,
    backgroundcolor: "#f1e3c1",
    nextlayerid: 3,
    nextobjectid: nodes.length + links.length + 1,
    layers: [objectLayer(1, "links", "#7d6540", links), objectLayer(2, "nodes", "#b8323f", nodes)],
    tilesets: [],
    properties: properties({
      seed: map.seed && printable(map.seed),
      ...dataProperties(map.data),
      [RECORD_PROPERTY]: jsonLine({ ...map, nodes: undefined }),
    }),
  });
}
