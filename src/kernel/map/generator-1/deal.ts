/** The first filling of a map: rooms by weight, in reading order, avoiding what neighbours forbid. */
import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { type Graph, intsBeforeBoss } from "../link/graph.ts";
import { NO_ROOM, type Room, type Rulebook } from "../rooms/rulebook.ts";

/** Each node's room. */
export function dealRooms(book: Rulebook, graph: Graph, random: Random): int[] {
  const { floorStart } = graph;
  const { start, nodes } = graph.up;
  const rooms = intsBeforeBoss(graph.columns.length);
  const tickets: Ticket[] = [];
  for (const room of book.rooms) tickets.push(new Ticket(tickets.length, room));
  for (let floor = 0; floor < book.floors; floor++) {
    const offered = chain(tickets, book.choices[floor]);
    const first = floorStart[floor];
    if (floor === 0 || offered.next === undefined) {
      const end = floorStart[floor + 1];
      for (let node = first; node < end; node++) rooms[node] = drawAllowed(offered, node, random);
      continue;
    }
    const hasForkRule = book.hasDistinctForks && book.fixed[floor] === NO_ROOM;
    // The links into a floor are in the order of its nodes, so a node meets all its parents and
    // earlier siblings by the last link that reaches it.
    const lastLink = start[first] - 1;
    let link = start[floorStart[floor - 1]];
    for (let parent = floorStart[floor - 1]; parent < first; parent++) {
      const below = tickets[rooms[parent]];
      const eldest = nodes[link];
      const end = start[parent + 1];
      for (let node = eldest; link < end; node++) {
        if (!below.mayRepeat) below.barredAt = node;
        for (let sibling = eldest; hasForkRule && sibling < node; sibling++) {
          tickets[rooms[sibling]].barredAt = node;
        }
        link++;
        if (link > lastLink || nodes[link] !== node)
          rooms[node] = drawAllowed(offered, node, random);
      }
    }
  }
  return rooms;
}

/** A room's part in the draws. */
class Ticket {
  readonly room: int;
  readonly weight: float;
  readonly mayRepeat: boolean;
  /** The latest node at which a neighbour has barred it. */
  barredAt: int = -1;
  /** The next that the floor in hand offers. Following these is quicker than indexing lists. */
  next: Ticket | undefined = undefined;

  constructor(index: int, room: Room) {
    this.room = index;
    this.weight = room.weight;
    this.mayRepeat = room.mayRepeat;
  }
}

/** Links up the tickets of the `offered` rooms, and returns the first. */
function chain(tickets: readonly Ticket[], offered: readonly int[]): Ticket {
  let next: Ticket | undefined;
  for (let at = offered.length - 1; at >= 0; at--) {
    const ticket = tickets[offered[at]];
    ticket.next = next;
    next = ticket;
  }
  return tickets[offered[0]];
}

/** Draws by weight among the `offered` rooms that are not barred. If all are, gives the first. */
function drawAllowed(offered: Ticket, node: int, random: Random): int {
  if (offered.next === undefined) return offered.room;
  let total: float = 0;
  for (let each: Ticket | undefined = offered; each !== undefined; each = each.next) {
    if (each.barredAt !== node) total += each.weight;
  }
  let draw = random.fraction() * total;
  for (let each: Ticket | undefined = offered; each !== undefined; each = each.next) {
    if (each.barredAt === node) continue;
    draw -= each.weight;
    if (draw < 0) return each.room;
  }
  return offered.room;
}
