import type { Problem } from "../../core/refusal.ts";
import type { Filling } from "./filling.ts";
import type { RoomRule } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";
import { DistinctForks } from "./rules/distinct-forks.ts";
import { MaxGap } from "./rules/max-gap.ts";
import { PerRoute } from "./rules/per-route.ts";
import { Placement } from "./rules/placement.ts";
import { NoRepeat } from "./rules/repeat.ts";
import { Total } from "./rules/total.ts";

/** Every rule in the book. The generators and `checkMap` all judge by this one list. */
export function listRoomRules(book: Rulebook): RoomRule[] {
  const rules: RoomRule[] = [new Placement(), new NoRepeat()];
  if (book.hasDistinctForks) rules.push(new DistinctForks());
  for (let room = 0; room < book.rooms.length; room++) {
    const { total, perRoute, maxGap } = book.rooms[room];
    if (total !== undefined) rules.push(new Total(room, total));
    if (perRoute !== undefined) rules.push(new PerRoute(room, perRoute));
    if (maxGap !== undefined) rules.push(new MaxGap(room, maxGap));
  }
  return rules;
}

export function keepsRules(rules: readonly RoomRule[], filling: Filling): boolean {
  const problems: Problem[] = [];
  for (const rule of rules) {
    rule.check(filling, problems);
    if (problems.length > 0) return false;
  }
  return true;
}
