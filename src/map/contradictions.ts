/**
 * Contradictions that arithmetic can show. Each is a condition that every map of the shape would
 * have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.
 */
import { plural, show } from "../core/wording.ts";
import { clash, type FloorChoices } from "./floor-choices.ts";
import { findNeeds, type RoomNeeds, type Space } from "./room-needs.ts";
import { FREE, hasCountRule, type RoomRules } from "./rules.ts";
import { type Shape, widthBounds } from "./shape.ts";
import type { Bounds } from "./types.ts";

export function refuseContradictions(shape: Shape, rules: RoomRules, choices: FloorChoices): void {
  if (rules.distinctForks) checkForks(shape, rules, choices);
  if (!rules.rooms.some(hasCountRule)) return;
  const widths = choices.map((_, floor) => widthBounds(shape, floor));
  // The two-pass method links the leftmost nodes into one route, and the rightmost into another.
  const hasTwoSides = shape.method === "two-pass" && widths.every((width) => width[0] > 1);
  const space: Space = { choices, widths, disjointRoutes: hasTwoSides ? 2 : 1 };
  const needs = rules.rooms.map((_, room) => findNeeds(rules, room, space));
  const oneEach = choices.map((): Bounds => [1, 1]);
  checkSharing(needs, "perRoute", choices, oneEach);
  checkSharing(needs, "total", choices, widths);
}

/** A floor that is wider than the one below is the far end of a fork, and needs two rooms. */
function checkForks(shape: Shape, rules: RoomRules, choices: FloorChoices): void {
  for (let floor = 1; floor < shape.floors; floor++) {
    if (choices[floor].length > 1 || rules.fixed[floor] !== FREE) continue;
    if (widthBounds(shape, floor)[0] <= widthBounds(shape, floor - 1)[1]) continue;
    const name = show(rules.rooms[choices[floor][0]].name);
    const cause = `some node must fork into floor ${floor}, which can only hold ${name}`;
    throw clash(cause, [["distinctForks"], ["rooms"]]);
  }
}

/**
 * Over each stretch of floors, the rooms confined to it must fit into its places, and the rooms
 * that reach into it must be enough to fill them.
 *
 * @param places The least and the most places on each floor: one on a route, or the floor's nodes.
 */
function checkSharing(
  needs: readonly RoomNeeds[],
  count: "perRoute" | "total",
  choices: FloorChoices,
  places: readonly Bounds[],
): void {
  const fewestBelow = [0];
  const mostBelow = [0];
  places.forEach((bounds, floor) => {
    const isOpen = choices[floor].length > 1;
    fewestBelow.push(fewestBelow[floor] + (isOpen ? bounds[0] : 0));
    mostBelow.push(mostBelow[floor] + (isOpen ? bounds[1] : 0));
  });
  const [whose, noun] = count === "total" ? ["the map", "node"] : ["every route", "floor"];
  for (const [from, to] of listStretches(needs, choices.length)) {
    const inside = needs.filter(({ span }) => span[0] >= from && span[1] < to);
    const wanted = inside.reduce((sum, need) => sum + need[count].least, 0);
    const most = mostBelow[to] - mostBelow[from];
    if (wanted > most) {
      const needy = inside.filter((need) => need[count].least > 0);
      throw clash(
        `the minimums add up to ${wanted} rooms for ${whose} on floors ${from} to ${to - 1}, which have only ${plural(most, `free ${noun}`)}`,
        needy.map((need) => need[count].leastField).concat([["floors"]]),
      );
    }
    const reaching = needs.filter(({ span }) => span[0] < to && span[1] >= from);
    const allowed = reaching.reduce((sum, need) => sum + need[count].most, 0);
    const fewest = fewestBelow[to] - fewestBelow[from];
    if (allowed < fewest) {
      throw clash(
        `the maximums add up to ${plural(allowed, "room")} for ${whose} on floors ${from} to ${to - 1}, which have ${plural(fewest, `free ${noun}`)} to fill`,
        reaching.map((need) => need[count].mostField).concat([["floors"]]),
      );
    }
  }
}

/** The stretches `[from, to)` whose ends are where some room's floors begin or end. */
function listStretches(needs: readonly RoomNeeds[], floors: number): Bounds[] {
  const edges = [0];
  for (let floor = 1; floor <= floors; floor++) {
    const isEdge = needs.some(({ span }) => span[0] === floor || span[1] + 1 === floor);
    if (isEdge || floor === floors) edges.push(floor);
  }
  const stretches: Bounds[] = [];
  edges.forEach((from, at) => {
    for (let end = edges.length - 1; end > at; end--) stretches.push([from, edges[end]]);
  });
  return stretches;
}
