/** What must hold of the nodes and links of every map, however it was made. */
import type { Problem } from "../core/problem.ts";
import { BOSS } from "./rules.ts";
import type { RouteMap } from "./types.ts";

/** The floor on which routes end: the boss's, if there is one. */
export function lastFloor({ floors, nodes }: RouteMap): number {
  return nodes[nodes.length - 1].floor === floors ? floors : floors - 1;
}

/** Faults that leave it unclear what the routes are. Nothing else can be judged until they are gone. */
export function findOrderProblems({ nodes }: RouteMap): Problem[] {
  const problems: Problem[] = [];
  for (const { id, floor, column, next } of nodes) {
    const before = nodes[Math.max(0, id - 1)];
    if (id > 0 && (floor === before.floor ? column <= before.column : floor < before.floor)) {
      const message = `node ${id} (floor ${floor}, column ${column}) is out of order: sort the nodes by floor, then column, with one in each place`;
      problems.push({ code: "node-order", message });
    }
    next.forEach((to, at) => {
      if (nodes[to].floor !== floor + 1) {
        const message = `node ${id} on floor ${floor} leads to node ${to} on floor ${nodes[to].floor}: a link must go up one floor`;
        problems.push({ code: "bad-link", message });
      } else if (next.indexOf(to) < at) {
        const message = `node ${id} lists its link to node ${to} twice: remove one`;
        problems.push({ code: "duplicate-link", message });
      }
    });
  }
  return problems;
}

/** Crossings, nodes that lie on no route, and a misplaced boss, in a map that is in order. */
export function findLinkProblems(map: RouteMap): Problem[] {
  const problems: Problem[] = [];
  const top = lastFloor(map);
  const isReached = map.nodes.map(({ floor }) => floor === 0);
  // Ids rise from left to right and from floor to floor, so a link crosses an earlier node's
  // exactly when it ends before the furthest of those.
  let furthest = { from: 0, to: 0 };
  for (const { id, floor, room, next } of map.nodes) {
    for (const to of next) {
      isReached[to] = true;
      if (to >= furthest.to) continue;
      const message = `the link from node ${id} to ${to} crosses the link from ${furthest.from} to ${furthest.to}`;
      problems.push({ code: "crossing", message });
    }
    for (const to of next) if (to > furthest.to) furthest = { from: id, to };
    if (!isReached[id]) {
      problems.push({
        code: "unreachable",
        message: `no link leads to node ${id} on floor ${floor}`,
      });
    }
    if (next.length === 0 && floor < top) {
      problems.push({ code: "dead-end", message: `no link leaves node ${id} on floor ${floor}` });
    }
    const isBossPlace = floor === map.floors && id === map.nodes.length - 1;
    if (room === BOSS ? !isBossPlace : floor === map.floors) {
      const message = `node ${id} is on floor ${floor}, but the boss must be the only "boss", and alone on floor ${map.floors}`;
      problems.push({ code: "boss", message });
    }
  }
  return problems;
}
