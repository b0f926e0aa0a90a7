/** Changes to a map by hand. Each keeps the nodes in order, and links within a floor of each other. */
import type { Phrase } from "../../src/formats/index.ts";
import type { MapNode, RouteMap } from "../../src/index.ts";
import { isFields, isSame, valueAt } from "../state/fields.ts";

function withNode(map: RouteMap, id: number, changes: Partial<MapNode>): RouteMap {
  return { ...map, nodes: map.nodes.with(id, { ...map.nodes[id], ...changes }) };
}

export function encountersOf({ options }: RouteMap, room: string): string[] {
  const variants = options?.rooms?.[room]?.variants ?? [];
  return Array.isArray(variants) ? variants : Object.keys(variants);
}

/** A node takes the `data` that the rules give its room and encounter, where they gave its last. */
export function withRoom(
  map: RouteMap,
  id: number,
  room: string,
  variant: string | undefined,
): RouteMap {
  function dataOf(node: Pick<MapNode, "room" | "variant">): MapNode["data"] {
    const { data, variants } = map.options?.rooms?.[node.room] ?? {};
    const own = valueAt(variants, [node.variant ?? "", "data"]) as MapNode["data"];
    return (data ?? own) && { ...data, ...own };
  }
  const old = map.nodes[id];
  const data = isSame(old.data, dataOf(old)) ? dataOf({ room, variant }) : old.data;
  return withNode(map, id, {
    room,
    variant,
    data,
    burning: room === old.room ? old.burning : undefined,
  });
}

export function movedTo(map: RouteMap, id: number, x: number, y: number): RouteMap {
  const { width, height, nodeRadius } = map.picture;
  const within = (place: number, side: number): number =>
    Math.round(Math.max(nodeRadius, Math.min(place, side - nodeRadius)));
  return withNode(map, id, { x: within(x, width), y: within(y, height) });
}

export function canLink({ nodes }: RouteMap, a: number, b: number): boolean {
  return Math.abs(nodes[a].floor - nodes[b].floor) === 1;
}

/** Links two nodes of neighbouring floors, or parts them if they are linked. */
export function withLinkToggled(map: RouteMap, a: number, b: number): RouteMap {
  const [from, to] = [Math.min(a, b), Math.max(a, b)];
  const { next } = map.nodes[from];
  const toggled = next.includes(to) ? next.filter((id) => id !== to) : [...next, to];
  return withNode(map, from, { next: toggled.sort((x, y) => x - y) });
}

/** @param nodes In order, but still under their old ids. */
function renumbered(map: RouteMap, nodes: readonly MapNode[]): RouteMap {
  const ids = new Map(nodes.map(({ id }, at) => [id, at]));
  return {
    ...map,
    nodes: nodes.map((node, id) => ({
      ...node,
      id,
      next: node.next.flatMap((to) => ids.get(to) ?? []),
    })),
  };
}

export function floorMates({ nodes }: RouteMap, id: number): MapNode[] {
  return nodes.filter(({ floor }) => floor === nodes[id].floor);
}

export function withoutNode(map: RouteMap, id: number): RouteMap {
  return renumbered(map, map.nodes.toSpliced(id, 1));
}

/** Half way to the next node of the floor, or else a step beyond the last. */
function placeAfter(map: RouteMap, id: number): [x: number, y: number] {
  const { x, y, floor } = map.nodes[id];
  const [before, after] = [id - 1, id + 1].map((at) =>
    map.nodes[at]?.floor === floor ? map.nodes[at] : undefined,
  );
  if (after) return [(x + after.x) / 2, (y + after.y) / 2];
  const step = 3.5 * map.picture.nodeRadius;
  const isSideways = ["left", "right"].includes(map.options?.layout?.orientation ?? "");
  const [across, down] = before ? [x - before.x, y - before.y] : isSideways ? [0, 1] : [1, 0];
  const length = Math.hypot(across, down) || 1;
  return [x + (step * across) / length, y + (step * down) / length];
}

/** A copy of a node with no links, whose id is the next. Those beyond it move up a column if they must. */
export function withNodeBeside(map: RouteMap, id: number): RouteMap {
  const nodes = map.nodes.toSpliced(id + 1, 0, {
    ...map.nodes[id],
    id: -1,
    next: [],
    burning: undefined,
  });
  for (let at = id + 1; nodes[at]?.floor === nodes[id].floor; at++) {
    nodes[at] = { ...nodes[at], column: Math.max(nodes[at].column, nodes[at - 1].column + 1) };
  }
  return movedTo(renumbered(map, nodes), id + 1, ...placeAfter(map, id));
}

const NODE_DETAILS = ["node", "nodes", "from", "to", "twin", "other", "otherTo", "left", "right"];
/** In these, `from` and `to` are floors. */
const OF_SPANS = ["breaks-total-in", "breaks-per-route-in"];

/** The ids of the nodes that a problem is about: those that it names, or else those that it counts. */
export function placesOf({ nodes }: RouteMap, { reason, details }: Phrase): number[] {
  const isOfSpan = OF_SPANS.includes(reason);
  function named({ details }: Pick<Phrase, "details">): unknown[] {
    return Object.entries(details).flatMap(([name, value]) => {
      if (isFields(value) && isFields(value.details)) return named({ details: value.details });
      return NODE_DETAILS.includes(name) && (!isOfSpan || name === "nodes") ? value : [];
    });
  }
  const ids = named({ details }).filter((id): id is number => typeof id === "number");
  if (ids.length > 0) return Array.from(new Set(ids));
  const [lowest, highest] = isOfSpan ? [details.from, details.to] : [details.floor, details.floor];
  if (lowest === undefined && details.room === undefined) return [];
  const isCounted = ({ floor, room }: MapNode): boolean =>
    !(floor < Number(lowest) || floor > Number(highest)) && room === (details.room ?? room);
  return nodes.filter(isCounted).map(({ id }) => id);
}
