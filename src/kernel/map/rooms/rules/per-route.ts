/** `perRoute`: how many of the room every route passes. */

import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds } from "../../bounds.ts";
import { roomCountForm } from "../../options/forms.ts";
import { readWholeCount, type SpanCount } from "../../options/spans.ts";
import { RouteTally } from "../../routes/tally.ts";
import type { Ascent, Guide } from "../ascent.ts";
import { confiningFields, forcingField } from "../blame.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { countsOnOneRoute } from "../one-route.ts";
import { RouteGuide } from "../route-guide.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";

export class PerRouteOption implements RoomOption {
  entry(): Entry {
    return optional(
      "perRoute",
      roomCountForm(),
      "how many every route passes, fixed floors included: [least, most]",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const count = readWholeCount(value, room.field("perRoute"), set.book.floors);
    if (count instanceof Refusal) return count;
    room.perRoute = count.bounds;
    set.rules.push(new RouteCount(room.index, count, true));
    return undefined;
  }
}

/** The rule of `perRoute`, and of each span of `perRouteIn`. */
export class RouteCount implements Rule {
  private readonly room: int;
  private readonly count: SpanCount;
  /** Whether it is `perRoute`. */
  private readonly isWhole: boolean;

  constructor(room: int, count: SpanCount, isWhole: boolean) {
    this.room = room;
    this.count = count;
    this.isWhole = isWhole;
  }

  field(_book: Rulebook): string[] {
    return this.count.field;
  }

  /** Adds a problem for the poorest route if it passes too few, and the richest if too many. */
  check(filling: Filling, problems: Problem[]): void {
    if (filling.starts.length === 0) return;
    const { span, bounds } = this.count;
    const { floorStart } = filling.graph;
    const code = this.isWhole ? "per-route" : "per-route-in";
    const holds = filling.mark(this.room);
    for (let node = 0; node < floorStart[span.least]; node++) holds[node] = 0;
    for (let node = floorStart[span.most + 1]; node < holds.length; node++) holds[node] = 0;
    const tally = new RouteTally(filling.onward, filling.starts);
    const { least, most } = tally.count(holds);
    for (const isPoor of [true, false]) {
      if (isPoor ? least >= bounds.least : most <= bounds.most) continue;
      const phrase = say(`breaks-${code}`, {
        count: isPoor ? least : most,
        room: filling.names[this.room],
        from: span.least,
        to: span.most,
        bounds: bounds.pair(),
        nodes: isPoor ? tally.poorest() : tally.richest(),
      });
      problems.push({ code, phrase });
    }
  }

  guide(ascent: Ascent): Guide | undefined {
    const { span, bounds } = this.count;
    // What `perRouteIn` will bring anyway need not be urged on the floors before its span.
    const isOwed = this.isWhole && ascent.book.rooms[this.room].owedOn(0, span) >= bounds.least;
    return new RouteGuide(ascent, this.room, span, isOwed ? new Bounds(0, bounds.most) : bounds);
  }
}

/** How many of a room a route must and may pass, unless the room's own rules clash. */
export function needOnRoute(floors: RoomFloors): Need | Refusal {
  const { book, room, forcedFloors } = floors;
  const possible = countsOnOneRoute(floors, book.allFloors());
  if (possible instanceof Refusal) return possible;
  const { most } = possible;
  const owed = room.owedOn(0, book.allFloors());
  const least = Math.max(possible.least, owed);
  const asked = room.perRoute ?? new Bounds(0, MOST_INT);
  const field = room.field("perRoute");
  const cause = room.field(owed > possible.least ? "perRouteIn" : "maxGap");
  if (asked.least > most) {
    const details: Dictionary<Value> = {
      wanted: asked.least,
      room: room.name,
      most,
      floors: book.floors,
    };
    const fields = [field];
    return clash("route-too-short", details, fields.concat(confiningFields(book, room)));
  }
  if (asked.most < least) {
    const other = least > forcedFloors ? cause : forcingField(book, room.index);
    return clash("route-too-full", { allowed: asked.most, room: room.name, least }, [field, other]);
  }
  return {
    least: Math.max(asked.least, least) - forcedFloors,
    most: Math.min(asked.most, most) - forcedFloors,
    leastField: least > asked.least ? cause : field,
    mostField:
      asked.most <= most ? field : room.field(room.thinning === "" ? "weight" : room.thinning),
  };
}
