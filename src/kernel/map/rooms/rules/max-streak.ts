/** `maxStreak`: no route passes more than so many of the room in a row. */
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, nullable, optional, UNBOUNDED, whole } from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import type { int } from "../../../prelude/numbers.ts";
import { asInt, type Value } from "../../../prelude/values.ts";
import { longestRow } from "../../routes/rows.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import type { RoomOption, Rule, RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";

export class MaxStreakOption implements RoomOption {
  entry(): Entry {
    const help = "no route passes more than this many in a row";
    return optional("maxStreak", nullable(whole(1, UNBOUNDED)), help);
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    room.maxStreak = asInt(value);
    room.keepApart(room.maxStreak === 1 ? 1 : 0, "maxStreak");
    set.rules.push(new MaxStreak(room));
    return undefined;
  }
}

class MaxStreak implements Rule {
  private readonly room: Room;

  constructor(room: Room) {
    this.room = room;
  }

  field(_book: Rulebook): string[] {
    return this.room.field("maxStreak");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { index, name, maxStreak } = this.room;
    const { from, length } = longestRow(filling.onward, filling.mark(index));
    if (length <= maxStreak) return;
    const phrase = say("breaks-max-streak", { from, length, room: name, most: maxStreak });
    problems.push({ code: "max-streak", phrase });
  }

  guide(ascent: Ascent): Guide | undefined {
    return new StreakGuide(ascent, this.room);
  }
}

class StreakGuide implements Guide {
  private readonly room: int;
  private readonly most: int;
  /** For each node, the longest streak that ends there. */
  private readonly streaks: int[];
  /** For each floor, how many floors in a row just above it hold only the room. */
  private readonly ahead: int[];

  constructor(ascent: Ascent, room: Room) {
    const { book } = ascent;
    this.room = room.index;
    this.most = room.maxStreak;
    this.streaks = ascent.newTable();
    this.ahead = ints(book.floors, 0);
    for (let floor = book.floors - 1; floor > 0; floor--) {
      if (book.holdsOnly(floor, room.index)) this.ahead[floor - 1] = this.ahead[floor] + 1;
    }
  }

  advise(ascent: Ascent): void {
    const streak = ascent.mostAmongParents(this.streaks) + 1;
    this.streaks[ascent.node] = streak;
    if (streak + this.ahead[ascent.floor] > this.most) ascent.odds.bar(this.room);
  }

  settle(ascent: Ascent, room: int): int {
    if (room !== this.room) this.streaks[ascent.node] = 0;
    return 0;
  }
}
