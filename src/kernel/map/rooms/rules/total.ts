/** `total`: how many of the room the whole map has. */

import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds, roomCountForm } from "../../options/forms.ts";
import { type Ascent, DEAD_END, type Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { clash, type RoomRule } from "../rule.ts";
import type { Rulebook } from "../rulebook.ts";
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

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("total");
  }

  check(filling: Filling, problems: Problem[]): void {
    const count = filling.countOf(this.room);
    if (this.bounds.holds(count)) return;
    const room = filling.names[this.room];
    const phrase = say("breaks-total", { count, room, bounds: this.bounds.pair() });
    problems.push({ code: "total", phrase });
  }

  guide(ascent: Ascent): Guide | undefined {
    return new TotalGuide(ascent, this.room, this.bounds);
  }
}

/** Spreads what the map still needs, and may still have, over the nodes that are likely to come. */
class TotalGuide implements Guide {
  private readonly room: int;
  private readonly least: int;
  private readonly most: int;
  /** For each node, how many the map has up to it. */
  private readonly counts: int[];
  /** For each floor: 1 if it offers the room among others. */
  private readonly isOpen: int[];
  /** For each floor, how many nodes above it are likely to be open to the room, and forced to it. */
  private readonly open: int[];
  private readonly forced: int[];
  /** For each floor, the least and the most of the room that can be above it. */
  private readonly fewest: int[];
  private readonly greatest: int[];

  constructor(ascent: Ascent, room: int, bounds: Bounds) {
    const { book, shape } = ascent;
    const { floors } = book;
    this.room = room;
    this.least = bounds.least;
    this.most = Math.min(bounds.most, floors * ascent.stride);
    this.counts = ascent.newTable();
    this.isOpen = ints(floors, 0);
    this.open = ints(floors, 0);
    this.forced = ints(floors, 0);
    this.fewest = ints(floors, 0);
    this.greatest = ints(floors, 0);
    let open = 0;
    let forced = 0;
    let fewest = 0;
    let greatest = 0;
    for (let floor = floors - 1; floor >= 0; floor--) {
      this.open[floor] = open;
      this.forced[floor] = forced;
      this.fewest[floor] = fewest;
      this.greatest[floor] = greatest;
      const offered = book.choices[floor];
      if (offered.indexOf(room) < 0) continue;
      const width = shape.widthOf(floor);
      const usual = (width.least + width.most + 1) >> 1;
      greatest += width.most;
      if (offered.length === 1) {
        forced += usual;
        fewest += width.least;
      } else {
        open += usual;
        this.isOpen[floor] = 1;
      }
    }
  }

  advise(ascent: Ascent): void {
    const { floor, node, rank } = ascent;
    let count = 0;
    if (rank > 0) count = this.counts[node - 1];
    else if (floor > 0) count = this.counts[node - ascent.stride + ascent.widths[floor - 1] - 1];
    this.counts[node] = count;
    if (this.isOpen[floor] === 0) return;
    const chances = this.open[floor] + ascent.widths[floor] - rank;
    const need = this.least - count - this.forced[floor];
    const allowed = Math.max(1, this.most - count - this.forced[floor]);
    if (count + this.fewest[floor] >= this.most) ascent.isBarred[this.room] = true;
    if (need > 0) ascent.lift(this.room, need, Math.max(0, chances - need));
    ascent.cap(this.room, allowed, chances - allowed);
  }

  settle(ascent: Ascent, room: int): int {
    const { floor, node } = ascent;
    if (room === this.room) this.counts[node]++;
    const need = this.least - this.counts[node];
    const allowed = this.most - this.counts[node];
    ascent.headroom[this.room] = allowed;
    ascent.stock[this.room] = allowed;
    if (allowed < this.fewest[floor]) return DEAD_END;
    const nodesLeft = ascent.widths[floor] - 1 - ascent.rank;
    return need > nodesLeft + this.greatest[floor] ? DEAD_END : 0;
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
