/**
 * Floors as rows. It works in two directions, *across* a floor and *along* the run, and turns them
 * into x and y last.
 */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { MapNode } from "../records.ts";
import { FloorGaps } from "./clear-gap.ts";
import type { MapLayout } from "./options.ts";
import { DISC_MARGIN, type MapDrawing, type Scene } from "./scene.ts";

export function layOutRows(scene: Scene, layout: MapLayout, random: Random): MapDrawing {
  const { graph, rooms, names } = scene;
  const { floorStart, columns, up } = graph;
  const { orientation, nodeRadius } = layout;
  const clearance = nodeRadius + DISC_MARGIN;
  const nodeSpacing = Math.max(layout.nodeSpacing, 2 * clearance);
  const floorSpacing = Math.max(layout.floorSpacing, 2 * clearance);
  const across = spread(scene, nodeSpacing);
  const along = ints(across.length, 0);
  const nudged = across.length - (scene.hasBoss ? 1 : 0);
  nudge(across, nudged, Math.min(layout.jitterAcross, (nodeSpacing >> 1) - clearance), random);
  const mostAlong = Math.min(layout.jitterAlong, (floorSpacing >> 1) - clearance);
  nudge(along, nudged, mostAlong, random);

  const gaps = new FloorGaps(graph, across, along, mostAlong, clearance);
  const levels = gaps.levels(floorSpacing);
  const length = levels[levels.length - 1] + floorSpacing;
  const breadth: float = (scene.slots + 1) * nodeSpacing;

  const isUpright = orientation === "up" || orientation === "down";
  const isReversed = orientation === "up" || orientation === "left";
  const nodes: MapNode[] = [];
  for (let floor = 0; floor < levels.length; floor++) {
    for (let id = floorStart[floor]; id < floorStart[floor + 1]; id++) {
      const travelled = levels[floor] + along[id];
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

/** Each node's place across the picture: at least `spacing` from the next, and from the edges. */
function spread(scene: Scene, spacing: int): int[] {
  const { slots, isGrid } = scene;
  const { floorStart, columns } = scene.graph;
  const across = ints(columns.length, 0);
  for (let floor = 0; floor + 1 < floorStart.length; floor++) {
    const places = isGrid ? slots : floorStart[floor + 1] - floorStart[floor];
    for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
      across[node] = (quotient((2 * columns[node] + 1) * slots * spacing, places) + spacing) >> 1;
    }
  }
  if (scene.hasBoss) across[columns.length - 1] = ((slots + 1) * spacing) >> 1;
  return across;
}

function nudge(positions: int[], count: int, most: int, random: Random): void {
  for (let node = 0; node < count; node++) positions[node] += random.between(-most, most);
}
