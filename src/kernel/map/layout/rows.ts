/**
 * Floors as rows. Until the last step, a node's `x` is its place *across* its floor, and its `y` is
 * how far it is nudged *along* the run.
 */
import type { Random } from "../../core/random.ts";
import { type float, quotient } from "../../prelude/numbers.ts";
import type { Picture } from "../records.ts";
import { FloorGaps } from "./clear-gap.ts";
import type { MapLayout } from "./layout.ts";
import type { Scene } from "./scene.ts";

export function layOutRows(scene: Scene, layout: MapLayout, random: Random): Picture {
  const { nodes } = scene;
  const { orientation, nodeRadius, mostAlong } = layout;
  placeAcross(scene, layout, random);
  for (const node of nodes) {
    const most = mostAlong[node.floor];
    node.y = random.between(0 - most, most);
  }

  const gaps = new FloorGaps(scene, layout);
  const levels = gaps.levels();
  const length = levels[levels.length - 1] + layout.floorSpacings[levels.length];
  const breadth: float = (scene.slots + 1) * layout.widestSpacing;
  const isUpright = orientation === "up" || orientation === "down";
  const isReversed = orientation === "up" || orientation === "left";
  for (const node of nodes) {
    const travelled = levels[node.floor] + node.y;
    node.y = isReversed ? length - travelled : travelled;
    if (isUpright) continue;
    const aside = node.x;
    node.x = node.y;
    node.y = aside;
  }
  return { width: isUpright ? breadth : length, height: isUpright ? length : breadth, nodeRadius };
}

/** Puts each node its floor's spacing or more from the next, and then nudges it. */
function placeAcross(scene: Scene, layout: MapLayout, random: Random): void {
  const { nodes, floorStart, slots, isGrid, hasBoss } = scene;
  const breadth = (slots + 1) * layout.widestSpacing;
  const floors = floorStart.length - (hasBoss ? 2 : 1);
  for (let floor = 0; floor < floors; floor++) {
    const first = floorStart[floor];
    const end = floorStart[floor + 1];
    const places = isGrid ? slots : end - first;
    const span = slots * layout.nodeSpacings[floor];
    const most = layout.mostAcross[floor];
    for (let id = first; id < end; id++) {
      const node = nodes[id];
      const even = (quotient((2 * node.column + 1) * span, places) + breadth - span) >> 1;
      node.x = even + random.between(0 - most, most);
    }
  }
  if (!hasBoss) return;
  const sway = layout.mostAcross[floors];
  nodes[nodes.length - 1].x = (breadth >> 1) + (sway === 0 ? 0 : random.between(-sway, sway));
}
