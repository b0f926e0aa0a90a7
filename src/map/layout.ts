/**
 * Places the nodes so that no links cross, no discs overlap, no link runs through another node's
 * disc, and every disc is inside the picture. It works in two directions, *across* a floor and
 * *along* the run, and turns them into x and y last.
 */
import type { Random } from "../core/random.ts";
import { zeros } from "../core/zeros.ts";
import type { Graph } from "./graph.ts";
import type { LayoutOptions, MapNode, Picture } from "./types.ts";

export type Layout = Required<LayoutOptions>;

/** What is to be drawn. */
export interface Scene {
  /** With the boss's floor, if `hasBoss`. */
  graph: Graph;
  hasBoss: boolean;
  /** How many nodes fit side by side. */
  slots: number;
  /** Whether a node stands in its column's slot. If not, each floor is spread evenly. */
  isGrid: boolean;
  /** Each node's room. */
  rooms: readonly string[];
}

/** Pixels kept clear around each disc, so that touching never counts as clear. */
const MARGIN = 1;

export function resolveLayout(given: LayoutOptions = {}): Layout {
  return {
    orientation: given.orientation ?? "up",
    floorSpacing: given.floorSpacing ?? 80,
    nodeSpacing: given.nodeSpacing ?? 80,
    jitterAcross: given.jitterAcross ?? 15,
    jitterAlong: given.jitterAlong ?? 20,
    nodeRadius: given.nodeRadius ?? 14,
  };
}

export function layOut(
  scene: Scene,
  layout: Layout,
  random: Random,
): { picture: Picture; nodes: MapNode[] } {
  const { floorStart, columns, up } = scene.graph;
  const { orientation, nodeRadius } = layout;
  const clearance = nodeRadius + MARGIN;
  const nodeSpacing = Math.max(layout.nodeSpacing, 2 * clearance);
  const floorSpacing = Math.max(layout.floorSpacing, 2 * clearance);
  const across = spread(scene, nodeSpacing);
  const along = zeros(across.length);
  const nudged = across.length - (scene.hasBoss ? 1 : 0);
  nudge(across, nudged, Math.min(layout.jitterAcross, (nodeSpacing >> 1) - clearance), random);
  nudge(along, nudged, Math.min(layout.jitterAlong, (floorSpacing >> 1) - clearance), random);

  const levels = [floorSpacing];
  for (let floor = 0; floor + 2 < floorStart.length; floor++) {
    const gap = clearGap(scene.graph, floor, across, along, clearance, floorSpacing);
    levels.push(levels[floor] + gap);
  }
  const length = levels[levels.length - 1] + floorSpacing;
  const breadth = (scene.slots + 1) * nodeSpacing;

  const isUpright = orientation === "up" || orientation === "down";
  const isReversed = orientation === "up" || orientation === "left";
  const nodes: MapNode[] = new Array(across.length);
  for (let floor = 0; floor < levels.length; floor++) {
    for (let id = floorStart[floor]; id < floorStart[floor + 1]; id++) {
      const travelled = levels[floor] + along[id];
      const position = isReversed ? length - travelled : travelled;
      nodes[id] = {
        id,
        floor,
        column: columns[id],
        room: scene.rooms[id],
        x: isUpright ? across[id] : position,
        y: isUpright ? position : across[id],
        next: up.nodes.slice(up.start[id], up.start[id + 1]),
      };
    }
  }
  const width = isUpright ? breadth : length;
  return { picture: { width, height: isUpright ? length : breadth, nodeRadius }, nodes };
}

/** Each node's place across the picture: at least `spacing` from the next, and from the edges. */
function spread({ graph, slots, isGrid, hasBoss }: Scene, spacing: number): number[] {
  const { floorStart, columns } = graph;
  const across = zeros(columns.length);
  for (let floor = 0; floor + 1 < floorStart.length; floor++) {
    const places = isGrid ? slots : floorStart[floor + 1] - floorStart[floor];
    for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
      across[node] = (((2 * columns[node] + 1) * slots * spacing) / places + spacing) >> 1;
    }
  }
  if (hasBoss) across[columns.length - 1] = ((slots + 1) * spacing) >> 1;
  return across;
}

function nudge(positions: number[], count: number, most: number, random: Random): void {
  for (let node = 0; node < count; node++) positions[node] += random.between(-most, most);
}

/**
 * The least gap above `floor`, from `gap` up, at which each link clears the nodes that it slants
 * past, passing above those of its lower floor and below those of its upper one. Links then keep
 * their order from end to end, so none cross.
 */
function clearGap(
  { floorStart, up }: Graph,
  floor: number,
  across: readonly number[],
  along: readonly number[],
  clearance: number,
  gap: number,
): number {
  const firstLower = floorStart[floor];
  const firstUpper = floorStart[floor + 1];
  const end = floorStart[floor + 2];
  let needed = gap;
  for (let from = firstLower; from < firstUpper; from++) {
    for (let link = up.start[from]; link < up.start[from + 1]; link++) {
      const to = up.nodes[link];
      const side = across[to] < across[from] ? -1 : 1;
      const slant = side * (across[to] - across[from]);
      let rise = 0;
      for (let other = from + side; other >= firstLower && other < firstUpper; other += side) {
        const aside = side * (across[other] - across[from]);
        if (aside >= slant + clearance) break;
        rise = Math.max(rise, clearRise(slant, aside, along[other] - along[from], clearance));
      }
      for (let other = to - side; other >= firstUpper && other < end; other -= side) {
        const aside = side * (across[to] - across[other]);
        if (aside >= slant + clearance) break;
        rise = Math.max(rise, clearRise(slant, aside, along[to] - along[other], clearance));
      }
      needed = Math.max(needed, rise - along[to] + along[from]);
    }
  }
  return needed;
}

/**
 * How far a link that moves `slant` across must rise to be the tangent of a circle of radius
 * `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
 */
function clearRise(slant: number, aside: number, ahead: number, clearance: number): number {
  const span = aside * aside - clearance * clearance;
  return Math.ceil((slant * (aside * ahead + clearance * Math.sqrt(span + ahead * ahead))) / span);
}
