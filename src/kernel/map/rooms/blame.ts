/** Finds the options that keep a room off floors or force it onto them, for a refusal to name. */
import type { int } from "../../prelude/numbers.ts";
import type { Bounds } from "../bounds.ts";
import { NO_ROOM, type Room, type Rulebook } from "./rulebook.ts";

/** The options that keep `room` off some floors, for a refusal about too little space. */
export function confiningFields(book: Rulebook, room: Room): string[][] {
  const fields: string[][] = [];
  if (room.weight === 0) fields.push(room.field("weight"));
  if (room.thinning !== "") fields.push(room.field(room.thinning));
  if (room.minFloor > 0) fields.push(room.field("minFloor"));
  if (room.maxFloor < book.floors - 1) fields.push(room.field("maxFloor"));
  if (allowsNone(room.total)) fields.push(room.field("total"));
  if (allowsNone(room.perRoute)) fields.push(room.field("perRoute"));
  if (allowsNone(room.perFloor)) fields.push(room.field("perFloor"));
  if (room.notAfter.length > 0) fields.push(room.field("notAfter"));
  if (room.after !== NO_ROOM) fields.push(room.field("after"));
  if (book.pools.length > 0) fields.push(["pools"]);
  for (const fixed of book.fixed) {
    if (fixed !== NO_ROOM) fields.push(["fixed"]);
  }
  fields.push(["floors"]);
  return fields;
}

/** Why some floors can hold only `room`: they are fixed, or no other room is allowed there. */
export function forcingField(book: Rulebook, room: int): string[] {
  if (book.fixed.indexOf(room) >= 0) return ["fixed"];
  return [book.pools.length > 0 ? "pools" : "rooms"];
}

/** The option that keeps `room` off a floor that is not fixed. */
export function barringField(book: Rulebook, room: int, floor: int): string[] {
  const pool = book.poolOn(floor);
  if (pool !== undefined && pool.weights[room] === 0) return pool.field;
  const option = barringOption(book, room, floor);
  if (option !== "") return book.rooms[room].field(option);
  return book.weightOn(floor, room) === 0 ? book.rooms[room].field("weight") : ["rooms"];
}

function allowsNone(count: Bounds | undefined): boolean {
  return count !== undefined && count.most === 0;
}

/** The room's option that keeps it off `floor`, or "". */
export function barringOption(book: Rulebook, index: int, floor: int): string {
  const room = book.rooms[index];
  const isFixed = book.fixed[floor] !== NO_ROOM;
  // A fixed floor wins over a room's own floors.
  if (!isFixed) {
    if (floor < room.minFloor) return "minFloor";
    if (floor > room.maxFloor) return "maxFloor";
    if (allowsNone(room.perFloor)) return "perFloor";
  }
  if (allowsNone(room.total)) return "total";
  return allowsNone(room.perRoute) ? "perRoute" : "";
}
