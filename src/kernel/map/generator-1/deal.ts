/** The first filling of a map: rooms by weight, in reading order, avoiding what neighbours forbid. */
import type { Random } from "../../core/random.ts";
import { floats, ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Graph } from "../link/graph.ts";
import { NO_ROOM, type Rulebook } from "../rooms/rulebook.ts";

/** Each node's room. */
export function dealRooms(book: Rulebook, graph: Graph, random: Random): int[] {
  const { floorStart } = graph;
  const { start, nodes } = graph.up;
  const rooms = ints(graph.columns.length, 0);
  // For each room, the latest node at which a neighbour has barred it.
  const barredAt = ints(book.rooms.length, -1);
  const weights = floats(book.rooms.length, 0);
  for (let room = 0; room < weights.length; room++) weights[room] = book.rooms[room].weight;
  for (let floor = 0; floor < book.floors; floor++) {
    const offered = book.choices[floor];
    if (floor === 0 || offered.length === 1) {
      for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
        rooms[node] = drawAllowed(offered, weights, barredAt, node, random);
      }
      continue;
    }
    const hasForkRule = book.hasDistinctForks && book.fixed[floor] === NO_ROOM;
    // The links into a floor are in the order of its nodes, so a node meets all its parents and
    // earlier siblings by the last link that reaches it.
    const end = start[floorStart[floor]];
    for (let parent = floorStart[floor - 1]; parent < floorStart[floor]; parent++) {
      const below = rooms[parent];
      for (let link = start[parent]; link < start[parent + 1]; link++) {
        const node = nodes[link];
        if (!book.rooms[below].mayRepeat) barredAt[below] = node;
        for (let fork = start[parent]; hasForkRule && fork < link; fork++) {
          barredAt[rooms[nodes[fork]]] = node;
        }
        if (link + 1 < end && nodes[link + 1] === node) continue;
        rooms[node] = drawAllowed(offered, weights, barredAt, node, random);
      }
    }
  }
  return rooms;
}

/** Draws by weight among the `offered` rooms that are not barred. If all are, gives the first. */
function drawAllowed(
  offered: readonly int[],
  weights: readonly float[],
  barredAt: readonly int[],
  node: int,
  random: Random,
): int {
  if (offered.length === 1) return offered[0];
  let total: float = 0;
  for (let at = 0; at < offered.length; at++) {
    if (barredAt[offered[at]] !== node) total += weights[offered[at]];
  }
  let draw = random.fraction() * total;
  for (let at = 0; at < offered.length; at++) {
    if (barredAt[offered[at]] === node) continue;
    draw -= weights[offered[at]];
    if (draw < 0) return offered[at];
  }
  return offered[0];
}
