import type { FieldPath } from "../../core/error.ts";
import { zeros } from "../../core/zeros.ts";
import { measureGap } from "../route-dp.ts";
import { roomField } from "../rules.ts";
import { type Constraint, PROHIBITIVE } from "./constraint.ts";
import { type Draft, markRoom } from "./draft.ts";

/** What each review adds to the pressure on a node in a gap, and keeps of every pressure. */
const RISE = 1;
const DECAY = 0.98;

/**
 * `maxGap`. A room that closes a gap is kept. The nodes of a gap that is too long are drawn to the
 * room gently at first, or they would all take it at once.
 */
export class MaxGap implements Constraint {
  private readonly field: FieldPath;
  private readonly draft: Draft;
  private readonly room: number;
  private readonly gap: number;
  private readonly holds: number[];
  /** For each node, the longest run without the room just above it, and just below. */
  private readonly above: number[];
  private readonly below: number[];
  private readonly pressures: Float64Array;

  constructor(draft: Draft, room: number, gap: number) {
    this.field = roomField(draft.rules.rooms[room], "maxGap");
    this.draft = draft;
    this.room = room;
    this.gap = gap;
    this.holds = markRoom(draft, room);
    this.above = zeros(this.holds.length);
    this.below = zeros(this.holds.length);
    this.pressures = new Float64Array(this.holds.length);
  }

  enterFloor(floor: number, isUpward: boolean): void {
    const { graph, down } = this.draft;
    for (let node = graph.floorStart[floor]; node < graph.floorStart[floor + 1]; node++) {
      if (isUpward) measureGap(this.below, down, this.holds, node);
      else measureGap(this.above, graph.up, this.holds, node);
    }
  }

  addCosts(node: number, costs: Float64Array): void {
    if (this.isNeeded(node))
      costs[this.room] -= this.pressures[node] + PROHIBITIVE * this.holds[node];
  }

  place(node: number, room: number): void {
    this.holds[node] = room === this.room ? 1 : 0;
  }

  review(): FieldPath | undefined {
    const { holds, pressures, draft } = this;
    let broken: FieldPath | undefined;
    for (let node = 0; node < holds.length; node++) measureGap(this.below, draft.down, holds, node);
    for (let node = holds.length - 1; node >= 0; node--) {
      measureGap(this.above, draft.graph.up, holds, node);
      pressures[node] *= DECAY;
      if (holds[node] === 1 || !this.isNeeded(node)) continue;
      pressures[node] += RISE;
      broken = this.field;
    }
    return broken;
  }

  /** Whether some gap through `node` is too long unless the room is there. */
  private isNeeded(node: number): boolean {
    return this.below[node] + 1 + this.above[node] > this.gap;
  }
}
