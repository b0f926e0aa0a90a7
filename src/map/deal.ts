/** The first filling of a map: rooms by weight, in reading order, avoiding what neighbours forbid. */
import type { Random } from "../core/random.ts";
import type { FloorChoices } from "./floor-choices.ts";
import { type Graph, type Neighbours, zeros } from "./graph.ts";
import { FREE, type RoomRules } from "./rules.ts";

/** A map's links, and the rooms that are being fitted to them. */
export interface Draft {
  graph: Graph;
  down: Neighbours;
  rules: RoomRules;
  choices: FloorChoices;
  /** Each node's room. */
  rooms: number[];
}

/** Fills `draft.rooms`, and says whether `repeat` and `distinctForks` hold everywhere. */
export function deal(draft: Draft, random: Random): boolean {
  const { graph, rules, choices, rooms } = draft;
  const costs = zeros(rules.rooms.length);
  let isClean = true;
  for (let floor = 0; floor < choices.length; floor++) {
    const offered = choices[floor];
    const hasForkRule = rules.distinctForks && rules.fixed[floor] === FREE;
    for (let node = graph.floorStart[floor]; node < graph.floorStart[floor + 1]; node++) {
      for (let at = 0; at < offered.length; at++) costs[offered[at]] = 0;
      addCostsFromBelow(draft, node, hasForkRule, costs);
      rooms[node] = pickCheapest(offered, costs, rules, random);
      if (costs[rooms[node]] > 0) isClean = false;
    }
  }
  return isClean;
}

function addCostsFromBelow(
  { graph: { up }, down, rules, rooms }: Draft,
  node: number,
  hasForkRule: boolean,
  costs: number[],
): void {
  for (let link = down.start[node]; link < down.start[node + 1]; link++) {
    const parent = down.nodes[link];
    if (!rules.rooms[rooms[parent]].repeat) costs[rooms[parent]]++;
    if (!hasForkRule) continue;
    for (let fork = up.start[parent]; up.nodes[fork] < node; fork++) costs[rooms[up.nodes[fork]]]++;
  }
}

/** Draws by weight among those of the `offered` rooms that cost least. */
export function pickCheapest(
  offered: readonly number[],
  costs: readonly number[],
  { rooms }: RoomRules,
  random: Random,
): number {
  let cheapest = offered[0];
  if (offered.length === 1) return cheapest;
  let weight = 0;
  for (let at = 0; at < offered.length; at++) {
    const room = offered[at];
    if (costs[room] < costs[cheapest]) {
      cheapest = room;
      weight = 0;
    }
    if (costs[room] === costs[cheapest]) weight += rooms[room].weight;
  }
  let draw = random.fraction() * weight;
  for (let at = 0; at < offered.length; at++) {
    const room = offered[at];
    if (costs[room] !== costs[cheapest]) continue;
    draw -= rooms[room].weight;
    if (draw < 0) return room;
  }
  return cheapest;
}
