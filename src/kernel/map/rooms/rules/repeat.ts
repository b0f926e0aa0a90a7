/** `repeat: false`: the room is never at both ends of a link. */

import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { defaulted, type Entry, flag } from "../../../core/schema.ts";
import type { int } from "../../../prelude/numbers.ts";
import { asFlag, type Dictionary, type Value } from "../../../prelude/values.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";

export class RepeatOption implements RoomOption {
  entry(): Entry {
    return defaulted(
      "repeat",
      flag(),
      true,
      "when false, the room is never at both ends of a link",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    if (asFlag(value)) return undefined;
    room.mayRepeat = false;
    room.keepApart(1, "repeat");
    set.rules.push(new NoRepeat(room.index));
    return undefined;
  }
}

class NoRepeat implements Rule {
  private readonly room: int;

  constructor(room: int) {
    this.room = room;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("repeat");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, graph, rooms } = filling;
    const { start, nodes } = graph.up;
    const { room } = this;
    const end = graph.floorStart[book.floors - 1];
    for (let node = 0; node < end; node++) {
      // A loop this short is the quickest way past the other rooms.
      while (node < end && rooms[node] !== room) node++;
      if (node === end) break;
      for (let link = start[node]; link < start[node + 1]; link++) {
        const to = nodes[link];
        if (rooms[to] !== room) continue;
        const phrase = say("breaks-repeat", { node, to, room: book.names[room] });
        problems.push({ code: "repeat", phrase });
      }
    }
  }

  guide(ascent: Ascent): Guide | undefined {
    ascent.isUnrepeated[this.room] = true;
    return undefined;
  }
}

/** A floor with one choice bars it from its neighbours if it may not repeat, and so on in turn. */
export function barRepeats(book: Rulebook): Refusal | undefined {
  for (let floor = 1; floor < book.floors; floor++) {
    if (!barRepeat(book, floor - 1, floor)) return refuseRepeat(book, floor - 1, floor);
  }
  // No floor is emptied on the way down: one whose only room this is has barred it above.
  for (let floor = book.floors - 1; floor > 0; floor--) barRepeat(book, floor, floor - 1);
  return undefined;
}

/** Whether floor `to` still has a choice. */
function barRepeat(book: Rulebook, from: int, to: int): boolean {
  const { choices } = book;
  const only = choices[from][0];
  if (choices[from].length > 1 || book.rooms[only].mayRepeat) return true;
  if (book.holdsOnly(to, only)) return false;
  book.bar(to, only);
  return true;
}

function refuseRepeat(book: Rulebook, lower: int, upper: int): Refusal {
  const room = book.rooms[book.choices[lower][0]];
  const fields = [room.field("repeat"), book.choiceField(lower), book.choiceField(upper)];
  const details: Dictionary<Value> = { lower, upper, room: room.name };
  return clash("must-repeat", details, fields);
}
