/** The first filling of a map: rooms by weight, in reading order, avoiding what neighbours forbid. */
import type { Random } from "../../core/random.ts";
import { zeros } from "../../core/zeros.ts";
import { FREE, type Room } from "../rules.ts";
import type { Draft } from "./draft.ts";

/** Fills `draft.rooms`, and says whether `repeat` and `distinctForks` hold everywhere. */
export function deal({ graph, down, rules, choices, rooms }: Draft, random: Random): boolean {
  const { floorStart, up } = graph;
  // For each room, one more than the latest node at which a neighbour has barred it.
  const barredAt = zeros(rules.rooms.length);
  let isClean = true;
  for (let floor = 0; floor < choices.length; floor++) {
    const offered = choices[floor];
    const hasForkRule = rules.distinctForks && rules.fixed[floor] === FREE;
    for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
      const stamp = node + 1;
      for (let link = down.start[node]; link < down.start[node + 1]; link++) {
        const parent = down.nodes[link];
        if (!rules.rooms[rooms[parent]].repeat) barredAt[rooms[parent]] = stamp;
        for (let fork = up.start[parent]; hasForkRule && up.nodes[fork] < node; fork++) {
          barredAt[rooms[up.nodes[fork]]] = stamp;
        }
      }
      rooms[node] = drawAllowed(offered, rules.rooms, barredAt, stamp, random);
      if (barredAt[rooms[node]] === stamp) isClean = false;
    }
  }
  return isClean;
}

/** Draws by weight among the `offered` rooms that are not barred. If all are, gives the first. */
function drawAllowed(
  offered: readonly number[],
  rooms: readonly Room[],
  barredAt: readonly number[],
  stamp: number,
  random: Random,
): number {
  if (offered.length === 1) return offered[0];
  let total = 0;
  for (let at = 0; at < offered.length; at++) {
    if (barredAt[offered[at]] !== stamp) total += rooms[offered[at]].weight;
  }
  let draw = random.fraction() * total;
  for (let at = 0; at < offered.length; at++) {
    if (barredAt[offered[at]] === stamp) continue;
    draw -= rooms[offered[at]].weight;
    if (draw < 0) return offered[at];
  }
  return offered[0];
}
