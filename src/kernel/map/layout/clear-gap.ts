/** How far apart two floors must be for the links between them to be drawn clearly. */
import type { float, int } from "../../prelude/numbers.ts";
import type { Graph } from "../link/graph.ts";

const LARGE_UNIT: float = 65_536;

/**
 * The least gap above `floor`, from `gap` up, at which each link clears the nodes that it slants
 * past, passing above those of its lower floor and below those of its upper one. Links then keep
 * their order from end to end, so none cross.
 */
export function clearGap(
  graph: Graph,
  floor: int,
  across: readonly int[],
  along: readonly int[],
  clearance: int,
  gap: int,
): float {
  const { floorStart } = graph;
  const { start, nodes } = graph.up;
  const firstLower = floorStart[floor];
  const firstUpper = floorStart[floor + 1];
  const end = floorStart[floor + 2];
  let needed: float = gap;
  for (let from = firstLower; from < firstUpper; from++) {
    for (let link = start[from]; link < start[from + 1]; link++) {
      const to = nodes[link];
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
      const lift = along[to] - along[from];
      if (rise > needed + lift) needed = wholeAbove(rise) - lift;
    }
  }
  return needed;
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
