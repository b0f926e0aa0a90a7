/** `perRoute`: how many of the room every route passes. */

import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds, readBounds, roomCountForm } from "../../options/forms.ts";
import type { SpanCount } from "../../options/spans.ts";
import { RouteTally } from "../../routes/tally.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { countsOnOneRoute } from "../one-route.ts";
import { RouteGuide } from "../route-guide.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";
import { confiningFields, forcingField } from "./placement.ts";

export class PerRouteOption implements RoomOption {
  entry(): Entry {
    return optional(
      "perRoute",
      roomCountForm(),
      "how many every route passes, fixed floors included: [least, most]",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const bounds = readBounds(value, room.field("perRoute"));
    if (bounds instanceof Refusal) return bounds;
    room.perRoute = bounds;
    set.rules.push(new PerRoute(room.index, bounds));
    return undefined;
  }
}

export class PerRoute implements Rule {
  private readonly room: int;
  private readonly bounds: Bounds;

  constructor(room: int, bounds: Bounds) {
    this.room = room;
    this.bounds = bounds;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("perRoute");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book } = filling;
    const count: SpanCount = {
      span: book.allFloors(),
      bounds: this.bounds,
      field: this.field(book),
    };
    checkRoutes(filling, this.room, count, "per-route", problems);
  }

  guide(ascent: Ascent): Guide | undefined {
    const { least, most } = this.bounds;
    const span = ascent.book.allFloors();
    // What `perRouteIn` will bring anyway need not be urged on the floors before its span.
    const isOwed = ascent.book.rooms[this.room].owedOn(0, span) >= least;
    return new RouteGuide(ascent, this.room, span, new Bounds(isOwed ? 0 : least, most));
  }
}

/** Adds a problem for the poorest route if it passes too few, and the richest if too many. */
export function checkRoutes(
  filling: Filling,
  room: int,
  rule: SpanCount,
  code: string,
  problems: Problem[],
): void {
  if (filling.starts.length === 0) return;
  const { span, bounds } = rule;
  const { floorStart } = filling.graph;
  const holds = filling.mark(room);
  for (let node = 0; node < floorStart[span.least]; node++) holds[node] = 0;
  for (let node = floorStart[span.most + 1]; node < holds.length; node++) holds[node] = 0;
  const tally = new RouteTally(filling.onward, filling.starts);
  const { least, most } = tally.count(holds);
  for (const isPoor of [true, false]) {
    if (isPoor ? least >= bounds.least : most <= bounds.most) continue;
    const phrase = say(`breaks-${code}`, {
      count: isPoor ? least : most,
      room: filling.names[room],
      from: span.least,
      to: span.most,
      bounds: bounds.pair(),
      nodes: isPoor ? tally.poorest() : tally.richest(),
    });
    problems.push({ code, phrase });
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
    const other = least > forcedFloors ? cause : forcingField(book, floors.index);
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
