/** `perFloor`: how many of the room any one floor holds, fixed floors aside. */
import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import type { int } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds } from "../../bounds.ts";
import { readBounds, roomCountForm } from "../../options/forms.ts";
import type { MapShape } from "../../options/shape.ts";
import { type Ascent, DEAD_END, type Guide } from "../ascent.ts";
import { barringField } from "../blame.ts";
import type { Filling } from "../filling.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import { NO_ROOM, type Room, type Rulebook } from "../rulebook.ts";

export class PerFloorOption implements RoomOption {
  entry(): Entry {
    return optional(
      "perFloor",
      roomCountForm(),
      "how many any one floor holds, fixed floors aside: [least, most]",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const bounds = readBounds(value, room.field("perFloor"));
    if (bounds instanceof Refusal) return bounds;
    room.perFloor = bounds;
    set.rules.push(new PerFloor(room.index, bounds));
    return undefined;
  }
}

class PerFloor implements Rule {
  private readonly room: int;
  private readonly bounds: Bounds;

  constructor(room: int, bounds: Bounds) {
    this.room = room;
    this.bounds = bounds;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("perFloor");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book } = filling;
    for (let floor = 0; floor < book.floors; floor++) {
      const count = filling.countOn(new Bounds(floor, floor), this.room);
      if (book.fixed[floor] !== NO_ROOM || this.bounds.holds(count)) continue;
      const room = book.names[this.room];
      const phrase = say("breaks-per-floor", { floor, count, room, bounds: this.bounds.pair() });
      problems.push({ code: "per-floor", phrase });
    }
  }

  guide(_ascent: Ascent): Guide | undefined {
    return new FloorGuide(this.room, this.bounds);
  }
}

class FloorGuide implements Guide {
  private readonly room: int;
  private readonly bounds: Bounds;
  /** How many the floor in hand holds so far. */
  private count: int = 0;

  constructor(room: int, bounds: Bounds) {
    this.room = room;
    this.bounds = bounds;
  }

  advise(ascent: Ascent): void {
    const { floor, rank } = ascent;
    if (rank === 0) this.count = 0;
    if (ascent.book.fixed[floor] !== NO_ROOM) return;
    if (this.count >= this.bounds.most) ascent.odds.bar(this.room);
    const need = this.bounds.least - this.count;
    if (need <= 0) return;
    const spare = ascent.widths[floor] - rank - need;
    if (spare <= 0) ascent.odds.demand(this.room);
    else ascent.advice.lift(this.room, need, spare);
  }

  settle(ascent: Ascent, room: int): int {
    const { floor } = ascent;
    if (room === this.room) this.count++;
    if (this.count >= this.bounds.least || ascent.book.fixed[floor] !== NO_ROOM) return 0;
    return ascent.rank === ascent.widths[floor] - 1 ? DEAD_END : 0;
  }
}

/** Each floor must offer the rooms that it needs, have the nodes for them, and be filled. */
export function refuseFloorCounts(shape: MapShape, book: Rulebook): Refusal | undefined {
  for (let floor = 0; floor < book.floors; floor++) {
    if (book.fixed[floor] !== NO_ROOM) continue;
    const width = shape.widthOf(floor);
    let wanted = 0;
    let allowed = 0;
    for (let index = 0; index < book.rooms.length; index++) {
      const room = book.rooms[index];
      const { perFloor } = room;
      const isOffered = book.choices[floor].indexOf(index) >= 0;
      if (isOffered)
        allowed += Math.min(perFloor === undefined ? width.most : perFloor.most, width.most);
      if (perFloor === undefined || perFloor.least === 0) continue;
      wanted += Math.min(perFloor.least, width.most + 1);
      if (isOffered) continue;
      const fields = [room.field("perFloor"), barringField(book, index, floor)];
      return clash("floor-lacks-room", { floor, room: room.name }, fields);
    }
    if (wanted <= width.most && allowed >= width.least) continue;
    const isCrowded = wanted > width.most;
    const fields: string[][] = [];
    for (const index of book.choices[floor]) {
      const { perFloor } = book.rooms[index];
      const binds = perFloor !== undefined && (!isCrowded || perFloor.least > 0);
      if (binds) fields.push(book.rooms[index].field("perFloor"));
    }
    fields.push(shape.widthField(floor));
    const details: Dictionary<Value> = { floor, nodes: isCrowded ? width.most : width.least };
    return clash(isCrowded ? "floor-minimums" : "floor-maximums", details, fields);
  }
  return undefined;
}
