/** `maxGap`: no route has more than so many nodes in a row without the room. */
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, nullable, optional, UNBOUNDED, whole } from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import type { int } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds } from "../../options/forms.ts";
import { gapBeyond } from "../../routes/tally.ts";
import type { Filling } from "../filling.ts";
import type { RoomFloors } from "../needs.ts";
import { clash, type RoomRule } from "../rule.ts";
import { confiningFields } from "./placement.ts";

export const MAX_GAP_OPTION: Entry = optional(
  "maxGap",
  nullable(whole(0, UNBOUNDED)),
  "no route has more than this many nodes in a row without the room",
);

export class MaxGap implements RoomRule {
  private readonly room: int;
  private readonly gap: int;

  constructor(room: int, gap: int) {
    this.room = room;
    this.gap = gap;
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, graph } = filling;
    const breaks = filling.mark(this.room);
    // The boss is part of no gap.
    for (let node = graph.floorStart[book.floors]; node < breaks.length; node++) breaks[node] = 1;
    const gaps = ints(breaks.length, 0);
    let longest = 0;
    let from = 0;
    for (let node = breaks.length - 1; node >= 0; node--) {
      gaps[node] = gapBeyond(gaps, filling.onward, breaks, node);
      if (breaks[node] === 1 || gaps[node] + 1 < longest) continue;
      longest = gaps[node] + 1;
      from = node;
    }
    if (longest <= this.gap) return;
    const room = book.names[this.room];
    const phrase = say("breaks-max-gap", { from, longest, room, gap: this.gap });
    problems.push({ code: "max-gap", phrase });
  }
}

/**
 * The least and the most of a room on one route, under `repeat` and `maxGap`. Every map has a route,
 * and a route has one node on each floor, so what no sequence of floors can do, no map can.
 *
 * Entry `at` of the tables is for the sequences that end with the room on floor `at - 1`. An
 * imagined room before the start and another after the end close the gaps.
 */
export function countsOnOneRoute(floors: RoomFloors): Bounds | Refusal {
  const { room, may, must } = floors;
  const end = may.length + 1;
  const gap = Math.min(room.maxGap ?? end, end);
  const isReached = [true];
  const least = ints(end + 1, 0);
  const most = ints(end + 1, 0);
  for (let at = 1; at <= end; at++) {
    isReached.push(false);
    if (at < end && !may[at - 1]) continue;
    for (let last = at - 1; last >= Math.max(0, at - gap - 1); last--) {
      const isApart = room.mayRepeat || last < at - 1 || last === 0 || at === end;
      if (isApart && isReached[last]) {
        least[at] = isReached[at] ? Math.min(least[at], least[last] + 1) : least[last] + 1;
        most[at] = Math.max(most[at], most[last] + 1);
        isReached[at] = true;
      }
      if (last > 0 && must[last - 1]) break;
    }
  }
  if (isReached[end]) return new Bounds(least[end] - 1, most[end] - 1);
  const details: Dictionary<Value> = { room: room.name, gap };
  const fields = [room.field("maxGap")];
  return clash("gap-too-long", details, fields.concat(confiningFields(floors.book, room)));
}
