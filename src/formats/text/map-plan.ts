/** Places a map's nodes, and the ports of its links, in character columns. */
import type { MapNode, RouteMap } from "../../library/map/types.ts";
import { type Link, linksOf } from "../route.ts";

/** The first and last columns of a node's box. */
export interface Box {
  left: number;
  right: number;
}

export interface PlannedLink extends Link {
  fromPort: number;
  toPort: number;
}

export interface MapPlan {
  /** From floor 0 up; each floor from left to right. */
  floors: MapNode[][];
  boxes: Map<MapNode, Box>;
  /** For each floor, the links up from it, from left to right. */
  links: PlannedLink[][];
  /** The links of a hand-edited map that cross, skip a floor or find no free port. */
  undrawn: Link[];
}

const PITCH = 6;
const BOX_WIDTH = 3;

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group === undefined) groups.set(keyOf(item), [item]);
    else group.push(item);
  }
  return groups;
}

/** Columns that are ranks are spread evenly, and the columns of a grid are kept. */
function placeBoxes(floors: readonly MapNode[][]): Map<MapNode, Box> {
  const shared = floors.filter((floor) => floor.length > 1);
  const isGrid =
    shared.some((floor) => floor.some((node, rank) => node.column !== rank)) &&
    shared.every((floor) =>
      floor.every((node, rank) => node.column > (floor[rank - 1]?.column ?? -1)),
    );
  const columns = Array.from(new Set(floors.flat().map((node) => node.column))).sort(
    (a, b) => a - b,
  );
  const widest = floors.reduce((most, floor) => Math.max(most, floor.length), 1);
  const boxes = new Map<MapNode, Box>();
  for (const floor of floors) {
    floor.forEach((node, rank) => {
      const slot = isGrid
        ? columns.indexOf(node.column)
        : ((rank + 0.5) * widest) / floor.length - 0.5;
      const left = Math.round(slot * PITCH);
      boxes.set(node, { left, right: left + BOX_WIDTH - 1 });
    });
  }
  return boxes;
}

/** A lone node with many links, as the boss is, stretches over them so that they run straight. */
function stretchLoneNodes(plan: MapPlan, links: readonly Link[], bossFloor: number): void {
  const cover = (node: MapNode, others: readonly MapNode[]): void => {
    const isLone = plan.floors[node.floor].length === 1;
    if (!isLone || (others.length <= BOX_WIDTH && node.floor !== bossFloor)) return;
    const boxes = others.map((other) => boxOf(plan, other));
    if (node.floor !== bossFloor) boxes.push(boxOf(plan, node));
    plan.boxes.set(node, {
      left: boxes.reduce((least, box) => Math.min(least, box.left), Infinity),
      right: boxes.reduce((most, box) => Math.max(most, box.right), 0),
    });
  };
  for (const [node, group] of groupBy(links, (link) => link.to)) {
    cover(
      node,
      group.map((link) => link.from),
    );
  }
  for (const [node, group] of groupBy(links, (link) => link.from)) {
    cover(
      node,
      group.map((link) => link.to),
    );
  }
}

export function boxOf(plan: MapPlan, node: MapNode): Box {
  return plan.boxes.get(node) as Box;
}

function middle({ left, right }: Box): number {
  return Math.floor((left + right) / 2);
}

/** Gives each link, from left to right, the free column of `box` that is nearest to its aim. */
function portsOf(box: Box, aims: readonly number[]): number[] {
  let free = box.left;
  return aims.map((aim, index) => {
    const port = Math.min(Math.max(aim, free), box.right - (aims.length - 1 - index));
    free = port + 1;
    return port;
  });
}

/** Keeps the links of one floor that can be drawn, from left to right, and gives them ports. */
function planFloor(plan: MapPlan, links: readonly Link[]): PlannedLink[] {
  const box = (node: MapNode): Box => boxOf(plan, node);
  const used = new Map<MapNode, number>();
  const hasPort = (node: MapNode): boolean =>
    (used.get(node) ?? 0) <= box(node).right - box(node).left;
  const kept: Link[] = [];
  const ordered = links
    .slice()
    .sort((a, b) => box(a.from).left - box(b.from).left || box(a.to).left - box(b.to).left);
  for (const link of ordered) {
    const crosses = kept.length > 0 && box(link.to).left < box(kept[kept.length - 1].to).left;
    if (crosses || !hasPort(link.from) || !hasPort(link.to)) {
      plan.undrawn.push(link);
      continue;
    }
    kept.push(link);
    for (const node of [link.from, link.to]) used.set(node, (used.get(node) ?? 0) + 1);
  }
  // A link aims at the middle of its far end, or straight ahead where that end is stretched.
  const aim = (near: Box, far: Box): number =>
    far.right - far.left >= BOX_WIDTH && far.left <= near.left && near.right <= far.right
      ? middle(near)
      : middle(far);
  const fromPorts = Array.from(groupBy(kept, (link) => link.from)).flatMap(([node, group]) =>
    portsOf(
      box(node),
      group.map((link) => aim(box(node), box(link.to))),
    ),
  );
  let next = 0;
  const toPorts = Array.from(groupBy(kept, (link) => link.to)).flatMap(([node, group]) =>
    portsOf(
      box(node),
      group.map(() => fromPorts[next++]),
    ),
  );
  return kept.map((link, i) => ({ ...link, fromPort: fromPorts[i], toPort: toPorts[i] }));
}

export function planMap(map: RouteMap): MapPlan {
  const byFloor = groupBy(map.nodes, (node) => node.floor);
  const top = map.nodes.reduce((most, node) => Math.max(most, node.floor), 0);
  const floors = Array.from({ length: top + 1 }, (_, floor) =>
    (byFloor.get(floor) ?? []).sort((a, b) => a.column - b.column),
  );
  const climbs = ({ from, to }: Link): boolean => to.floor === from.floor + 1;
  const all = linksOf(map);
  const links = all.filter(climbs);
  const undrawn = all.filter((link) => !climbs(link));
  const plan: MapPlan = { floors, boxes: placeBoxes(floors), links: [], undrawn };
  stretchLoneNodes(plan, links, map.floors);
  const byLowerFloor = groupBy(links, (link) => link.from.floor);
  plan.links = floors.map((_, floor) => planFloor(plan, byLowerFloor.get(floor) ?? []));
  return plan;
}
