/** Local repair: nodes at which a rule is broken take the room that breaks least, until none is. */
import type { Random } from "../core/random.ts";
import type { Constraint } from "./constraint.ts";
import { type Draft, pickCheapest } from "./deal.ts";
import { zeros } from "./graph.ts";
import { distinctForks, noRepeats, Total } from "./node-rules.ts";
import { MaxGap, PerRoute } from "./route-rules.ts";

export const T = { noise: 0.02, gain: 1, cap: 0.5, sweeps: 0, first: 200, attempts: 0 };

export class Repair {
  readonly constraints: Constraint[];
  /** For each constraint, in how many sweeps it was found broken. */
  readonly failures: number[];
  private readonly draft: Draft;
  private readonly random: Random;
  private readonly costs: number[];
  private readonly lastFailure: number[];

  constructor(draft: Draft, random: Random) {
    this.draft = draft;
    this.random = random;
    this.constraints = listConstraints(draft);
    this.failures = zeros(this.constraints.length);
    this.lastFailure = zeros(this.constraints.length);
    this.costs = zeros(draft.rules.rooms.length);
  }

  run(sweeps: number): boolean {
    for (let sweep = 1; sweep <= sweeps; sweep++) if (this.sweep(sweep)) return true;
    return false;
  }

  private sweep(sweep: number): boolean {
    T.sweeps++;
    const { constraints, random, failures, lastFailure } = this;
    const { choices, graph } = this.draft;
    const isUpward = sweep % 2 === 1;
    let isClean = true;
    for (let step = 0; step < choices.length; step++) {
      const floor = isUpward ? step : choices.length - 1 - step;
      const offered = choices[floor];
      for (let node = graph.floorStart[floor]; node < graph.floorStart[floor + 1]; node++) {
        let share = 0;
        for (let at = 0; at < constraints.length; at++) {
          const own = constraints[at].visit(node, isUpward);
          if (own === 0) continue;
          share += own;
          if (lastFailure[at] !== sweep) failures[at]++;
          lastFailure[at] = sweep;
        }
        if (share === 0) continue;
        isClean = false;
        if (offered.length > 1 && random.chance(Math.min(T.cap, share * sweep * T.gain)))
          this.redraw(node, offered);
      }
    }
    return isClean;
  }

  private redraw(node: number, offered: readonly number[]): void {
    const { constraints, costs, random, draft } = this;
    let room: number;
    if (random.chance(T.noise)) room = offered[random.below(offered.length)];
    else {
      for (let at = 0; at < offered.length; at++) costs[offered[at]] = 0;
      for (let at = 0; at < constraints.length; at++) constraints[at].addCosts(node, costs);
      room = pickCheapest(offered, costs, draft.rules, random);
    }
    if (room === draft.rooms[node]) return;
    draft.rooms[node] = room;
    for (let at = 0; at < constraints.length; at++) constraints[at].place(node, room);
  }
}

function listConstraints(draft: Draft): Constraint[] {
  const constraints: Constraint[] = [];
  draft.rules.rooms.forEach(({ total, perRoute, maxGap }, room) => {
    if (perRoute) constraints.push(new PerRoute(draft, room, perRoute));
    if (maxGap !== undefined) constraints.push(new MaxGap(draft, room, maxGap));
    if (total) constraints.push(new Total(draft, room, total));
  });
  if (draft.rules.distinctForks) constraints.push(distinctForks(draft));
  return constraints.concat(noRepeats(draft));
}
