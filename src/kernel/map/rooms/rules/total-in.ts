/** `totalIn`: as `total`, counting only a span of floors. */
import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, optional } from "../../../core/schema.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import type { MapShape } from "../../options/shape.ts";
import { readSpanCounts, type SpanCount, spanCountsForm } from "../../options/spans.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import { clash, type Proof, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";
import { TotalGuide } from "../total-guide.ts";
import { confiningFields, forcingField } from "./placement.ts";

export class TotalInOption implements RoomOption {
  entry(): Entry {
    const help = "for a span of floors such as 8..-2, how many the map has there: [least, most]";
    return optional("totalIn", spanCountsForm(), help);
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const counts = readSpanCounts(value, room.field("totalIn"), set.book.floors);
    if (counts instanceof Refusal) return counts;
    for (const count of counts) {
      const rule = new TotalIn(room, count);
      set.rules.push(rule);
      set.proofs.push(rule);
    }
    return undefined;
  }
}

class TotalIn implements Rule, Proof {
  private readonly room: Room;
  private readonly count: SpanCount;

  constructor(room: Room, count: SpanCount) {
    this.room = room;
    this.count = count;
  }

  field(_book: Rulebook): string[] {
    return this.count.field;
  }

  check(filling: Filling, problems: Problem[]): void {
    const { span, bounds } = this.count;
    const count = filling.countOn(span, this.room.index);
    if (bounds.holds(count)) return;
    const phrase = say("breaks-total-in", {
      count,
      room: this.room.name,
      from: span.least,
      to: span.most,
      bounds: bounds.pair(),
    });
    problems.push({ code: "total-in", phrase });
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

  guide(ascent: Ascent): Guide | undefined {
    return new TotalGuide(ascent, this.room.index, this.count.span, this.count.bounds);
  }
}
