/** How far apart two floors must be for the links between them to be drawn clearly. */
import { type float, type int, oneIf } from "../../prelude/numbers.ts";
import type { Graph } from "../link/graph.ts";

const LARGE_UNIT: float = 65_536;
/** What a floor of one node is taken to have beside it. */
const ROOM_ENOUGH: int = 100_000;

/**
 * Each link must clear the nodes that it slants past, passing above those of its lower floor and
 * below those of its upper one. Links then keep their order from end to end, so none cross.
 */
export class FloorGaps {
  private readonly graph: Graph;
  private readonly across: readonly int[];
  private readonly along: readonly int[];
  private readonly mostAlong: int;
  private readonly clearance: int;

  /**
   * @param graph Every node below its top floor leads somewhere.
   * @param mostAlong No node is further off its floor than this.
   */
  constructor(
    graph: Graph,
    across: readonly int[],
    along: readonly int[],
    mostAlong: int,
    clearance: int,
  ) {
    this.graph = graph;
    this.across = across;
    this.along = along;
    this.mostAlong = mostAlong;
    this.clearance = clearance;
  }

  /** Each floor's distance from the picture's edge, with at least its item of `gaps` below it. */
  levels(gaps: readonly int[]): float[] {
    const { across, along, clearance } = this;
    const { floorStart } = this.graph;
    const { start, nodes } = this.graph.up;
    const reach = this.mostAlong + clearance;
    const levels: float[] = [gaps[0]];
    let link = 0;
    let lowerRoom: float = this.narrowest(0) - clearance;
    for (let floor = 0; floor + 2 < floorStart.length; floor++) {
      const upperRoom: float = this.narrowest(floor + 1) - clearance;
      const gap = gaps[floor + 1];
      let needed: float = gap;
      let from = floorStart[floor];
      const end = start[floorStart[floor + 1]];
      for (; link < end; link++) {
        // Quicker than a loop for each node. All have a link, so `from` moves on by one at most.
        from += oneIf(link === start[from + 1]);
        const to = nodes[link];
        const fromAlong = along[from];
        const slant: float = Math.abs(across[to] - across[from]);
        const lift = along[to] - fromAlong;
        // Most links would clear even a square drawn round the worst-placed neighbour of each end.
        const isClear =
          (gap + lift) * lowerRoom >= slant * (reach - fromAlong) &&
          (gap + lift) * upperRoom >= slant * (reach + fromAlong + lift);
        if (isClear) continue;
        const rise = this.riseOf(floor, from, to);
        if (rise > needed + lift) needed = wholeAbove(rise) - lift;
      }
      levels.push(levels[floor] + needed);
      lowerRoom = upperRoom;
    }
    return levels;
  }

  /** The least distance across between two nodes of a floor. */
  private narrowest(floor: int): int {
    const { across } = this;
    const { floorStart } = this.graph;
    const end = floorStart[floor + 1];
    let least = ROOM_ENOUGH;
    for (let node = floorStart[floor] + 1; node < end; node++) {
      least = Math.min(least, across[node] - across[node - 1]);
    }
    return least;
  }

  /** How far a link from `floor` must rise. */
  private riseOf(floor: int, from: int, to: int): float {
    const { across, along, clearance } = this;
    const { floorStart } = this.graph;
    const firstLower = floorStart[floor];
    const firstUpper = floorStart[floor + 1];
    const end = floorStart[floor + 2];
    const side = across[to] < across[from] ? -1 : 1;
    const slant = side * (across[to] - across[from]);
    let rise: float = 0;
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
