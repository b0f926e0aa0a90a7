/** How far apart two floors must be for the links between them to be drawn clearly. */
import type { float, int } from "../../prelude/numbers.ts";
import type { MapNode } from "../records.ts";
import type { MapLayout } from "./layout.ts";
import type { Scene } from "./scene.ts";

const LARGE_UNIT: float = 65_536;

/**
 * Each link must clear the nodes that it slants past, passing above those of its lower floor and
 * below those of its upper one. Links then keep their order from end to end, so none cross.
 */
export class FloorGaps {
  private readonly nodes: readonly MapNode[];
  private readonly floorStart: readonly int[];
  private readonly layout: MapLayout;

  /** @param scene Each node's `x` is its place across, and its `y` how far it is off its floor. */
  constructor(scene: Scene, layout: MapLayout) {
    this.nodes = scene.nodes;
    this.floorStart = scene.floorStart;
    this.layout = layout;
  }

  /**
   * Each floor's distance from the picture's edge, with at least its spacing below it.
   *
   * @param spaces For each floor, no two of its nodes are nearer across than this.
   */
  levels(spaces: readonly int[]): float[] {
    const { nodes, floorStart } = this;
    const { floorSpacings, mostAlong, clearance } = this.layout;
    const levels: float[] = [floorSpacings[0]];
    let lowerRoom: float = spaces[0] - clearance;
    for (let floor = 0; floor + 2 < floorStart.length; floor++) {
      const upperRoom: float = spaces[floor + 1] - clearance;
      const lowerReach = mostAlong[floor] + clearance;
      const upperReach = mostAlong[floor + 1] + clearance;
      const end = floorStart[floor + 1];
      let gap: float = floorSpacings[floor + 1];
      for (let id = floorStart[floor]; id < end; id++) {
        const from = nodes[id];
        const { x, y } = from;
        for (const next of from.next) {
          const to = nodes[next];
          const slant = Math.abs(to.x - x);
          const lift = to.y - y;
          // Most links would clear even a square drawn round the worst-placed neighbour of each end.
          const isClear =
            (gap + lift) * lowerRoom >= slant * (lowerReach - y) &&
            (gap + lift) * upperRoom >= slant * (upperReach + y + lift);
          if (isClear) continue;
          const rise = this.riseOf(from, to);
          if (rise > gap + lift) gap = wholeAbove(rise) - lift;
        }
      }
      levels.push(levels[floor] + gap);
      lowerRoom = upperRoom;
    }
    return levels;
  }

  /** How far a link must rise. */
  private riseOf(from: MapNode, to: MapNode): float {
    const { nodes, floorStart } = this;
    const { clearance } = this.layout;
    const firstLower = floorStart[from.floor];
    const firstUpper = floorStart[to.floor];
    const end = floorStart[to.floor + 1];
    const side = to.x < from.x ? -1 : 1;
    const slant = Math.abs(to.x - from.x);
    let rise: float = 0;
    for (let id = from.id + side; id >= firstLower && id < firstUpper; id += side) {
      const aside = Math.abs(nodes[id].x - from.x);
      if (aside >= slant + clearance) break;
      rise = Math.max(rise, clearRise(slant, aside, nodes[id].y - from.y, clearance));
    }
    for (let id = to.id - side; id >= firstUpper && id < end; id -= side) {
      const aside = Math.abs(to.x - nodes[id].x);
      if (aside >= slant + clearance) break;
      rise = Math.max(rise, clearRise(slant, aside, to.y - nodes[id].y, clearance));
    }
    return rise;
  }
}

/**
 * How far a link that moves `slant` across must rise to be the tangent of a circle of radius
 * `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
 */
function clearRise(slant: float, aside: float, ahead: float, clearance: float): float {
  const span = aside * aside - clearance * clearance;
  return (slant * (aside * ahead + clearance * Math.sqrt(span + ahead * ahead))) / span;
}

/** `Math.ceil` for a number of 0 or more that may not fit an `int`. */
function wholeAbove(amount: float): float {
  const bulk = Math.floor(amount / LARGE_UNIT) * LARGE_UNIT;
  return bulk + Math.ceil(amount - bulk);
}
