/**
 * What one route can pass of a room, under `repeat`, `maxStreak`, `minGap` and `maxGap`. Every map
 * has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.
 */
import type { Refusal } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import { MOST_INT } from "../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../prelude/values.ts";
import { Bounds } from "../bounds.ts";
import { confiningFields, forcingField } from "./blame.ts";
import type { RoomFloors } from "./needs.ts";
import { clash } from "./rule.ts";

/**
 * The least and the most of a room on a `span` of one route.
 *
 * Entry `at` of the tables is for the sequences that end with a streak up to floor `at - 1`. An
 * imagined room before the start and another after the end close the gaps.
 */
export function countsOnOneRoute(floors: RoomFloors, span: Bounds): Bounds | Refusal {
  const { room, may, must } = floors;
  const end = may.length + 1;
  const gap = Math.min(room.maxGap ?? end, end);
  // A streak that no rule limits is so many streaks of one, with nothing between them.
  const isLimited = room.spacing === 0 && room.maxStreak < may.length;
  const longest = isLimited ? room.maxStreak : 1;
  const spacing = isLimited ? 1 : room.spacing;
  const least = ints(end + 1, MOST_INT);
  const most = ints(end + 1, -1);
  least[0] = 0;
  most[0] = 0;
  for (let first = 1; first <= end; first++) {
    if (first < end && !may[first - 1]) continue;
    let low = MOST_INT;
    let high = -1;
    for (let last = first - 1; last >= Math.max(0, first - gap - 1); last--) {
      if (first - last > spacing || last === 0 || first === end) {
        low = Math.min(low, least[last]);
        high = Math.max(high, most[last]);
      }
      if (last > 0 && must[last - 1]) break;
    }
    if (high < 0) continue;
    if (first === end) return new Bounds(low, high);
    let gain = 0;
    for (let at = first; at < Math.min(end, first + longest) && may[at - 1]; at++) {
      if (span.holds(at - 1)) gain++;
      least[at] = Math.min(least[at], low + gain);
      most[at] = Math.max(most[at], high + gain);
    }
  }
  return refuseEveryRoute(floors);
}

function refuseEveryRoute(floors: RoomFloors): Refusal {
  const { book, room } = floors;
  const { maxGap } = room;
  if (maxGap === undefined) {
    const causes = [room.field(room.thinning), forcingField(book, room.index)];
    return clash("must-crowd", { room: room.name }, causes);
  }
  const details: Dictionary<Value> = { room: room.name, gap: Math.min(maxGap, book.floors + 1) };
  const fields = [room.field("maxGap")];
  return clash("gap-too-long", details, fields.concat(confiningFields(book, room)));
}
