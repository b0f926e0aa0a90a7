/** `perRouteIn`: as `perRoute`, counting only a span of floors. */
import { Refusal } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { readSpanCounts, spanCountsForm } from "../../options/spans.ts";
import { confiningFields, forcingField } from "../blame.ts";
import type { RoomFloors } from "../needs.ts";
import { countsOnOneRoute } from "../one-route.ts";
import { clash, type RoomOption, type RuleSet } from "../rule.ts";
import type { Room } from "../rulebook.ts";
import { RouteCount } from "./per-route.ts";

export class PerRouteInOption implements RoomOption {
  entry(): Entry {
    return optional(
      "perRouteIn",
      spanCountsForm(),
      "for a span of floors such as 8..-2, how many every route passes there: [least, most]",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const counts = readSpanCounts(value, room.field("perRouteIn"), set.book.floors);
    if (counts instanceof Refusal) return counts;
    for (const count of counts) {
      room.perRouteIn.push(count);
      set.rules.push(new RouteCount(room.index, count, false));
    }
    return undefined;
  }
}

/** One route must be able to keep each span's bounds. */
export function refuseSpanCounts(floors: RoomFloors): Refusal | undefined {
  const { book, room } = floors;
  for (const count of room.perRouteIn) {
    const { span, bounds, field } = count;
    const possible = countsOnOneRoute(floors, span);
    if (possible instanceof Refusal) return possible;
    if (bounds.least <= possible.most && bounds.most >= possible.least) continue;
    const details: Dictionary<Value> = {
      room: room.name,
      from: span.least,
      to: span.most,
      bounds: bounds.pair(),
      possible: possible.pair(),
    };
    const fields = [field];
    if (bounds.least > possible.most) {
      return clash("span-cannot-hold", details, fields.concat(confiningFields(book, room)));
    }
    fields.push(room.maxGap === undefined ? forcingField(book, room.index) : room.field("maxGap"));
    return clash("span-cannot-hold", details, fields);
  }
  return undefined;
}
