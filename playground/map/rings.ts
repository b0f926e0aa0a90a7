import type { RouteMap } from "../../src/index.ts";

/** The radius of each floor's circle, if the map is laid out in rings. */
export function ringsOf({ nodes, picture, options }: RouteMap): number[] {
  const orientation = options?.layout?.orientation;
  if (orientation !== "inward" && orientation !== "outward") return [];
  const floors: number[][] = [];
  for (const { floor, x, y } of nodes) {
    floors[floor] ??= [];
    floors[floor].push(Math.hypot(x - picture.width / 2, y - picture.height / 2));
  }
  return floors.map((radii) => radii.reduce((sum, radius) => sum + radius) / radii.length);
}
