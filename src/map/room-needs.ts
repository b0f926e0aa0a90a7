/**
 * How many of one room a map can have. Every map has a route, and a route has one node on each
 * floor, so what no sequence of floors can do, no map can.
 */
import type { FieldPath } from "../core/error.ts";
import { plural, show } from "../core/wording.ts";
import { clash, confiningFields, type FloorChoices } from "./floor-choices.ts";
import { type Room, type RoomRules, roomField } from "./rules.ts";
import type { Bounds } from "./types.ts";

/** Bounds on a room's count on the open floors: those that offer more than one room. */
export interface Need {
  least: number;
  most: number;
  /** The options that the two bounds come from. */
  leastField: FieldPath;
  mostField: FieldPath;
}

export interface RoomNeeds {
  /** The first and last open floors that offer the room; `[Infinity, -1]` if none does. */
  span: Bounds;
  perRoute: Need;
  total: Need;
}

/** What is known of a map before its links are drawn. */
export interface Space {
  choices: FloorChoices;
  /** The least and the most nodes on each floor. */
  widths: readonly Bounds[];
  /** Every map has at least this many routes that share no node. */
  disjointRoutes: number;
}

/** @throws PathloomError `impossible` when the room's own rules clash. */
export function findNeeds(rules: RoomRules, index: number, space: Space): RoomNeeds {
  const room = rules.rooms[index];
  const may = space.choices.map((choices) => choices.indexOf(index) >= 0);
  const must = space.choices.map((choices, floor) => may[floor] && choices.length === 1);
  const open = may.map((isOffered, floor) => isOffered && !must[floor]);
  const perRoute = routeNeed(rules, room, may, must);
  const first = open.indexOf(true);
  return {
    span: [first < 0 ? Infinity : first, open.lastIndexOf(true)],
    perRoute,
    total: totalNeed(rules, room, perRoute, space, open, must),
  };
}

function routeNeed(rules: RoomRules, room: Room, may: boolean[], must: boolean[]): Need {
  const [least, most] = countsOnRoute(room, may, must);
  const name = show(room.name);
  const gapField = roomField(room, "maxGap");
  const field = roomField(room, "perRoute");
  const confining = confiningFields(rules, room).concat([["floors"]]);
  if (least > most) {
    const cause = `the floors that can hold ${name} leave a gap of more than ${room.maxGap}`;
    throw clash(cause, [gapField, ...confining]);
  }
  const [wanted, allowed] = room.perRoute ?? [0, Infinity];
  if (wanted > most) {
    const cause = `every route must pass ${wanted} ${name}, but at most ${most} fit on ${plural(may.length, "floor")}`;
    throw clash(cause, [field, ...confining]);
  }
  const forced = must.filter(Boolean).length;
  if (allowed < least) {
    const cause = `a route may pass at most ${allowed} ${name}, but cannot pass fewer than ${least}`;
    throw clash(cause, [field, least > forced ? gapField : forcingField(rules, room)]);
  }
  return {
    least: Math.max(wanted, least) - forced,
    most: Math.min(allowed, most) - forced,
    leastField: least > wanted ? gapField : field,
    mostField: allowed <= most ? field : roomField(room, room.repeat ? "weight" : "repeat"),
  };
}

function totalNeed(
  rules: RoomRules,
  room: Room,
  perRoute: Need,
  space: Space,
  open: boolean[],
  must: boolean[],
): Need {
  const nodesOn = (floors: boolean[], end: number): number =>
    space.widths.reduce((sum, width, floor) => (floors[floor] ? sum + width[end] : sum), 0);
  const [wanted, allowed] = room.total ?? [0, Infinity];
  const field = roomField(room, "total");
  const name = show(room.name);
  const least = perRoute.least * space.disjointRoutes;
  const isOneRoute = space.widths.every((width) => width[1] === 1);
  const most = isOneRoute || perRoute.most === 0 ? perRoute.most : nodesOn(open, 1);
  const leastForced = nodesOn(must, 0);
  const mostForced = nodesOn(must, 1);
  if (wanted > most + mostForced) {
    const cause = `the map must have ${wanted} ${name}, but at most ${most + mostForced} fit`;
    const perRouteField = room.perRoute ? [roomField(room, "perRoute")] : [];
    throw clash(cause, [field, ...perRouteField, ...confiningFields(rules, room), ["floors"]]);
  }
  if (allowed < least + leastForced) {
    const cause = `the map may have at most ${allowed} ${name}, but needs at least ${least + leastForced}`;
    throw clash(cause, [field, least > 0 ? perRoute.leastField : forcingField(rules, room)]);
  }
  return {
    least: Math.max(wanted - mostForced, least),
    most: Math.min(allowed - leastForced, most),
    leastField: wanted - mostForced > least ? field : perRoute.leastField,
    mostField: allowed - leastForced <= most ? field : perRoute.mostField,
  };
}

/** Why some floors can hold only `room`: they are fixed, or no other room is allowed there. */
function forcingField(rules: RoomRules, room: Room): FieldPath {
  return [rules.fixed.indexOf(rules.rooms.indexOf(room)) >= 0 ? "fixed" : "rooms"];
}

/**
 * The least and the most of a room on one route, under `repeat` and `maxGap`; the least is the
 * greater when there is no way at all. Entry `at` of the tables is for the sequences that end with
 * the room on floor `at - 1`. An imagined room before the start and after the end closes the gaps.
 */
function countsOnRoute(room: Room, may: boolean[], must: boolean[]): Bounds {
  const end = may.length + 1;
  const reach = (room.maxGap ?? end) + 1;
  const least = [0];
  const most = [0];
  for (let at = 1; at <= end; at++) {
    least.push(Infinity);
    most.push(-Infinity);
    if (at < end && !may[at - 1]) continue;
    for (let last = at - 1; last >= Math.max(0, at - reach); last--) {
      if (room.repeat || last < at - 1 || last === 0 || at === end) {
        least[at] = Math.min(least[at], least[last] + 1);
        most[at] = Math.max(most[at], most[last] + 1);
      }
      if (last > 0 && must[last - 1]) break;
    }
  }
  return [least[end] - 1, most[end] - 1];
}
