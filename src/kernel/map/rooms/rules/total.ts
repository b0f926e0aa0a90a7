/** `total`: how many of the room the whole map has. */
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds, roomCountForm } from "../../options/forms.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { clash, type RoomRule } from "../rule.ts";
import { confiningFields, forcingField } from "./placement.ts";

export const TOTAL_OPTION: Entry = optional(
  "total",
  roomCountForm(),
  "how many the whole map has: [least, most]",
);

export class Total implements RoomRule {
  private readonly room: int;
  private readonly bounds: Bounds;

  constructor(room: int, bounds: Bounds) {
    this.room = room;
    this.bounds = bounds;
  }

  check(filling: Filling, problems: Problem[]): void {
    const count = filling.countOf(this.room);
    if (this.bounds.holds(count)) return;
    const room = filling.names[this.room];
    const phrase = say("breaks-total", { count, room, bounds: this.bounds.pair() });
    problems.push({ code: "total", phrase });
  }
}

/**
 * How many of a room the map must and may have, unless the room's own rules clash.
 *
 * @param widths The least and the most nodes on each floor.
 * @param sides Every map has at least this many routes that share no node.
 */
export function needInMap(
  floors: RoomFloors,
  onRoute: Need,
  widths: readonly Bounds[],
  sides: int,
): Need | Refusal {
  const { book, room, may, must } = floors;
  let leastForced = 0;
  let mostForced = 0;
  let openNodes = 0;
  let isOneRoute = true;
  for (let floor = 0; floor < book.floors; floor++) {
    const width = widths[floor];
    if (width.most > 1) isOneRoute = false;
    if (must[floor]) {
      leastForced += width.least;
      mostForced += width.most;
    } else if (may[floor]) openNodes += width.most;
  }
  const least = onRoute.least * sides;
  const most = isOneRoute || onRoute.most === 0 ? onRoute.most : openNodes;

  const asked = room.total ?? new Bounds(0, MOST_INT);
  const field = room.field("total");
  if (asked.least > most + mostForced) {
    const fields = room.perRoute === undefined ? [field] : [field, room.field("perRoute")];
    const few: Dictionary<Value> = {
      wanted: asked.least,
      room: room.name,
      most: most + mostForced,
    };
    return clash("map-too-small", few, fields.concat(confiningFields(book, room)));
  }
  if (asked.most < least + leastForced) {
    const cause = least > 0 ? onRoute.leastField : forcingField(book, floors.index);
    const many: Dictionary<Value> = {
      allowed: asked.most,
      room: room.name,
      least: least + leastForced,
    };
    return clash("map-too-full", many, [field, cause]);
  }
  return {
    least: Math.max(asked.least - mostForced, least),
    most: Math.min(asked.most - leastForced, most),
    leastField: asked.least - mostForced > least ? field : onRoute.leastField,
    mostField: asked.most - leastForced <= most ? field : onRoute.mostField,
  };
}
