/** A minimum that takes every place open to its room leaves those floors no other room. */
import type { int } from "../../prelude/numbers.ts";
import type { MapShape } from "../options/shape.ts";
import type { Rulebook } from "./rulebook.ts";

/** Narrows the book's `choices`, and returns the options that narrowed them. */
export function forceFloors(shape: MapShape, book: Rulebook): string[][] {
  const { choices } = book;
  const causes: string[][] = [];
  for (let index = 0; index < book.rooms.length; index++) {
    const room = book.rooms[index];
    const { perFloor } = room;
    for (const count of room.perRouteIn) {
      const offering: int[] = [];
      for (let floor = count.span.least; floor <= count.span.most; floor++) {
        if (choices[floor].indexOf(index) >= 0) offering.push(floor);
      }
      if (offering.length > count.bounds.least) continue;
      for (const floor of offering) {
        if (force(book, floor, index)) causes.push(count.field);
      }
    }
    for (let floor = 0; perFloor !== undefined && floor < book.floors; floor++) {
      const isFilled = perFloor.least >= shape.widthOf(floor).most;
      if (isFilled && force(book, floor, index)) causes.push(room.field("perFloor"));
    }
  }
  return causes;
}

/** Whether the floor had a choice. Earlier proofs have seen to it that the room was among them. */
function force(book: Rulebook, floor: int, room: int): boolean {
  if (book.choices[floor].length === 1) return false;
  book.choices[floor] = [room];
  return true;
}
