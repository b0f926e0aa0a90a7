/** The rules that need no routes: `repeat`, `distinctForks` and `total`. */
import type { FieldPath } from "../core/error.ts";
import { type Constraint, excess } from "./constraint.ts";
import type { Draft } from "./deal.ts";
import type { Neighbours } from "./graph.ts";
import { FREE, roomField } from "./rules.ts";
import type { Bounds } from "./types.ts";

/** Two nodes that may not hold the same room, of which one has to change. */
const ONE_OF_TWO = 1 / 2;

/** A rule by which a node's room must differ from those of its rivals. */
class Rivalry implements Constraint {
  readonly field: FieldPath;
  private readonly rooms: readonly number[];
  private readonly rivals: Neighbours;
  /** The one room that the rule is about, or `FREE` for all. */
  private readonly only: number;

  constructor(field: FieldPath, rooms: readonly number[], rivals: Neighbours, only: number) {
    this.field = field;
    this.rooms = rooms;
    this.rivals = rivals;
    this.only = only;
  }

  visit(node: number): number {
    const { rooms, only } = this;
    if (only !== FREE && rooms[node] !== only) return 0;
    const { start, nodes } = this.rivals;
    for (let at = start[node]; at < start[node + 1]; at++) {
      if (rooms[nodes[at]] === rooms[node]) return ONE_OF_TWO;
    }
    return 0;
  }

  addCosts(node: number, costs: number[]): void {
    const { start, nodes } = this.rivals;
    for (let at = start[node]; at < start[node + 1]; at++) {
      const room = this.rooms[nodes[at]];
      if (this.only === FREE || room === this.only) costs[room]++;
    }
  }

  /** The rule reads the draft's own rooms, so there is nothing to note. */
  place(): void {}
}

/** `repeat: false`, for each room that has it: a node's rivals are at the other ends of its links. */
export function noRepeats({ graph, down, rules, rooms }: Draft): Constraint[] {
  const linked: Neighbours = { start: [0], nodes: [] };
  for (let node = 0; node < rooms.length; node++) {
    for (const { start, nodes } of [down, graph.up]) {
      for (let link = start[node]; link < start[node + 1]; link++) linked.nodes.push(nodes[link]);
    }
    linked.start.push(linked.nodes.length);
  }
  const constraints: Constraint[] = [];
  rules.rooms.forEach((room, index) => {
    if (!room.repeat)
      constraints.push(new Rivalry(roomField(room, "repeat"), rooms, linked, index));
  });
  return constraints;
}

/** `distinctForks`: off the fixed floors, a node's rivals are the others that its parents lead to. */
export function distinctForks({
  graph: { floorStart, up },
  down,
  rules,
  rooms,
}: Draft): Constraint {
  const siblings: Neighbours = { start: [0], nodes: [] };
  rules.fixed.forEach((fixedRoom, floor) => {
    for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
      for (let link = down.start[node]; fixedRoom === FREE && link < down.start[node + 1]; link++) {
        const parent = down.nodes[link];
        for (let fork = up.start[parent]; fork < up.start[parent + 1]; fork++) {
          if (up.nodes[fork] !== node) siblings.nodes.push(up.nodes[fork]);
        }
      }
      siblings.start.push(siblings.nodes.length);
    }
  });
  return new Rivalry(["distinctForks"], rooms, siblings, FREE);
}

export class Total implements Constraint {
  readonly field: FieldPath;
  private readonly room: number;
  private readonly min: number;
  private readonly max: number;
  /** 1 where the room is, and otherwise 0. */
  private readonly holds: number[];
  private count: number;

  constructor(draft: Draft, room: number, bounds: Bounds) {
    this.field = roomField(draft.rules.rooms[room], "total");
    this.room = room;
    this.min = bounds[0];
    this.max = Math.min(bounds[1], draft.rooms.length);
    this.holds = draft.rooms.map((held) => (held === room ? 1 : 0));
    this.count = this.holds.reduce((sum, held) => sum + held, 0);
  }

  visit(): number {
    return excess(this.count, this.count, this.min, this.max) / this.holds.length;
  }

  addCosts(node: number, costs: number[]): void {
    const others = this.count - this.holds[node];
    if (others < this.min) costs[this.room]--;
    else if (others >= this.max) costs[this.room]++;
  }

  place(node: number, room: number): void {
    this.count -= this.holds[node];
    this.holds[node] = room === this.room ? 1 : 0;
    this.count += this.holds[node];
  }
}
