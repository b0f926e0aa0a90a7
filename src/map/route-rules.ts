/** The rules that speak of every route: `perRoute` and `maxGap`. */
import type { FieldPath } from "../core/error.ts";
import { type Constraint, excess } from "./constraint.ts";
import type { Draft } from "./deal.ts";
import { type Neighbours, zeros } from "./graph.ts";
import { emptyTally, measureGap, type Tally, tallyAbove, tallyNode } from "./route-dp.ts";
import { roomField } from "./rules.ts";
import type { Bounds } from "./types.ts";

export class PerRoute implements Constraint {
  readonly field: FieldPath;
  private readonly room: number;
  private readonly min: number;
  private readonly max: number;
  private readonly floors: number;
  private readonly up: Neighbours;
  private readonly down: Neighbours;
  /** 1 where the room is, and otherwise 0. */
  private readonly holds: number[];
  private readonly above: Tally;
  private readonly below: Tally;

  constructor(draft: Draft, room: number, bounds: Bounds) {
    this.field = roomField(draft.rules.rooms[room], "perRoute");
    this.room = room;
    this.min = bounds[0];
    this.max = Math.min(bounds[1], draft.choices.length);
    this.floors = draft.choices.length;
    this.up = draft.graph.up;
    this.down = draft.down;
    this.holds = draft.rooms.map((held) => (held === room ? 1 : 0));
    this.above = tallyAbove(this.up, this.holds);
    this.below = emptyTally(this.holds.length);
  }

  visit(node: number, isUpward: boolean): number {
    if (isUpward) tallyNode(this.below, this.down, this.holds, node);
    else tallyNode(this.above, this.up, this.holds, node);
    return this.excessWith(node, this.holds[node]) / this.floors;
  }

  addCosts(node: number, costs: number[]): void {
    costs[this.room] += this.excessWith(node, 1) - this.excessWith(node, 0);
  }

  place(node: number, room: number): void {
    this.holds[node] = room === this.room ? 1 : 0;
  }

  /** How far the poorest and the richest route through `node` miss, if it counts for `own`. */
  private excessWith(node: number, own: number): number {
    const least = this.below.least[node] + own + this.above.least[node];
    const most = this.below.most[node] + own + this.above.most[node];
    return excess(least, most, this.min, this.max);
  }
}

export class MaxGap implements Constraint {
  readonly field: FieldPath;
  private readonly room: number;
  private readonly gap: number;
  private readonly up: Neighbours;
  private readonly down: Neighbours;
  /** 1 where the room is, and otherwise 0. */
  private readonly holds: number[];
  private readonly above: number[];
  private readonly below: number[];

  constructor(draft: Draft, room: number, gap: number) {
    this.field = roomField(draft.rules.rooms[room], "maxGap");
    this.room = room;
    this.gap = Math.min(gap, draft.choices.length);
    this.up = draft.graph.up;
    this.down = draft.down;
    this.holds = draft.rooms.map((held) => (held === room ? 1 : 0));
    this.above = zeros(this.holds.length);
    this.below = zeros(this.holds.length);
    for (let node = this.holds.length - 1; node >= 0; node--) this.visit(node, false);
  }

  visit(node: number, isUpward: boolean): number {
    if (isUpward) measureGap(this.below, this.down, this.holds, node);
    else measureGap(this.above, this.up, this.holds, node);
    return this.holds[node] === 0 && this.isNeeded(node) ? 1 / (this.gap + 1) : 0;
  }

  addCosts(node: number, costs: number[]): void {
    if (this.isNeeded(node)) costs[this.room]--;
  }

  place(node: number, room: number): void {
    this.holds[node] = room === this.room ? 1 : 0;
  }

  /** Whether some gap through `node` is too long unless the room is there. */
  private isNeeded(node: number): boolean {
    return this.below[node] + 1 + this.above[node] > this.gap;
  }
}
