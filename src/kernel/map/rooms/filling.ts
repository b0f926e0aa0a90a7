import { indexes } from "../../core/order.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Bounds } from "../bounds.ts";
import { Graph, linksOf, type Neighbours } from "../graph.ts";
import { listFloorStarts, type MapNode } from "../records.ts";
import type { Rulebook } from "./rulebook.ts";

export const NO_NODE: int = -1;

/** A map's links and rooms, as the rules judge them, whether it was generated or made by hand. */
export class Filling {
  readonly book: Rulebook;
  readonly graph: Graph;
  /** Each node's room, as an index into `names`. */
  readonly rooms: int[];
  /** Those of the book, and after them any others that the map holds, such as the boss. */
  readonly names: readonly string[];
  /** The links that lie on routes, and the nodes at which routes begin. A dead end is on none. */
  onward: Neighbours;
  starts: readonly int[];

  constructor(book: Rulebook, nodes: readonly MapNode[]) {
    const names = book.names.slice();
    const rooms = ints(nodes.length, 0);
    const columns = ints(nodes.length, 0);
    for (let id = 0; id < nodes.length; id++) {
      const { room, column } = nodes[id];
      let index = 0;
      while (index < names.length && names[index] !== room) index++;
      if (index === names.length) names.push(room);
      rooms[id] = index;
      columns[id] = column;
    }
    const graph = new Graph(listFloorStarts(nodes, book.floors), columns, linksOf(nodes));
    this.book = book;
    this.graph = graph;
    this.rooms = rooms;
    this.names = names;
    this.onward = graph.up;
    this.starts = indexes(graph.floorStart[1]);
  }

  /** For each node, 1 if it holds `room`, and otherwise 0. */
  mark(room: int): int[] {
    const { rooms } = this;
    const holds = ints(rooms.length, 0);
    for (let node = 0; node < rooms.length; node++) {
      if (rooms[node] === room) holds[node] = 1;
    }
    return holds;
  }

  countOn(span: Bounds, room: int): int {
    const { floorStart } = this.graph;
    let count = 0;
    for (let node = floorStart[span.least]; node < floorStart[span.most + 1]; node++) {
      if (this.rooms[node] === room) count++;
    }
    return count;
  }

  /** For each node marked 1, the highest marked node from which links lead to it; else `NO_NODE`. */
  listEarlier(marks: readonly int[]): int[] {
    const { start, nodes } = this.graph.up;
    const earlier = ints(marks.length, NO_NODE);
    for (let node = 0; node < marks.length; node++) {
      const latest = marks[node] === 1 ? node : earlier[node];
      for (let link = start[node]; link < start[node + 1]; link++) {
        earlier[nodes[link]] = Math.max(earlier[nodes[link]], latest);
      }
      if (marks[node] === 0) earlier[node] = NO_NODE;
    }
    return earlier;
  }
}
