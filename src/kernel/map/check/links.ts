/** What must hold of the nodes and links of every map, however it was made. */
import { type Problem, say } from "../../core/refusal.ts";
import { flags } from "../../prelude/lists.ts";
import { BOSS, lastFloor, type RouteMap } from "../records.ts";

/** Faults that leave it unclear what the routes are. Nothing else can be judged until they are gone. */
export function findOrderProblems(map: RouteMap): Problem[] {
  const { nodes } = map;
  const problems: Problem[] = [];
  for (let node = 0; node < nodes.length; node++) {
    const { floor, column, next } = nodes[node];
    const before = nodes[Math.max(0, node - 1)];
    if (node > 0 && (floor === before.floor ? column <= before.column : floor < before.floor)) {
      const phrase = say("node-out-of-order", { node, floor, column });
      problems.push({ code: "node-order", phrase });
    }
    for (let at = 0; at < next.length; at++) {
      const to = next[at];
      const reached = nodes[to].floor;
      if (reached !== floor + 1) {
        const phrase = say("link-skips", { node, floor, to, reached });
        problems.push({ code: "bad-link", phrase });
      } else if (next.indexOf(to) < at) {
        problems.push({ code: "duplicate-link", phrase: say("link-twice", { node, to }) });
      }
    }
  }
  return problems;
}

/** Crossings, nodes that lie on no route, and a misplaced boss, in a map that is in order. */
export function findLinkProblems(map: RouteMap): Problem[] {
  const { nodes, floors } = map;
  const problems: Problem[] = [];
  const top = lastFloor(map);
  const isReached = flags(nodes.length, false);
  // Ids rise from left to right and from floor to floor, so a link crosses an earlier node's
  // exactly when it ends before the furthest of those.
  let furthestFrom = 0;
  let furthestTo = 0;
  for (let node = 0; node < nodes.length; node++) {
    const { floor, room, next } = nodes[node];
    for (const to of next) {
      isReached[to] = true;
      if (to >= furthestTo) continue;
      const phrase = say("links-cross", { node, to, other: furthestFrom, otherTo: furthestTo });
      problems.push({ code: "crossing", phrase });
    }
    for (const to of next) {
      if (to <= furthestTo) continue;
      furthestFrom = node;
      furthestTo = to;
    }
    if (floor > 0 && !isReached[node]) {
      problems.push({ code: "unreachable", phrase: say("node-unreached", { node, floor }) });
    }
    if (next.length === 0 && floor < top) {
      problems.push({ code: "dead-end", phrase: say("node-dead-end", { node, floor }) });
    }
    const isBossPlace = floor === floors && node === nodes.length - 1;
    if (room === BOSS ? !isBossPlace : floor === floors) {
      problems.push({ code: "boss", phrase: say("boss-misplaced", { node, floor, floors }) });
    }
  }
  return problems;
}
