import { collectProblems, type Problem } from "../core/problem.ts";
import { parse } from "../core/schema.ts";
import { plural } from "../core/wording.ts";
import { type Dictionary, setEntry } from "./dictionary.ts";
import { findDrawingProblems } from "./drawing-problems.ts";
import { findLinkProblems, findOrderProblems } from "./link-problems.ts";
import { mapOptionsSchema } from "./option-schema.ts";
import { findRoomProblems } from "./room-problems.ts";
import { resolveRules } from "./rules.ts";
import { parseMap } from "./schema.ts";
import { findShapeProblems } from "./shape-problems.ts";
import type { MapOptions, RoomOptions, RouteMap } from "./types.ts";

/**
 * Lists what is wrong with a map, which may have been made or edited by hand. A good map gives an
 * empty list.
 *
 * @param options The rules to judge it by, in place of those that it records. Sizes and the method
 * are checked only where they are stated. With no `preset`, `rooms` or `fixed` among them, the
 * recorded room rules still apply.
 * @throws PathloomError only for bad `options`. A damaged map gives a `malformed` problem.
 */
export function checkMap(map: RouteMap, options?: MapOptions): Problem[] {
  const given = options === undefined ? undefined : parse(mapOptionsSchema, options, "map options");
  let parsed: RouteMap | undefined;
  const fatal = collectProblems(() => {
    parsed = parseMap(map);
    return findOrderProblems(parsed);
  });
  if (parsed === undefined || fatal.length > 0) return fatal;
  const linkProblems = findLinkProblems(parsed);
  const hasLayout = (given?.layout ?? parsed.options?.layout) !== undefined;
  // Links that cross in the graph cross in the drawing too, and once is enough to say so.
  const hasCrossing = linkProblems.some(({ code }) => code === "crossing");
  return linkProblems.concat(
    findOptionProblems(parsed, given),
    hasLayout && !hasCrossing ? findDrawingProblems(parsed) : [],
  );
}

function findOptionProblems(map: RouteMap, given: MapOptions | undefined): Problem[] {
  const recorded = map.options ?? {};
  const options = given ?? recorded;
  const floors = options.floors ?? options.widths?.length ?? map.floors;
  if (floors !== map.floors) {
    // The rules' floor numbers mean nothing on a map of another height.
    const message = `the map has ${plural(map.floors, "floor")}, but the options give it ${floors}`;
    return [{ code: "floors", message }];
  }
  const checkRooms = (source: MapOptions): Problem[] => {
    const rules = resolveRules(source, floors);
    rules.distinctForks = options.distinctForks ?? rules.distinctForks;
    return findRoomProblems(map, rules);
  };
  const problems = findShapeProblems(map, options);
  if (given !== undefined && hasRoomRules(given)) return problems.concat(checkRooms(given));
  const fallback = hasRoomRules(recorded) ? recorded : anyRoomAnywhere(map);
  return problems.concat(collectProblems(() => checkRooms(fallback)));
}

/** Rules that the map's own rooms keep, so that `distinctForks` can be asked for by itself. */
function anyRoomAnywhere({ nodes }: RouteMap): MapOptions {
  const rooms: Dictionary<RoomOptions> = {};
  for (const { room } of nodes) setEntry(rooms, room, {});
  return { rooms };
}

function hasRoomRules({ preset, rooms, fixed }: MapOptions): boolean {
  return (preset ?? rooms ?? fixed) !== undefined;
}
