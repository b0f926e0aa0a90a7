/** `total`: how many of the room the whole map has. */

import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds } from "../../bounds.ts";
import { roomCountForm } from "../../options/forms.ts";
import { readWholeCount, type SpanCount } from "../../options/spans.ts";
import type { Ascent, Guide } from "../ascent.ts";
import { confiningFields, forcingField } from "../blame.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";
import { TotalGuide } from "../total-guide.ts";

export class TotalOption implements RoomOption {
  entry(): Entry {
    return optional("total", roomCountForm(), "how many the whole map has: [least, most]");
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const count = readWholeCount(value, room.field("total"), set.book.floors);
    if (count instanceof Refusal) return count;
    room.total = count.bounds;
    set.rules.push(new NodeCount(room.index, count, "total"));
    return undefined;
  }
}

/** The rule of `total`, and of each span of `totalIn`. */
export class NodeCount implements Rule {
  private readonly room: int;
  private readonly count: SpanCount;
  /** That of the problem, if it is broken. */
  private readonly code: string;

  constructor(room: int, count: SpanCount, code: string) {
    this.room = room;
    this.count = count;
    this.code = code;
  }

  field(_book: Rulebook): string[] {
    return this.count.field;
  }

  check(filling: Filling, problems: Problem[]): void {
    const { code } = this;
    const { span, bounds } = this.count;
    const count = filling.countOn(span, this.room);
    if (bounds.holds(count)) return;
    const phrase = say(`breaks-${code}`, {
      count,
      room: filling.names[this.room],
      from: span.least,
      to: span.most,
      bounds: bounds.pair(),
    });
    problems.push({ code, phrase });
  }

  guide(ascent: Ascent): Guide | undefined {
    return new TotalGuide(ascent, this.room, this.count.span, this.count.bounds);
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
    const cause = least > 0 ? leastField : forcingField(book, room.index);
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
