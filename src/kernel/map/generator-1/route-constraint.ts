import type { float, int } from "../../prelude/numbers.ts";
import type { Neighbours } from "../link/graph.ts";
import type { Bounds } from "../options/forms.ts";
import type { Filling } from "../rooms/filling.ts";
import { RouteTally } from "../routes/tally.ts";
import { Blame, type Constraint } from "./constraint.ts";
import { RouteCrowd } from "./route-crowd.ts";

/** What one more of the room does to a route's mass, in the crowds of the poor and of the rich. */
const POOR_FACTOR: float = 0.06;
const RICH_FACTOR: float = 4;

/** `perRoute`. The exact counts say whether a bound is broken, and a crowd says where to mend it. */
export class RouteConstraint implements Constraint {
  private readonly blame: Blame;
  private readonly room: int;
  private readonly bounds: Bounds;
  private readonly holds: int[];
  private readonly tally: RouteTally;
  private readonly poor: RouteCrowd;
  private readonly rich: RouteCrowd;

  constructor(filling: Filling, down: Neighbours, room: int, bounds: Bounds) {
    this.blame = new Blame(filling.book.rooms[room].field("perRoute"));
    this.room = room;
    this.bounds = bounds;
    this.holds = filling.mark(room);
    this.tally = new RouteTally(filling.onward, filling.starts);
    this.poor = new RouteCrowd(filling.graph, down, this.holds, POOR_FACTOR);
    this.rich = new RouteCrowd(filling.graph, down, this.holds, RICH_FACTOR);
  }

  enterFloor(floor: int, isUpward: boolean): void {
    if (this.poor.isAwake) this.poor.enterFloor(floor, isUpward);
    if (this.rich.isAwake) this.rich.enterFloor(floor, isUpward);
  }

  addCosts(node: int, costs: float[]): void {
    if (this.poor.isAwake) costs[this.room] += this.poor.costAt(node);
    if (this.rich.isAwake) costs[this.room] += this.rich.costAt(node);
  }

  place(node: int, room: int): void {
    const change = (room === this.room ? 1 : 0) - this.holds[node];
    if (change === 0) return;
    this.holds[node] += change;
    if (this.poor.isAwake) this.poor.shift(node, change);
    if (this.rich.isAwake) this.rich.shift(node, change);
  }

  review(): Blame | undefined {
    const counts = this.tally.count(this.holds);
    const isPoor = counts.least < this.bounds.least;
    const isRich = counts.most > this.bounds.most;
    this.poor.press(isPoor);
    this.rich.press(isRich);
    return isPoor || isRich ? this.blame : undefined;
  }
}
