/**
 * Floors as rows. It works in two directions, *across* a floor and *along* the run, and turns them
 * into x and y last.
 */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { MapNode } from "../records.ts";
import { FloorGaps } from "./clear-gap.ts";
import type { MapLayout } from "./layout.ts";
import type { MapDrawing, Scene } from "./scene.ts";

export function layOutRows(scene: Scene, layout: MapLayout, random: Random): MapDrawing {
  const { graph, rooms, names } = scene;
  const { floorStart, columns, up } = graph;
  const { orientation, nodeRadius } = layout;
  const across = drawAcross(scene, layout, random);
  const along = ints(across.length, 0);
  const floors = floorStart.length - 1;
  let furthest = 0;
  for (let floor = 0; floor < floors; floor++) {
    const most = layout.mostAlong[floor];
    const end = floorStart[floor + 1];
    for (let node = floorStart[floor]; node < end; node++)
      along[node] = random.between(-most, most);
    furthest = Math.max(furthest, most);
  }

  const gaps = new FloorGaps(graph, across, along, furthest, layout.clearance);
  const levels = gaps.levels(layout.floorSpacings);
  const length = levels[floors - 1] + layout.floorSpacings[floors];
  const breadth: float = (scene.slots + 1) * layout.widestSpacing;

  const isUpright = orientation === "up" || orientation === "down";
  const isReversed = orientation === "up" || orientation === "left";
  const nodes: MapNode[] = [];
  for (let floor = 0; floor < levels.length; floor++) {
    const level = levels[floor];
    const end = floorStart[floor + 1];
    for (let id = floorStart[floor]; id < end; id++) {
      const travelled = level + along[id];
      const ahead = isReversed ? length - travelled : travelled;
      const aside: float = across[id];
      nodes.push({
        id,
        floor,
        column: columns[id],
        room: names[rooms[id]],
        x: isUpright ? aside : ahead,
        y: isUpright ? ahead : aside,
        next: up.of(id),
      });
    }
  }
  const width = isUpright ? breadth : length;
  return { picture: { width, height: isUpright ? length : breadth, nodeRadius }, nodes };
}

/** Each node's place across the picture: its floor's spacing or more from the next, then nudged. */
function drawAcross(scene: Scene, layout: MapLayout, random: Random): int[] {
  const { slots, isGrid, hasBoss } = scene;
  const { floorStart, columns } = scene.graph;
  const across = ints(columns.length, 0);
  const breadth = (slots + 1) * layout.widestSpacing;
  const floors = floorStart.length - (hasBoss ? 2 : 1);
  for (let floor = 0; floor < floors; floor++) {
    const first = floorStart[floor];
    const end = floorStart[floor + 1];
    const places = isGrid ? slots : end - first;
    const span = slots * layout.nodeSpacings[floor];
    const most = layout.mostAcross[floor];
    for (let node = first; node < end; node++) {
      const even = (quotient((2 * columns[node] + 1) * span, places) + breadth - span) >> 1;
      across[node] = even + random.between(-most, most);
    }
  }
  if (!hasBoss) return across;
  const sway = layout.mostAcross[floors];
  across[columns.length - 1] = (breadth >> 1) + (sway === 0 ? 0 : random.between(-sway, sway));
  return across;
}
