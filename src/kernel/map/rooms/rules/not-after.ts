/** `notAfter`: no link leads from one of these rooms to this one. */
import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, listOf, nullable, optional } from "../../../core/schema.ts";
import type { int } from "../../../prelude/numbers.ts";
import { asList, asText, type Value } from "../../../prelude/values.ts";
import { roomNameForm } from "../../options/forms.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";

export class NotAfterOption implements RoomOption {
  entry(): Entry {
    return optional(
      "notAfter",
      nullable(listOf(roomNameForm())),
      "no link leads from one of these rooms to this one",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    for (const name of asList(value)) {
      const other = set.book.findRoom(asText(name), room.field("notAfter"));
      if (other instanceof Refusal) return other;
      room.notAfter.push(other);
    }
    if (room.notAfter.length > 0) set.rules.push(new NotAfter(room.index));
    return undefined;
  }
}

class NotAfter implements Rule {
  private readonly room: int;

  constructor(room: int) {
    this.room = room;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("notAfter");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, rooms, names } = filling;
    const { start, nodes } = filling.graph.up;
    const { name, notAfter } = book.rooms[this.room];
    for (let node = 0; node < rooms.length; node++) {
      for (let link = start[node]; link < start[node + 1]; link++) {
        const to = nodes[link];
        if (rooms[to] !== this.room || notAfter.indexOf(rooms[node]) < 0) continue;
        const phrase = say("breaks-not-after", { node, to, room: name, other: names[rooms[node]] });
        problems.push({ code: "not-after", phrase });
      }
    }
  }

  guide(ascent: Ascent): Guide | undefined {
    for (const other of ascent.book.rooms[this.room].notAfter) {
      ascent.forbidLink(other, this.room);
    }
    return undefined;
  }
}

/** Every node has a link down and a link up, so a room needs one on each side that it may meet. */
export function barNotAfter(book: Rulebook): Refusal | undefined {
  const { rooms, choices } = book;
  for (let upper = 1; upper < book.floors; upper++) {
    const kept = linkableRooms(book, upper, upper - 1);
    if (kept.length === 0) {
      const fields: string[][] = [];
      for (const room of choices[upper]) fields.push(rooms[room].field("notAfter"));
      fields.push(book.choiceField(upper - 1));
      fields.push(book.choiceField(upper));
      return clash("nothing-may-follow", { lower: upper - 1, upper }, fields);
    }
    choices[upper] = kept;
  }
  // Each room that is left may follow one below it, so no floor is emptied on the way down.
  for (let floor = book.floors - 2; floor >= 0; floor--) {
    choices[floor] = linkableRooms(book, floor, floor + 1);
  }
  return undefined;
}

function linkableRooms(book: Rulebook, floor: int, beside: int): int[] {
  const { rooms, choices } = book;
  const kept: int[] = [];
  for (const room of choices[floor]) {
    for (const other of choices[beside]) {
      const upper = floor > beside ? room : other;
      if (rooms[upper].notAfter.indexOf(floor > beside ? other : room) >= 0) continue;
      kept.push(room);
      break;
    }
  }
  return kept;
}
