/** `maxGap`: no route has more than so many nodes in a row without the room. */

import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, nullable, optional, UNBOUNDED, whole } from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import { asInt, type Value } from "../../../prelude/values.ts";
import { longestRow } from "../../routes/rows.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import { strainOfShare } from "../pace.ts";
import type { RoomOption, Rule, RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";

export class MaxGapOption implements RoomOption {
  entry(): Entry {
    return optional(
      "maxGap",
      nullable(whole(0, UNBOUNDED)),
      "no route has more than this many nodes in a row without the room",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    room.maxGap = asInt(value);
    set.rules.push(new MaxGap(room.index, asInt(value)));
    return undefined;
  }
}

class MaxGap implements Rule {
  private readonly room: int;
  private readonly gap: int;

  constructor(room: int, gap: int) {
    this.room = room;
    this.gap = gap;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("maxGap");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, graph } = filling;
    const lacks = ints(filling.rooms.length, 0);
    // The boss is part of no gap.
    for (let node = 0; node < graph.floorStart[book.floors]; node++) {
      if (filling.rooms[node] !== this.room) lacks[node] = 1;
    }
    const { from, length } = longestRow(filling.onward, lacks);
    if (length <= this.gap) return;
    const room = book.names[this.room];
    const phrase = say("breaks-max-gap", { from, longest: length, room, gap: this.gap });
    problems.push({ code: "max-gap", phrase });
  }

  guide(ascent: Ascent): Guide | undefined {
    return this.gap < ascent.book.floors ? new GapGuide(ascent, this.room, this.gap) : undefined;
  }
}

/** The fewer chances a gap has left to be closed, the likelier the room. */
class GapGuide implements Guide {
  private readonly room: int;
  private readonly gap: int;
  /** For each node, the longest run without the room that ends there. */
  private readonly runs: int[];
  /** For each floor, how many of those below it offer the room, and how many hold nothing else. */
  private readonly offers: int[] = [0];
  private readonly certainties: int[] = [0];

  constructor(ascent: Ascent, room: int, gap: int) {
    this.room = room;
    this.gap = gap;
    this.runs = ascent.newTable();
    const { choices } = ascent.book;
    for (let floor = 0; floor < choices.length; floor++) {
      const offer = choices[floor].indexOf(room) >= 0 ? 1 : 0;
      this.offers.push(this.offers[floor] + offer);
      this.certainties.push(this.certainties[floor] + (choices[floor].length === 1 ? offer : 0));
    }
  }

  advise(ascent: Ascent): void {
    const run = ascent.mostAmongParents(this.runs);
    this.runs[ascent.node] = run + 1;
    const chances = this.chancesAbove(ascent.floor, run + 1);
    if (chances === 0) ascent.odds.demand(this.room);
    else if (chances !== MOST_INT) ascent.advice.lift(this.room, 2, chances * chances);
  }

  settle(ascent: Ascent, room: int): int {
    if (room === this.room) this.runs[ascent.node] = 0;
    const chances = this.chancesAbove(ascent.floor, this.runs[ascent.node]);
    // Never 0: a node with no chance above it was made to hold the room.
    return chances > 2 ? 0 : strainOfShare(1, 2 * chances);
  }

  /** On how many floors a `run` that reaches `floor` can still be ended; `MOST_INT` if it is safe. */
  private chancesAbove(floor: int, run: int): int {
    const end = floor + 2 + this.gap - run;
    if (end >= this.offers.length) return MOST_INT;
    if (this.certainties[end] > this.certainties[floor + 1]) return MOST_INT;
    return this.offers[end] - this.offers[floor + 1];
  }
}
