/** `total`: how many of the room the whole map has. */

import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds, readBounds, roomCountForm } from "../../options/forms.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";
import { TotalGuide } from "../total-guide.ts";
import { confiningFields, forcingField } from "./placement.ts";

export class TotalOption implements RoomOption {
  entry(): Entry {
    return optional("total", roomCountForm(), "how many the whole map has: [least, most]");
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const bounds = readBounds(value, room.field("total"));
    if (bounds instanceof Refusal) return bounds;
    room.total = bounds;
    set.rules.push(new Total(room.index, bounds));
    return undefined;
  }
}

export class Total implements Rule {
  private readonly room: int;
  private readonly bounds: Bounds;

  constructor(room: int, bounds: Bounds) {
    this.room = room;
    this.bounds = bounds;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("total");
  }

  check(filling: Filling, problems: Problem[]): void {
    const count = filling.countOn(filling.book.allFloors(), this.room);
    if (this.bounds.holds(count)) return;
    const room = filling.names[this.room];
    const phrase = say("breaks-total", { count, room, bounds: this.bounds.pair() });
    problems.push({ code: "total", phrase });
  }

  guide(ascent: Ascent): Guide | undefined {
    return new TotalGuide(ascent, this.room, ascent.book.allFloors(), this.bounds);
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
  isOneRoute: boolean,
): Need | Refusal {
  const { book, room, may, must } = floors;
  const perFloor = room.perFloor ?? new Bounds(0, MOST_INT);
  let crowd = 0;
  let leastForced = 0;
  let mostForced = 0;
  let openNodes = 0;
  for (let floor = 0; floor < book.floors; floor++) {
    const width = widths[floor];
    if (must[floor]) {
      leastForced += width.least;
      mostForced += width.most;
    } else if (may[floor]) {
      openNodes += Math.min(width.most, perFloor.most);
      crowd += perFloor.least;
    }
  }
  const least = Math.max(onRoute.least * sides, crowd);
  const leastField = crowd > onRoute.least * sides ? room.field("perFloor") : onRoute.leastField;
  const most = isOneRoute || onRoute.most === 0 ? onRoute.most : openNodes;

  const asked = room.total ?? new Bounds(0, MOST_INT);
  const field = room.field("total");
  if (asked.least > most + mostForced) {
    const fields = room.perRoute === undefined ? [field] : [field, room.field("perRoute")];
    if (room.perFloor !== undefined) fields.push(room.field("perFloor"));
    const few: Dictionary<Value> = {
      wanted: asked.least,
      room: room.name,
      most: most + mostForced,
    };
    return clash("map-too-small", few, fields.concat(confiningFields(book, room)));
  }
  if (asked.most < least + leastForced) {
    const cause = least > 0 ? leastField : forcingField(book, floors.index);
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
    leastField: asked.least - mostForced > least ? field : leastField,
    mostField: asked.most - leastForced <= most ? field : onRoute.mostField,
  };
}
