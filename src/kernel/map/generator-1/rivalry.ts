/** The rules that set two nodes against each other: `repeat` and `distinctForks`. */
import { indexes } from "../../core/order.ts";
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { Neighbours } from "../link/graph.ts";
import type { Filling } from "../rooms/filling.ts";
import { NO_ROOM } from "../rooms/rulebook.ts";
import { Blame, type Constraint, PROHIBITIVE } from "./constraint.ts";

/** What each review adds to the pressure on a clashing pair, and keeps of every pressure. */
const RISE: float = 8;
const DECAY: float = 0.98;

/** Pairs of nodes that may not hold the same room. A pair that keeps doing so grows costly. */
class Rivalry implements Constraint {
  /** For each room, whether the rule applies to it, and the option that says so. */
  readonly applies: boolean[] = [];
  readonly blames: Blame[] = [];
  private readonly rooms: readonly int[];
  /** Pair `p` is the nodes `ends[2 * p]` and `ends[2 * p + 1]`. */
  private readonly ends: readonly int[];
  /** For each node, where it stands in `ends`. */
  private readonly places: Neighbours;
  /** For each of those places in turn, the node at the pair's other end. */
  private readonly rivals: int[] = [];
  private readonly pressures: float[];

  constructor(rooms: readonly int[], ends: int[]) {
    this.rooms = rooms;
    this.ends = ends;
    const nodeOfPlace = new Neighbours(indexes(ends.length + 1), ends);
    this.places = nodeOfPlace.reversed(rooms.length);
    for (const place of this.places.nodes) {
      this.rivals.push(ends[place % 2 === 0 ? place + 1 : place - 1]);
    }
    this.pressures = floats(ends.length >> 1, 0);
  }

  enterFloor(_floor: int, _isUpward: boolean): void {}

  addCosts(node: int, costs: float[]): void {
    const { start, nodes } = this.places;
    for (let at = start[node]; at < start[node + 1]; at++) {
      const room = this.rooms[this.rivals[at]];
      if (this.applies[room]) costs[room] += PROHIBITIVE + this.pressures[nodes[at] >> 1];
    }
  }

  place(_node: int, _room: int): void {}

  review(): Blame | undefined {
    const { rooms, ends, pressures } = this;
    let clashing = NO_ROOM;
    for (let pair = 0; pair < pressures.length; pair++) {
      pressures[pair] *= DECAY;
      const room = rooms[ends[2 * pair]];
      if (room !== rooms[ends[2 * pair + 1]] || !this.applies[room]) continue;
      pressures[pair] += RISE;
      clashing = room;
    }
    return clashing === NO_ROOM ? undefined : this.blames[clashing];
  }
}

/** `repeat: false`: the two ends of a link are rivals. */
export function repeatRivalry(filling: Filling): Rivalry {
  const { start, nodes } = filling.graph.up;
  const ends: int[] = [];
  for (let node = 0; node < filling.rooms.length; node++) {
    for (let link = start[node]; link < start[node + 1]; link++) {
      ends.push(node);
      ends.push(nodes[link]);
    }
  }
  const rivalry = new Rivalry(filling.rooms, ends);
  for (const room of filling.book.rooms) {
    rivalry.applies.push(!room.mayRepeat);
    rivalry.blames.push(new Blame(room.field("repeat")));
  }
  return rivalry;
}

/** `distinctForks`: off the fixed floors, the nodes that one node leads to are rivals. */
export function forkRivalry(filling: Filling): Rivalry {
  const { book } = filling;
  const { floorStart, up } = filling.graph;
  const ends: int[] = [];
  for (let floor = 1; floor < book.floors; floor++) {
    if (book.fixed[floor] !== NO_ROOM) continue;
    for (let parent = floorStart[floor - 1]; parent < floorStart[floor]; parent++) {
      for (let link = up.start[parent]; link < up.start[parent + 1]; link++) {
        for (let before = up.start[parent]; before < link; before++) {
          ends.push(up.nodes[before]);
          ends.push(up.nodes[link]);
        }
      }
    }
  }
  const rivalry = new Rivalry(filling.rooms, ends);
  const blame = new Blame(["distinctForks"]);
  for (let room = 0; room < book.rooms.length; room++) {
    rivalry.applies.push(true);
    rivalry.blames.push(blame);
  }
  return rivalry;
}
