import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Bounds } from "../options/forms.ts";
import type { Filling } from "../rooms/filling.ts";
import { Blame, type Constraint, PROHIBITIVE } from "./constraint.ts";

/** What a review adds to the pressure while the count is wrong, and keeps of it. */
const RISE: float = 4;
const DECAY: float = 0.95;

/**
 * `total`. If every node were urged to mend the count, those that a sweep meets first would do it
 * all, and the room would gather at one end of the map. So each is urged only by chance.
 */
export class TotalConstraint implements Constraint {
  private readonly blame: Blame;
  private readonly room: int;
  private readonly bounds: Bounds;
  private readonly random: Random;
  private readonly holds: int[];
  private count: int;
  /** The share of the nodes that could mend the count which should do so. */
  private share: float = 0;
  private pressure: float = 0;

  constructor(filling: Filling, room: int, bounds: Bounds, random: Random) {
    this.blame = new Blame(filling.book.rooms[room].field("total"));
    this.room = room;
    this.bounds = bounds;
    this.random = random;
    this.holds = filling.mark(room);
    this.count = filling.countOf(room);
  }

  enterFloor(_floor: int, _isUpward: boolean): void {}

  addCosts(node: int, costs: float[]): void {
    const { least, most } = this.bounds;
    const held = this.holds[node];
    const others = this.count - held;
    if (others >= least && others < most) return;
    const wanted = others < least ? 1 : 0;
    const isHeldAsIs = held !== wanted && !this.random.chance(this.share);
    const cost = isHeldAsIs ? PROHIBITIVE : PROHIBITIVE + this.pressure;
    costs[this.room] += (isHeldAsIs ? held : wanted) === 1 ? -cost : cost;
  }

  place(node: int, room: int): void {
    this.count -= this.holds[node];
    this.holds[node] = room === this.room ? 1 : 0;
    this.count += this.holds[node];
  }

  review(): Blame | undefined {
    const { count, bounds } = this;
    this.pressure *= DECAY;
    if (bounds.holds(count)) return undefined;
    const fair =
      count > bounds.most
        ? (count - bounds.most) / count
        : (bounds.least - count) / (this.holds.length - count + 1);
    // Some nodes cannot mend it, so more are asked each time that it stays broken.
    this.share = fair * (1 + this.pressure / RISE);
    this.pressure += RISE;
    return this.blame;
  }
}
