/** `perRoute`: how many of the room every route passes. */
import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds, roomCountForm } from "../../options/forms.ts";
import { RouteTally } from "../../routes/tally.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { clash, type RoomRule } from "../rule.ts";
import { countsOnOneRoute } from "./max-gap.ts";
import { confiningFields, forcingField } from "./placement.ts";

export const PER_ROUTE_OPTION: Entry = optional(
  "perRoute",
  roomCountForm(),
  "how many every route passes, fixed floors included: [least, most]",
);

export class PerRoute implements RoomRule {
  private readonly room: int;
  private readonly bounds: Bounds;

  constructor(room: int, bounds: Bounds) {
    this.room = room;
    this.bounds = bounds;
  }

  check(filling: Filling, problems: Problem[]): void {
    if (filling.starts.length === 0) return;
    const tally = new RouteTally(filling.onward, filling.starts);
    const { least, most } = tally.count(filling.mark(this.room));
    if (least < this.bounds.least) problems.push(this.breach(filling, least, tally.poorest()));
    if (most > this.bounds.most) problems.push(this.breach(filling, most, tally.richest()));
  }

  private breach(filling: Filling, count: int, nodes: int[]): Problem {
    const room = filling.names[this.room];
    const phrase = say("breaks-per-route", { count, room, bounds: this.bounds.pair(), nodes });
    return { code: "per-route", phrase };
  }
}

/** How many of a room a route must and may pass, unless the room's own rules clash. */
export function needOnRoute(floors: RoomFloors): Need | Refusal {
  const { book, room, forcedFloors } = floors;
  const possible = countsOnOneRoute(floors);
  if (possible instanceof Refusal) return possible;
  const { least, most } = possible;
  const asked = room.perRoute ?? new Bounds(0, MOST_INT);
  const field = room.field("perRoute");
  const gapField = room.field("maxGap");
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
    const cause = least > forcedFloors ? gapField : forcingField(book, floors.index);
    return clash("route-too-full", { allowed: asked.most, room: room.name, least }, [field, cause]);
  }
  return {
    least: Math.max(asked.least, least) - forcedFloors,
    most: Math.min(asked.most, most) - forcedFloors,
    leastField: least > asked.least ? gapField : field,
    mostField: asked.most <= most ? field : room.field(room.mayRepeat ? "weight" : "repeat"),
  };
}
