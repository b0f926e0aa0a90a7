import type { Problem, Refusal } from "../../core/refusal.ts";
import { MOST_INT } from "../../prelude/numbers.ts";
import type { Filling } from "./filling.ts";
import type { RoomRule } from "./rule.ts";
import { NO_ROOM, type Rulebook } from "./rulebook.ts";
import { After, readAfter } from "./rules/after.ts";
import { DistinctForks } from "./rules/distinct-forks.ts";
import { MaxGap } from "./rules/max-gap.ts";
import { NotAfter, readNotAfter } from "./rules/not-after.ts";
import { PerFloor, readPerFloor } from "./rules/per-floor.ts";
import { PerRoute } from "./rules/per-route.ts";
import { PerRouteIn, readPerRouteIn } from "./rules/per-route-in.ts";
import { Placement } from "./rules/placement.ts";
import { NoRepeat } from "./rules/repeat.ts";
import { readSomeRoute, SomeRoute } from "./rules/some-route.ts";
import { Total } from "./rules/total.ts";
import { readVariants } from "./rules/variants.ts";

/** Reads into the book the rules that name floors or other rooms. */
export function readRoomRules(book: Rulebook): Refusal | undefined {
  const { floors, boss } = book;
  for (const room of book.rooms) {
    readSomeRoute(room);
    const refusal =
      readPerFloor(room) ??
      readPerRouteIn(room, floors) ??
      readNotAfter(book, room) ??
      readAfter(book, room) ??
      readVariants(room, floors);
    if (refusal !== undefined) return refusal;
  }
  return boss === undefined ? undefined : readVariants(boss, floors);
}

/**
 * Every rule in the book. The search and `checkMap` both judge by this one list.
 *
 * Guides run in its order, on which some rely: `total` and then `perRoute` set the headroom that
 * `perRouteIn` reads, and `after` comes last, to see what the others have lifted.
 */
export function listRoomRules(book: Rulebook): RoomRule[] {
  const rules: RoomRule[] = [new Placement()];
  if (book.hasDistinctForks) rules.push(new DistinctForks());
  for (let index = 0; index < book.rooms.length; index++) {
    const room = book.rooms[index];
    const { total, perRoute, maxGap, perFloor } = room;
    if (!room.mayRepeat) rules.push(new NoRepeat(index));
    if (total !== undefined) rules.push(new Total(index, total));
    if (perRoute !== undefined) rules.push(new PerRoute(index, perRoute));
    if (maxGap !== undefined) rules.push(new MaxGap(index, maxGap));
    if (perFloor !== undefined) rules.push(new PerFloor(index, perFloor));
    for (const count of room.perRouteIn) rules.push(new PerRouteIn(index, count));
    if (room.safeRoute !== MOST_INT || room.greedyRoute > 0) rules.push(new SomeRoute(index));
    if (room.notAfter.length > 0) rules.push(new NotAfter(index));
    if (room.after !== NO_ROOM) rules.push(new After(index));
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
