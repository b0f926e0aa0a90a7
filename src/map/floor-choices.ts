/** Which rooms each floor can hold, whatever the links are. */
import { type FieldPath, PathloomError } from "../core/error.ts";
import { showField } from "../core/schema.ts";
import { show } from "../core/wording.ts";
import { FREE, fixedField, type Room, type RoomRules, roomField } from "./rules.ts";
import type { RoomOptions } from "./types.ts";

/** For each floor, the rooms that its nodes may hold. None is empty. */
export type FloorChoices = readonly (readonly number[])[];

/** A proof that no map keeps the rules in `fields`, which the message lists as its way out. */
export function clash(cause: string, fields: readonly FieldPath[]): PathloomError {
  const shown = fields.map(showField);
  const isFirst = (_: unknown, at: number): boolean => shown.indexOf(shown[at]) === at;
  const message = `${cause}: change ${shown.filter(isFirst).join(" or ")}`;
  return new PathloomError("impossible", message, fields.filter(isFirst));
}

/** @throws PathloomError `impossible` when some floor can hold no room. */
export function listFloorChoices(rules: RoomRules): FloorChoices {
  const { rooms, fixed } = rules;
  const choices = fixed.map((fixedRoom, floor) => {
    const allowed: number[] = [];
    for (let room = 0; room < rooms.length; room++) {
      const isOffered = fixedRoom === FREE ? rooms[room].weight > 0 : room === fixedRoom;
      if (isOffered && barringRule(rooms[room], floor) === undefined) allowed.push(room);
    }
    if (allowed.length === 0) throw emptyFloor(rules, floor);
    return allowed;
  });
  // A floor with one choice bars it from its neighbours if it may not repeat, and so on in turn.
  for (let floor = 1; floor < fixed.length; floor++) barRepeat(rules, choices, floor - 1, floor);
  for (let floor = fixed.length - 1; floor > 0; floor--)
    barRepeat(rules, choices, floor, floor - 1);
  return choices;
}

/** The options that keep `room` off some floors, for a message about too little space. */
export function confiningFields(rules: RoomRules, room: Room): FieldPath[] {
  const fields: FieldPath[] = [];
  if (room.weight === 0) fields.push(roomField(room, "weight"));
  if (!room.repeat) fields.push(roomField(room, "repeat"));
  if (room.minFloor > 0) fields.push(roomField(room, "minFloor"));
  if (room.maxFloor < rules.fixed.length - 1) fields.push(roomField(room, "maxFloor"));
  if (room.total?.[1] === 0) fields.push(roomField(room, "total"));
  if (room.perRoute?.[1] === 0) fields.push(roomField(room, "perRoute"));
  if (rules.fixed.some((fixedRoom) => fixedRoom !== FREE)) fields.push(["fixed"]);
  return fields;
}

function barringRule(room: Room, floor: number): keyof RoomOptions | undefined {
  if (floor < room.minFloor) return "minFloor";
  if (floor > room.maxFloor) return "maxFloor";
  if (room.total?.[1] === 0) return "total";
  return room.perRoute?.[1] === 0 ? "perRoute" : undefined;
}

function emptyFloor(rules: RoomRules, floor: number): PathloomError {
  const barredBy = (room: Room): FieldPath => roomField(room, barringRule(room, floor) ?? "weight");
  if (rules.fixed[floor] === FREE) {
    return clash(`no room is allowed on floor ${floor}`, rules.rooms.map(barredBy));
  }
  const room = rules.rooms[rules.fixed[floor]];
  return clash(
    `floor ${floor} is fixed as ${show(room.name)}, which its ${barringRule(room, floor)} does not allow there`,
    [fixedField(rules, floor), barredBy(room)],
  );
}

function barRepeat(rules: RoomRules, choices: number[][], from: number, to: number): void {
  const only = choices[from][0];
  const room = rules.rooms[only];
  if (choices[from].length > 1 || room.repeat) return;
  choices[to] = choices[to].filter((other) => other !== only);
  if (choices[to].length > 0) return;
  const causes = [from, to].map((floor) =>
    rules.fixed[floor] === FREE ? ["rooms"] : fixedField(rules, floor),
  );
  throw clash(
    `floors ${Math.min(from, to)} and ${Math.max(from, to)} can only hold ${show(room.name)}, which may not repeat`,
    [roomField(room, "repeat"), ...causes],
  );
}
