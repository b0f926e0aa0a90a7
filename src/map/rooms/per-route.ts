import type { FieldPath } from "../../core/error.ts";
import { countOnRoutes, type Tally, tallyAbove } from "../route-dp.ts";
import { roomField } from "../rules.ts";
import type { Bounds } from "../types.ts";
import type { Constraint } from "./constraint.ts";
import { type Draft, markRoom } from "./draft.ts";
import { RouteCrowd } from "./route-crowd.ts";

/** What one more of the room does to a route's mass, in the crowds of the poor and of the rich. */
const POOR_FACTOR = 0.06;
const RICH_FACTOR = 4;
/** A review multiplies a bound's pressure by one of these, as it is broken or kept. */
const RISE = 1.2;
const DECAY = 0.9;
const LEAST_PRESSURE = 4;
const MOST_PRESSURE = 200;

/** One end of the bounds. */
interface Side {
  factor: number;
  /** Made when the bound is first broken, so that one which never binds leaves the odds alone. */
  crowd: RouteCrowd | undefined;
  pressure: number;
}

/** `perRoute`. The exact counts say whether a bound is broken, and a crowd says where to mend it. */
export class PerRoute implements Constraint {
  private readonly field: FieldPath;
  private readonly draft: Draft;
  private readonly room: number;
  private readonly bounds: Bounds;
  private readonly holds: number[];
  private readonly starts: number[];
  private readonly poor: Side;
  private readonly rich: Side;
  private tally: Tally | undefined;

  constructor(draft: Draft, room: number, bounds: Bounds) {
    this.field = roomField(draft.rules.rooms[room], "perRoute");
    this.draft = draft;
    this.room = room;
    this.bounds = bounds;
    this.holds = markRoom(draft, room);
    this.starts = draft.rooms.slice(0, draft.graph.floorStart[1]).map((_, node) => node);
    this.poor = { factor: POOR_FACTOR, crowd: undefined, pressure: 0 };
    this.rich = { factor: RICH_FACTOR, crowd: undefined, pressure: 0 };
    this.tally = undefined;
  }

  enterFloor(floor: number, isUpward: boolean): void {
    this.poor.crowd?.enterFloor(floor, isUpward);
    this.rich.crowd?.enterFloor(floor, isUpward);
  }

  addCosts(node: number, costs: Float64Array): void {
    const { poor, rich } = this;
    if (poor.crowd) costs[this.room] += poor.pressure * poor.crowd.growth(node);
    if (rich.crowd) costs[this.room] += rich.pressure * rich.crowd.growth(node);
  }

  place(node: number, room: number): void {
    const change = (room === this.room ? 1 : 0) - this.holds[node];
    if (change === 0) return;
    this.holds[node] += change;
    this.poor.crowd?.shift(node, change);
    this.rich.crowd?.shift(node, change);
  }

  review(): FieldPath | undefined {
    this.tally = tallyAbove(this.draft.graph.up, this.holds, this.tally);
    const counts = countOnRoutes(this.tally, this.holds, this.starts);
    const isPoor = counts[0] < this.bounds[0];
    const isRich = counts[1] > this.bounds[1];
    this.press(this.poor, isPoor);
    this.press(this.rich, isRich);
    return isPoor || isRich ? this.field : undefined;
  }

  private press(side: Side, isBroken: boolean): void {
    if (isBroken) side.crowd ??= new RouteCrowd(this.draft, this.holds, side.factor);
    side.pressure = Math.max(
      LEAST_PRESSURE,
      Math.min(MOST_PRESSURE, side.pressure * (isBroken ? RISE : DECAY)),
    );
  }
}
