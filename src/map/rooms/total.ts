import type { FieldPath } from "../../core/error.ts";
import type { Random } from "../../core/random.ts";
import { roomField } from "../rules.ts";
import type { Bounds } from "../types.ts";
import { type Constraint, PROHIBITIVE } from "./constraint.ts";
import { type Draft, markRoom } from "./draft.ts";

/** What a review adds to the pressure while the count is wrong, and keeps of it. */
const RISE = 4;
const DECAY = 0.95;

/**
 * `total`. If every node were urged to mend the count, those that a sweep meets first would do it
 * all, and the room would gather at one end of the map. So each is urged only by chance.
 */
export class Total implements Constraint {
  private readonly field: FieldPath;
  private readonly room: number;
  private readonly bounds: Bounds;
  private readonly random: Random;
  private readonly holds: number[];
  private count: number;
  /** The share of the nodes that could mend the count which should do so. */
  private share: number;
  private pressure: number;

  constructor(draft: Draft, room: number, bounds: Bounds, random: Random) {
    this.field = roomField(draft.rules.rooms[room], "total");
    this.room = room;
    this.bounds = bounds;
    this.random = random;
    this.holds = markRoom(draft, room);
    this.count = this.holds.reduce((sum, held) => sum + held, 0);
    this.share = 0;
    this.pressure = 0;
  }

  enterFloor(): void {}

  addCosts(node: number, costs: Float64Array): void {
    const held = this.holds[node];
    const others = this.count - held;
    if (others >= this.bounds[0] && others < this.bounds[1]) return;
    const wanted = others < this.bounds[0] ? 1 : 0;
    const isHeldAsIs = held !== wanted && !this.random.chance(this.share);
    const cost = PROHIBITIVE + (isHeldAsIs ? 0 : this.pressure);
    costs[this.room] += (isHeldAsIs ? held : wanted) === 1 ? -cost : cost;
  }

  place(node: number, room: number): void {
    this.count -= this.holds[node];
    this.holds[node] = room === this.room ? 1 : 0;
    this.count += this.holds[node];
  }

  review(): FieldPath | undefined {
    const { count, bounds } = this;
    this.pressure *= DECAY;
    if (count >= bounds[0] && count <= bounds[1]) return undefined;
    const fair =
      count > bounds[1]
        ? (count - bounds[1]) / count
        : (bounds[0] - count) / (this.holds.length - count + 1);
    // Some nodes cannot mend it, so more are asked each time that it stays broken.
    this.share = fair * (1 + this.pressure / RISE);
    this.pressure += RISE;
    return this.field;
  }
}
