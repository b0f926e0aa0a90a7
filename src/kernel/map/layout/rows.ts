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
  const mostAcross = Math.min(layout.jitterAcross, (nodeSpacing >> 1) - clearance);
  const across = drawAcross(scene, nodeSpacing, mostAcross, random);
  const mostAlong = Math.min(layout.jitterAlong, (floorSpacing >> 1) - clearance);
  const along = ints(across.length, 0);
  const nudged = across.length - (scene.hasBoss ? 1 : 0);
  for (let node = 0; node < nudged; node++) along[node] = random.between(-mostAlong, mostAlong);

  const gaps = new FloorGaps(graph, across, along, mostAlong, clearance);
  const levels = gaps.levels(floorSpacing);
  const length = levels[levels.length - 1] + floorSpacing;
  const breadth: float = (scene.slots + 1) * nodeSpacing;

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

/** Each node's place across the picture: `spacing` or more from the next and the edges, then nudged. */
function drawAcross(scene: Scene, spacing: int, mostNudge: int, random: Random): int[] {
  const { slots, isGrid, hasBoss } = scene;
  const { floorStart, columns } = scene.graph;
  const across = ints(columns.length, 0);
  const span = slots * spacing;
  const floors = floorStart.length - (hasBoss ? 2 : 1);
  for (let floor = 0; floor < floors; floor++) {
    const first = floorStart[floor];
    const end = floorStart[floor + 1];
    const places = isGrid ? slots : end - first;
    for (let node = first; node < end; node++) {
      const even = (quotient((2 * columns[node] + 1) * span, places) + spacing) >> 1;
      across[node] = even + random.between(-mostNudge, mostNudge);
    }
  }
  if (hasBoss) across[columns.length - 1] = (span + spacing) >> 1;
  return across;
}
