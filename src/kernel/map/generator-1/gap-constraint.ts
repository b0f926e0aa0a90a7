import { floats, ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Graph, Neighbours } from "../link/graph.ts";
import type { Filling } from "../rooms/filling.ts";
import { gapBeyond } from "../routes/tally.ts";
import { Blame, type Constraint, PROHIBITIVE } from "./constraint.ts";

/** What each review adds to the pressure on a node in a gap, and keeps of every pressure. */
const RISE: float = 1;
const DECAY: float = 0.98;

/**
 * `maxGap`. A room that closes a gap is kept. The nodes of a gap that is too long are drawn to the
 * room gently at first, or they would all take it at once.
 */
export class GapConstraint implements Constraint {
  private readonly blame: Blame;
  private readonly graph: Graph;
  private readonly down: Neighbours;
  private readonly room: int;
  private readonly gap: int;
  private readonly holds: int[];
  /** For each node, the longest run without the room just above it, and just below. */
  private readonly above: int[];
  private readonly below: int[];
  private readonly pressures: float[];

  constructor(filling: Filling, down: Neighbours, room: int, gap: int) {
    this.blame = new Blame(filling.book.rooms[room].field("maxGap"));
    this.graph = filling.graph;
    this.down = down;
    this.room = room;
    this.gap = gap;
    this.holds = filling.mark(room);
    this.above = ints(this.holds.length, 0);
    this.below = ints(this.holds.length, 0);
    this.pressures = floats(this.holds.length, 0);
  }

  enterFloor(floor: int, isUpward: boolean): void {
    const { graph, holds, above, below } = this;
    for (let node = graph.floorStart[floor]; node < graph.floorStart[floor + 1]; node++) {
      if (isUpward) below[node] = gapBeyond(below, this.down, holds, node);
      else above[node] = gapBeyond(above, graph.up, holds, node);
    }
  }

  addCosts(node: int, costs: float[]): void {
    if (!this.isNeeded(node)) return;
    costs[this.room] -= this.pressures[node] + PROHIBITIVE * this.holds[node];
  }

  place(node: int, room: int): void {
    this.holds[node] = room === this.room ? 1 : 0;
  }

  review(): Blame | undefined {
    const { holds, pressures, above, below } = this;
    let isBroken = false;
    for (let node = 0; node < holds.length; node++) {
      below[node] = gapBeyond(below, this.down, holds, node);
    }
    for (let node = holds.length - 1; node >= 0; node--) {
      above[node] = gapBeyond(above, this.graph.up, holds, node);
      pressures[node] *= DECAY;
      if (holds[node] === 1 || !this.isNeeded(node)) continue;
      pressures[node] += RISE;
      isBroken = true;
    }
    return isBroken ? this.blame : undefined;
  }

  /** Whether some gap through `node` is too long unless the room is there. */
  private isNeeded(node: int): boolean {
    return this.below[node] + 1 + this.above[node] > this.gap;
  }
}
