/** Which floors a room may be on: `weight`, `minFloor`, `maxFloor` and `fixed`. */

import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { defaulted, dictionaryOf, type Entry, nullable, optional } from "../../../core/schema.ts";
import type { int } from "../../../prelude/numbers.ts";
import { type Dictionary, setEntry, type Value } from "../../../prelude/values.ts";
import { floorForm, floorKeyForm, roomNameForm, weightForm } from "../../options/forms.ts";
import { BOSS } from "../../records.ts";
import type { Ascent, Guide } from "../ascent.ts";
import { barringField, barringOption } from "../blame.ts";
import type { Filling } from "../filling.ts";
import { clash, type Rule } from "../rule.ts";
import { NO_ROOM, type Rulebook } from "../rulebook.ts";

export const WEIGHT_OPTION: Entry = defaulted(
  "weight",
  weightForm(),
  1,
  "relative odds where the rules leave a choice; 0 means only on fixed floors",
);

export const MIN_FLOOR_OPTION: Entry = optional(
  "minFloor",
  nullable(floorForm()),
  "the room's lowest floor; a negative one counts from the top",
);

export const MAX_FLOOR_OPTION: Entry = optional(
  "maxFloor",
  nullable(floorForm()),
  "the room's highest floor; a negative one counts from the top",
);

export const FIXED_OPTION: Entry = optional(
  "fixed",
  dictionaryOf(floorKeyForm(), nullable(roomNameForm())),
  "the room of a whole floor; a negative floor counts from the top, and null frees a floor",
);

export class Placement implements Rule {
  field(_book: Rulebook): string[] {
    return ["rooms"];
  }

  /** The search draws only from the book's `choices`. */
  guide(_ascent: Ascent): Guide | undefined {
    return undefined;
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, rooms, names } = filling;
    const { floorStart } = filling.graph;
    for (let floor = 0; floor < book.floors; floor++) {
      const fixed = book.fixed[floor];
      const end = floorStart[floor + 1];
      for (let node = floorStart[floor]; node < end; node++) {
        const room = rooms[node];
        const code = misplacement(book, room, floor);
        if (code === "" || names[room] === BOSS) continue;
        const details: Dictionary<Value> = { node, floor, room: names[room] };
        if (code === "fixed") setEntry(details, "fixed", names[fixed]);
        if (code === "min-floor") setEntry(details, "bound", book.rooms[room].minFloor);
        if (code === "max-floor") setEntry(details, "bound", book.rooms[room].maxFloor);
        problems.push({ code, phrase: say(`breaks-${code}`, details) });
      }
    }
  }
}

/** The code of the problem with `room` on `floor`, or "" if it may be there. */
function misplacement(book: Rulebook, room: int, floor: int): string {
  if (room >= book.rooms.length) return "unknown-room";
  if (book.fixed[floor] !== NO_ROOM) return book.fixed[floor] === room ? "" : "fixed";
  if (floor < book.rooms[room].minFloor) return "min-floor";
  if (floor > book.rooms[room].maxFloor) return "max-floor";
  if (book.weightOn(floor, room) > 0) return "";
  return book.poolOn(floor) === undefined ? "weight" : "pool";
}

/** Lists the book's `choices`, unless some floor can hold no room. */
export function listChoices(book: Rulebook): Refusal | undefined {
  const { rooms, fixed } = book;
  for (let floor = 0; floor < book.floors; floor++) {
    const allowed: int[] = [];
    for (let room = 0; room < rooms.length; room++) {
      const isOffered =
        fixed[floor] === NO_ROOM ? book.weightOn(floor, room) > 0 : room === fixed[floor];
      if (isOffered && barringOption(book, room, floor) === "") allowed.push(room);
    }
    if (allowed.length === 0) return refuseEmptyFloor(book, floor);
    book.choices.push(allowed);
  }
  return undefined;
}

function refuseEmptyFloor(book: Rulebook, floor: int): Refusal {
  if (book.fixed[floor] !== NO_ROOM) {
    const fixed = book.rooms[book.fixed[floor]];
    const option = barringOption(book, book.fixed[floor], floor);
    const details: Dictionary<Value> = { floor, room: fixed.name, option };
    return clash("fixed-but-barred", details, [book.fixedField(floor), fixed.field(option)]);
  }
  const fields: string[][] = [];
  for (let room = 0; room < book.rooms.length; room++) fields.push(barringField(book, room, floor));
  return clash("floor-without-rooms", { floor }, fields);
}
