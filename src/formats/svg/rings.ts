import type { RouteMap } from "../../library/map/types.ts";
import { element, joinLines } from "./markup.ts";

/** Faint circles that show which nodes share a floor, if the map is laid out in rings. */
export function drawRings({ nodes, picture, options }: RouteMap): string[] {
  const orientation = options?.layout?.orientation;
  if (orientation !== "inward" && orientation !== "outward") return [];
  const [cx, cy] = [picture.width / 2, picture.height / 2];
  const floors = new Map<number, { sum: number; count: number }>();
  for (const { floor, x, y } of nodes) {
    const { sum, count } = floors.get(floor) ?? { sum: 0, count: 0 };
    floors.set(floor, { sum: sum + Math.hypot(x - cx, y - cy), count: count + 1 });
  }
  const circles = Array.from(floors.values(), ({ sum, count }) => sum / count)
    .filter((r) => r > 0 && r < Math.min(cx, cy))
    .map((r) => element("circle", { cx, cy, r }));
  const look = { fill: "none", stroke: "#e2cfa3", "stroke-width": picture.nodeRadius / 4 };
  return [element("g", { class: "floors", ...look }, joinLines(circles))];
}
