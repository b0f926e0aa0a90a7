/** Whether a map's rooms keep the rules. The boss is outside them all. */
import type { Problem } from "../core/problem.ts";
import { plural, show } from "../core/wording.ts";
import { zeros } from "../core/zeros.ts";
import { measureGap, tallyAbove } from "./route-dp.ts";
import { findRoutes, type Routes, routeStarts, traceBest } from "./routes.ts";
import { BOSS, FREE, hasCountRule, type Room, type RoomRules } from "./rules.ts";
import type { MapNode, RouteMap } from "./types.ts";

type Report = (code: string, message: string) => void;

export function findRoomProblems(map: RouteMap, rules: RoomRules): Problem[] {
  const problems: Problem[] = [];
  const report: Report = (code, message) => problems.push({ code, message });
  const byName = new Map(rules.rooms.map((room) => [room.name, room]));
  for (const node of map.nodes) {
    if (node.floor === map.floors || node.room === BOSS) continue;
    const room = byName.get(node.room);
    checkPlace(node, room, rules, report);
    if (node.floor + 1 < map.floors) checkNext(map, node, room, rules, report);
  }
  const routes = findRoutes(map);
  for (const room of rules.rooms.filter(hasCountRule)) {
    const holds = map.nodes.map((node) => (node.room === room.name ? 1 : 0));
    checkTotal(room, holds, report);
    checkPerRoute(map, routes, room, holds, report);
    checkGap(map, routes, room, holds, report);
  }
  return problems;
}

function checkPlace(node: MapNode, room: Room | undefined, rules: RoomRules, report: Report): void {
  const subject = (): string => `node ${node.id} on floor ${node.floor} is ${show(node.room)}`;
  const fixed = rules.fixed[node.floor];
  if (room === undefined) report("unknown-room", `${subject()}, which is not in rooms`);
  else if (fixed !== FREE && rules.rooms[fixed] !== room) {
    report("fixed", `${subject()}, but the floor is fixed as ${show(rules.rooms[fixed].name)}`);
  } else if (node.floor < room.minFloor) {
    report("min-floor", `${subject()}, whose minFloor is ${room.minFloor}`);
  } else if (node.floor > room.maxFloor) {
    report("max-floor", `${subject()}, whose maxFloor is ${room.maxFloor}`);
  } else if (fixed === FREE && room.weight === 0) {
    report("weight", `${subject()}, whose weight of 0 keeps it to fixed floors`);
  }
}

function checkNext(
  { nodes }: RouteMap,
  { id, floor, next }: MapNode,
  room: Room | undefined,
  rules: RoomRules,
  report: Report,
): void {
  const hasForkRule = rules.distinctForks && rules.fixed[floor + 1] === FREE;
  for (const to of next) {
    const name = nodes[to].room;
    if (name === room?.name && !room.repeat) {
      report(
        "repeat",
        `node ${id} leads to ${to}, and both are ${show(name)}, which may not repeat`,
      );
    }
    const twin = next.find((other) => nodes[other].room === name);
    if (hasForkRule && twin !== to) {
      report("distinct-forks", `node ${id} leads to ${twin} and ${to}, and both are ${show(name)}`);
    }
  }
}

function checkTotal({ name, total }: Room, holds: readonly number[], report: Report): void {
  const count = holds.reduce((sum, held) => sum + held, 0);
  if (total === undefined || (count >= total[0] && count <= total[1])) return;
  report("total", `the map has ${count} ${show(name)}, but its total is ${show(total)}`);
}

function checkPerRoute(
  map: RouteMap,
  routes: Routes,
  { name, perRoute }: Room,
  holds: readonly number[],
  report: Report,
): void {
  const starts = routeStarts(map, routes);
  if (perRoute === undefined || starts.length === 0) return;
  // The poorest route is the best one when the room counts against it.
  for (const sign of [-1, 1]) {
    const values = holds.map((held) => sign * held);
    const route = traceBest(routes.up, starts, values, tallyAbove(routes.up, values).most);
    const count = Math.abs(route.score);
    if (sign < 0 ? count >= perRoute[0] : count <= perRoute[1]) continue;
    const message = `a route passes ${count} ${show(name)}, but its perRoute is ${show(perRoute)}: nodes ${route.nodes.join(", ")}`;
    report("per-route", message);
  }
}

function checkGap(
  map: RouteMap,
  routes: Routes,
  { name, maxGap }: Room,
  holds: readonly number[],
  report: Report,
): void {
  if (maxGap === undefined) return;
  const breaks = holds.map((held, id) => (map.nodes[id].floor === map.floors ? 1 : held));
  const gaps = zeros(holds.length);
  let longest = 0;
  let from = 0;
  for (let id = holds.length - 1; id >= 0; id--) {
    measureGap(gaps, routes.up, breaks, id);
    if (breaks[id] === 1 || gaps[id] + 1 < longest) continue;
    longest = gaps[id] + 1;
    from = id;
  }
  if (longest <= maxGap) return;
  const message = `from node ${from} a route goes ${plural(longest, "node")} without ${show(name)}, but its maxGap is ${maxGap}`;
  report("max-gap", message);
}
