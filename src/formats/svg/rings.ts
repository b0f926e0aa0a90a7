import type { RouteMap } from "../../library/map/types.ts";
import { element, joinLines } from "./markup.ts";

/** The radius of each floor's circle about the picture's middle, if the map is laid out in rings. */
export function ringsOf({ nodes, picture, options }: RouteMap): number[] {
  const orientation = options?.layout?.orientation;
  if (orientation !== "inward" && orientation !== "outward") return [];
  const [cx, cy] = [picture.width / 2, picture.height / 2];
  const floors = new Map<number, { sum: number; count: number }>();
  for (const { floor, x, y } of nodes) {
    const { sum, count } = floors.get(floor) ?? { sum: 0, count: 0 };
    floors.set(floor, { sum: sum + Math.hypot(x - cx, y - cy), count: count + 1 });
  }
  return Array.from(floors.values(), ({ sum, count }) => sum / count).filter(
    (r) => r > 0 && r < Math.min(cx, cy),
  );
}

/** Faint circles that show which nodes share a floor. */
export function drawRings(map: RouteMap): string[] {
  const { picture } = map;
  const [cx, cy] = [picture.width / 2, picture.height / 2];
  const circles = ringsOf(map).map((r) => element("circle", { cx, cy, r }));
  if (circles.length === 0) return [];
  const look = { fill: "none", stroke: "#e2cfa3", "stroke-width": picture.nodeRadius / 4 };
  return [element("g", { class: "floors", ...look }, joinLines(circles))];
}
