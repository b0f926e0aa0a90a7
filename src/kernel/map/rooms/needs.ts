/** What is known of one room before any link is drawn. */
import type { int } from "../../prelude/numbers.ts";
import type { Room, Rulebook } from "./rulebook.ts";

/** Bounds on a room's count on the open floors: those that offer more than one room. */
export interface Need {
  least: int;
  most: int;
  /** The options that the two bounds come from. */
  leastField: string[];
  mostField: string[];
}

/** The floors that offer a room. */
export class RoomFloors {
  readonly book: Rulebook;
  readonly room: Room;
  /** For each floor, whether it may hold the room, and whether it can hold no other. */
  readonly may: boolean[] = [];
  readonly must: boolean[] = [];
  readonly forcedFloors: int;
  /** The first and last open floors that offer the room. With none, they lie past the ends. */
  readonly first: int;
  readonly last: int;

  constructor(book: Rulebook, index: int) {
    this.book = book;
    this.room = book.rooms[index];
    let forced = 0;
    let first = book.floors;
    let last = -1;
    for (let floor = 0; floor < book.floors; floor++) {
      const offered = book.choices[floor];
      const isOffered = offered.indexOf(index) >= 0;
      const isForced = isOffered && offered.length === 1;
      this.may.push(isOffered);
      this.must.push(isForced);
      if (isForced) forced++;
      if (isForced || !isOffered) continue;
      first = Math.min(first, floor);
      last = floor;
    }
    this.forcedFloors = forced;
    this.first = first;
    this.last = last;
  }
}
