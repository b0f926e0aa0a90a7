/** `totalIn`: as `total`, counting only a span of floors. */

import { Refusal } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import type { MapShape } from "../../options/shape.ts";
import { readSpanCounts, type SpanCount, spanCountsForm } from "../../options/spans.ts";
import { confiningFields, forcingField } from "../blame.ts";
import { clash, type Proof, type RoomOption, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";
import { NodeCount } from "./total.ts";

export class TotalInOption implements RoomOption {
  entry(): Entry {
    const help = "for a span of floors such as 8..-2, how many the map has there: [least, most]";
    return optional("totalIn", spanCountsForm(), help);
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const counts = readSpanCounts(value, room.field("totalIn"), set.book.floors);
    if (counts instanceof Refusal) return counts;
    for (const count of counts) {
      set.rules.push(new NodeCount(room.index, count, "total-in"));
      set.proofs.push(new SpanCapacity(room, count));
    }
    return undefined;
  }
}

/** The floors of a span must be able to hold its count. */
class SpanCapacity implements Proof {
  private readonly room: Room;
  private readonly count: SpanCount;

  constructor(room: Room, count: SpanCount) {
    this.room = room;
    this.count = count;
  }

  prove(shape: MapShape, book: Rulebook): Refusal | undefined {
    const { index, name, total, perFloor } = this.room;
    const { span, bounds, field } = this.count;
    let least = 0;
    let most = 0;
    for (let floor = span.least; floor <= span.most; floor++) {
      if (bounds.most === 0) book.bar(floor, index);
      if (book.choices[floor].indexOf(index) < 0) continue;
      const width = shape.widthOf(floor);
      const isForced = book.holdsOnly(floor, index);
      if (isForced) least += width.least;
      most += isForced || perFloor === undefined ? width.most : Math.min(width.most, perFloor.most);
    }
    const fields = [field];
    if (total !== undefined && total.most < bounds.least) {
      fields.push(this.room.field("total"));
      return clash(
        "map-too-full",
        { allowed: total.most, room: name, least: bounds.least },
        fields,
      );
    }
    if (bounds.least <= most && bounds.most >= least) return undefined;
    const details: Dictionary<Value> = {
      room: name,
      from: span.least,
      to: span.most,
      bounds: bounds.pair(),
      possible: [least, most],
    };
    if (bounds.most < least) fields.push(forcingField(book, index));
    else if (perFloor !== undefined) fields.push(this.room.field("perFloor"));
    const all = bounds.most < least ? fields : fields.concat(confiningFields(book, this.room));
    return clash("floors-cannot-hold", details, all);
  }
}
