/**
 * Floors as rows. Until the last step, a node's `x` is its place *across* its floor, and its `y` is
 * how far it is nudged *along* the run.
 */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, oneIf, quotient } from "../../prelude/numbers.ts";
import type { Picture } from "../records.ts";
import { FloorGaps } from "./clear-gap.ts";
import type { MapLayout } from "./layout.ts";
import type { Scene } from "./scene.ts";

/** What a floor of one node is taken to have beside it. */
const SPACE_ENOUGH: int = 100_000;

export function layOutRows(scene: Scene, layout: MapLayout, random: Random): Picture {
  const { nodes } = scene;
  const { orientation, nodeRadius, mostAlong } = layout;
  const spaces = placeAcross(scene, layout, random);
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    const most = mostAlong[node.floor];
    node.y = random.between(0 - most, most);
  }

  const gaps = new FloorGaps(scene, layout);
  const levels = gaps.levels(spaces);
  const length = levels[levels.length - 1] + layout.floorSpacings[levels.length];
  const breadth: float = (scene.slots + 1) * layout.widestSpacing;
  const isUpright = orientation === "up" || orientation === "down";
  const isReversed = orientation === "up" || orientation === "left";
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    const travelled = levels[node.floor] + node.y;
    node.y = isReversed ? length - travelled : travelled;
    if (isUpright) continue;
    const aside = node.x;
    node.x = node.y;
    node.y = aside;
  }
  return { width: isUpright ? breadth : length, height: isUpright ? length : breadth, nodeRadius };
}

/**
 * Puts each node its floor's spacing or more from the next, and then nudges it. Returns for each
 * floor the least distance between two of its nodes.
 */
function placeAcross(scene: Scene, layout: MapLayout, random: Random): int[] {
  const { nodes, floorStart, slots, isGrid, hasBoss } = scene;
  const breadth = (slots + 1) * layout.widestSpacing;
  const floors = floorStart.length - (hasBoss ? 2 : 1);
  const spaces = ints(floorStart.length - 1, SPACE_ENOUGH);
  for (let floor = 0; floor < floors; floor++) {
    const first = floorStart[floor];
    const end = floorStart[floor + 1];
    const places = isGrid ? slots : end - first;
    const span = slots * layout.nodeSpacings[floor];
    const most = layout.mostAcross[floor];
    let previous = 0 - SPACE_ENOUGH;
    let least = SPACE_ENOUGH;
    for (let id = first; id < end; id++) {
      const node = nodes[id];
      const even = (quotient((2 * node.column + 1) * span, places) + breadth - span) >> 1;
      const x = even + random.between(0 - most, most);
      node.x = x;
      // The lesser of the two, without a branch that the processor could not guess.
      least += (x - previous - least) * oneIf(x - previous < least);
      previous = x;
    }
    spaces[floor] = least;
  }
  if (!hasBoss) return spaces;
  const sway = layout.mostAcross[floors];
  nodes[nodes.length - 1].x = (breadth >> 1) + (sway === 0 ? 0 : random.between(-sway, sway));
  return spaces;
}
