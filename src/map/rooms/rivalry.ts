/** The rules that set two nodes against each other: `repeat` and `distinctForks`. */
import type { FieldPath } from "../../core/error.ts";
import { type Neighbours, reverse } from "../graph.ts";
import { FREE, roomField } from "../rules.ts";
import { type Constraint, PROHIBITIVE } from "./constraint.ts";
import type { Draft } from "./draft.ts";

/** What each review adds to the pressure on a clashing pair, and keeps of every pressure. */
const RISE = 8;
const DECAY = 0.98;

/** Pairs of nodes that may not hold the same room. A pair that keeps doing so grows costly. */
class Rivalry implements Constraint {
  private readonly rooms: readonly number[];
  /** For each room, the option that bars it from both nodes of a pair, if one does. */
  private readonly fields: readonly (FieldPath | undefined)[];
  /** Pair `p` is the nodes `ends[2 * p]` and `ends[2 * p + 1]`. */
  private readonly ends: readonly number[];
  /** For each node, where it stands in `ends`. */
  private readonly places: Neighbours;
  private readonly pressures: Float64Array;

  constructor(draft: Draft, ends: number[], fields: readonly (FieldPath | undefined)[]) {
    this.rooms = draft.rooms;
    this.fields = fields;
    this.ends = ends;
    const start = ends.map((_, at) => at).concat(ends.length);
    this.places = reverse({ start, nodes: ends }, draft.rooms.length);
    this.pressures = new Float64Array(ends.length / 2);
  }

  enterFloor(): void {}

  addCosts(node: number, costs: Float64Array): void {
    const { start, nodes: places } = this.places;
    for (let at = start[node]; at < start[node + 1]; at++) {
      const room = this.rooms[this.ends[places[at] ^ 1]];
      if (this.fields[room] !== undefined)
        costs[room] += PROHIBITIVE + this.pressures[places[at] >> 1];
    }
  }

  place(): void {}

  review(): FieldPath | undefined {
    const { rooms, fields, ends, pressures } = this;
    let broken: FieldPath | undefined;
    for (let pair = 0; pair < pressures.length; pair++) {
      pressures[pair] *= DECAY;
      const room = rooms[ends[2 * pair]];
      if (room !== rooms[ends[2 * pair + 1]] || fields[room] === undefined) continue;
      pressures[pair] += RISE;
      broken = fields[room];
    }
    return broken;
  }
}

/** `repeat: false`: the two ends of a link are rivals. */
export function noRepeats(draft: Draft): Constraint {
  const { start, nodes } = draft.graph.up;
  const ends: number[] = [];
  for (let node = 0; node < draft.rooms.length; node++) {
    for (let link = start[node]; link < start[node + 1]; link++) ends.push(node, nodes[link]);
  }
  const { rooms } = draft.rules;
  const fields = rooms.map((room) => (room.repeat ? undefined : roomField(room, "repeat")));
  return new Rivalry(draft, ends, fields);
}

/** `distinctForks`: off the fixed floors, the nodes that one node leads to are rivals. */
export function distinctForks(draft: Draft): Constraint {
  const { floorStart, up } = draft.graph;
  const { fixed, rooms } = draft.rules;
  const ends: number[] = [];
  for (let floor = 1; floor < fixed.length; floor++) {
    if (fixed[floor] !== FREE) continue;
    for (let parent = floorStart[floor - 1]; parent < floorStart[floor]; parent++) {
      for (let link = up.start[parent]; link < up.start[parent + 1]; link++) {
        for (let before = up.start[parent]; before < link; before++) {
          ends.push(up.nodes[before], up.nodes[link]);
        }
      }
    }
  }
  const field = ["distinctForks"];
  const fields = rooms.map(() => field);
  return new Rivalry(draft, ends, fields);
}
