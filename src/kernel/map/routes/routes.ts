/** The routes of a stored map. */
import { flags, floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { Neighbours } from "../graph.ts";
import { lastFloor, type RouteMap } from "../records.ts";

export class MapRoutes {
  /** The links that lead on to the top. One into a dead end is on no route, and is left out. */
  readonly onward: Neighbours = new Neighbours([0], []);
  /** For each node, how many routes lead from it to the top. */
  readonly counts: float[];
  /** The nodes at which a route begins. */
  readonly starts: int[] = [];

  /** @param from The one node to begin at. With none, routes begin on floor 0. */
  constructor(map: RouteMap, from: int | undefined) {
    const { nodes } = map;
    const top = lastFloor(map);
    const counts = floats(nodes.length, 0);
    for (let id = nodes.length - 1; id >= 0; id--) {
      if (nodes[id].floor === top) counts[id] = 1;
      for (const to of nodes[id].next) counts[id] += counts[to];
    }
    this.counts = counts;
    for (const node of nodes) {
      for (const to of node.next) {
        if (counts[to] > 0) this.onward.nodes.push(to);
      }
      this.onward.start.push(this.onward.nodes.length);
      const isStart = from === undefined ? node.floor === 0 : node.id === from;
      if (isStart && counts[node.id] > 0) this.starts.push(node.id);
    }
  }

  /** For each node, whether some route passes it. */
  markPassed(): boolean[] {
    const { start, nodes } = this.onward;
    const isPassed = flags(this.counts.length, false);
    for (const node of this.starts) isPassed[node] = true;
    for (let node = 0; node < isPassed.length; node++) {
      if (!isPassed[node]) continue;
      for (let link = start[node]; link < start[node + 1]; link++) isPassed[nodes[link]] = true;
    }
    return isPassed;
  }
}
