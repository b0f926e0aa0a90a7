/**
 * Contradictions that arithmetic can show. Each is a condition that every map of the shape would
 * have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.
 */

import { Refusal } from "../../core/refusal.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../prelude/values.ts";
import { Bounds } from "../bounds.ts";
import type { MapShape } from "../options/shape.ts";
import { forceFloors } from "./forced-floors.ts";
import { type Need, RoomFloors } from "./needs.ts";
import { clash, type RuleSet } from "./rule.ts";
import type { Room, Rulebook } from "./rulebook.ts";
import { barBeforeKeys } from "./rules/after.ts";
import { refuseAlikeForks } from "./rules/distinct-forks.ts";
import { barNotAfter } from "./rules/not-after.ts";
import { refuseFloorCounts } from "./rules/per-floor.ts";
import { needOnRoute } from "./rules/per-route.ts";
import { refuseSpanCounts } from "./rules/per-route-in.ts";
import { listChoices } from "./rules/placement.ts";
import { barRepeats } from "./rules/repeat.ts";
import { refuseSomeRoute } from "./rules/some-route.ts";
import { needInMap } from "./rules/total.ts";
import { refuseUncovered } from "./rules/variants.ts";

/** On the way, it lists the book's `choices`. */
export function refuseContradictions(shape: MapShape, set: RuleSet): Refusal | undefined {
  const { book } = set;
  const refusal = listChoices(book) ?? refuseChoices(shape, set);
  if (refusal !== undefined) return refusal;
  const causes = forceFloors(shape, book);
  const forced = causes.length > 0 ? refuseChoices(shape, set) : undefined;
  if (forced === undefined) return undefined;
  return clash(forced.phrase.reason, forced.phrase.details, causes.concat(forced.fields));
}

function refuseChoices(shape: MapShape, set: RuleSet): Refusal | undefined {
  const { book } = set;
  const refusal =
    barRepeats(book) ??
    barBeforeKeys(book) ??
    barNotAfter(book) ??
    // Those two may have left a floor with one room, which then bars itself from the next.
    barRepeats(book) ??
    refuseFloorCounts(shape, book) ??
    refuseUncovered(book, shape.hasBoss) ??
    refuseAlikeForks(shape, book);
  if (refusal !== undefined) return refusal;
  for (const proof of set.proofs) {
    const proved = proof.prove(shape, book);
    if (proved !== undefined) return proved;
  }
  for (const room of book.rooms) {
    if (isCounted(room)) return refuseCounts(shape, book);
  }
  return undefined;
}

function isCounted(room: Room): boolean {
  if (room.total !== undefined || room.perRoute !== undefined) return true;
  if (room.maxGap !== undefined || room.perRouteIn.length > 0) return true;
  if (room.maxStreak !== MOST_INT || room.thinning === "minGap") return true;
  return room.safeRoute !== MOST_INT || room.greedyRoute > 0;
}

function refuseCounts(shape: MapShape, book: Rulebook): Refusal | undefined {
  const widths: Bounds[] = [];
  const oneEach: Bounds[] = [];
  // The two-pass method links the leftmost nodes into one route, and the rightmost into another.
  let sides = shape.method === "two-pass" ? 2 : 1;
  let isOneRoute = true;
  for (let floor = 0; floor < book.floors; floor++) {
    widths.push(shape.widthOf(floor));
    oneEach.push(new Bounds(1, 1));
    if (widths[floor].least === 1) sides = 1;
    if (widths[floor].most > 1) isOneRoute = false;
  }
  const narrowing = shape.columns === 1 ? ["columns"] : shape.widthField(book.floors - 1);
  const rooms: RoomFloors[] = [];
  const onRoute: Need[] = [];
  const inMap: Need[] = [];
  for (let room = 0; room < book.rooms.length; room++) {
    const floors = new RoomFloors(book, room);
    const overfull = refuseSpanCounts(floors);
    if (overfull !== undefined) return overfull;
    const routeNeed = needOnRoute(floors);
    if (routeNeed instanceof Refusal) return routeNeed;
    const mapNeed = needInMap(floors, routeNeed, widths, sides, isOneRoute);
    if (mapNeed instanceof Refusal) return mapNeed;
    const refusal = refuseSomeRoute(floors, routeNeed, isOneRoute ? narrowing : undefined);
    if (refusal !== undefined) return refusal;
    rooms.push(floors);
    onRoute.push(routeNeed);
    inMap.push(mapNeed);
  }
  return (
    refuseSharing(book, rooms, onRoute, oneEach, "route") ??
    refuseSharing(book, rooms, inMap, widths, "map")
  );
}

/**
 * Over each stretch of floors, the rooms confined to it must fit into its places, and the rooms
 * that reach into it must be enough to fill them.
 *
 * @param places The least and the most places on each floor: one on a route, or the floor's nodes.
 * @param whose Whose places they are: `route` or `map`.
 */
function refuseSharing(
  book: Rulebook,
  rooms: readonly RoomFloors[],
  needs: readonly Need[],
  places: readonly Bounds[],
  whose: string,
): Refusal | undefined {
  const fewestBelow = [0];
  const mostBelow = [0];
  for (let floor = 0; floor < book.floors; floor++) {
    const isOpen = book.choices[floor].length > 1;
    fewestBelow.push(fewestBelow[floor] + (isOpen ? places[floor].least : 0));
    mostBelow.push(mostBelow[floor] + (isOpen ? places[floor].most : 0));
  }
  const edges = listEdges(rooms, book.floors);
  for (let low = 0; low < edges.length; low++) {
    for (let high = edges.length - 1; high > low; high--) {
      const from = edges[low];
      const end = edges[high];
      const free = new Bounds(
        fewestBelow[end] - fewestBelow[from],
        mostBelow[end] - mostBelow[from],
      );
      const refusal = refuseStretch(rooms, needs, new Bounds(from, end - 1), free, whose);
      if (refusal !== undefined) return refusal;
    }
  }
  return undefined;
}

function refuseStretch(
  rooms: readonly RoomFloors[],
  needs: readonly Need[],
  stretch: Bounds,
  free: Bounds,
  whose: string,
): Refusal | undefined {
  const from = stretch.least;
  const to = stretch.most;
  let wanted = 0;
  let allowed = 0;
  const needy: string[][] = [];
  const reaching: string[][] = [];
  for (let room = 0; room < rooms.length; room++) {
    const { first, last } = rooms[room];
    const need = needs[room];
    if (first >= from && last <= to && need.least > 0) {
      wanted += need.least;
      needy.push(need.leastField);
    }
    if (first <= to && last >= from) {
      allowed += need.most;
      reaching.push(need.mostField);
    }
  }
  if (wanted <= free.most && allowed >= free.least) return undefined;
  const isCrowded = wanted > free.most;
  const details: Dictionary<Value> = {
    sum: isCrowded ? wanted : allowed,
    from,
    to,
    free: isCrowded ? free.most : free.least,
  };
  const fields = isCrowded ? needy : reaching;
  fields.push(["floors"]);
  return clash(`${whose}-${isCrowded ? "minimums" : "maximums"}`, details, fields);
}

/** The floors at which some room's floors begin, or above which they end. */
function listEdges(rooms: readonly RoomFloors[], floors: int): int[] {
  const edges = [0];
  for (let floor = 1; floor <= floors; floor++) {
    let isEdge = floor === floors;
    for (const room of rooms) {
      if (room.first === floor || room.last + 1 === floor) isEdge = true;
    }
    if (isEdge) edges.push(floor);
  }
  return edges;
}
