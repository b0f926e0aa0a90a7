/** How dull a map's dullest routes are. `isPassed` marks the nodes of the routes that count. */
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { listFloorStarts, type RouteMap } from "../records.ts";
import type { MapRoutes } from "./routes.ts";
import { longestRow, markCorridors } from "./rows.ts";
import type { RouteTally } from "./tally.ts";

export function findLongestStreak(
  map: RouteMap,
  routes: MapRoutes,
  isPassed: readonly boolean[],
): int {
  const { start, nodes } = routes.onward;
  const streaks = ints(isPassed.length, 1);
  let longest = 0;
  for (let node = streaks.length - 1; node >= 0; node--) {
    if (!isPassed[node]) continue;
    for (let link = start[node]; link < start[node + 1]; link++) {
      const to = nodes[link];
      if (map.nodes[to].room !== map.nodes[node].room) continue;
      streaks[node] = Math.max(streaks[node], streaks[to] + 1);
    }
    longest = Math.max(longest, streaks[node]);
  }
  return longest;
}

export function findLongestCorridor(
  map: RouteMap,
  routes: MapRoutes,
  isPassed: readonly boolean[],
): int {
  const marks = markCorridors(routes.onward, listFloorStarts(map.nodes, map.floors), map.floors);
  for (let node = 0; node < marks.length; node++) {
    if (!isPassed[node]) marks[node] = 0;
  }
  return longestRow(routes.onward, marks).length;
}

export function countFewestChoices(routes: MapRoutes, tally: RouteTally): int {
  if (routes.starts.length === 0) return 0;
  const { start } = routes.onward;
  const forks = ints(start.length - 1, 0);
  for (let node = 0; node < forks.length; node++) {
    if (start[node + 1] - start[node] > 1) forks[node] = 1;
  }
  return tally.count(forks).least;
}
