import { Options } from "../../core/options.ts";
import { type Problem, Refusal, say } from "../../core/refusal.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { layoutOptions } from "../layout/options.ts";
import { refuseDisorder } from "../options/forms.ts";
import { readMapOptions } from "../options/plan.ts";
import { firstPresetRules, presetRules } from "../options/presets.ts";
import { readRuleSet } from "../options/read-rules.ts";
import { statedFloors } from "../options/shape.ts";
import { readSpans } from "../options/spans.ts";
import { MAP_OPTIONS } from "../options/table.ts";
import type { RouteMap } from "../records.ts";
import { Filling } from "../rooms/filling.ts";
import type { Rulebook } from "../rooms/rulebook.ts";
import { readPools } from "../rooms/rules/pools.ts";
import { checkVariants } from "../rooms/rules/variants.ts";
import { MapRoutes } from "../routes/routes.ts";
import { findDrawingProblems } from "./drawing.ts";
import { findLinkProblems, findOrderProblems } from "./links.ts";
import { ShapeCheck } from "./shape.ts";
import { readMap } from "./stored.ts";

/**
 * Lists what is wrong with a map, which may have been made or edited by hand. Only bad options are
 * refused: a damaged map gives a `malformed` problem.
 *
 * @param given The rules to judge it by, in place of those that it records.
 */
export function checkMap(value: Value, given: Value): Problem[] | Refusal {
  const asked = readMapOptions(given);
  if (asked instanceof Refusal) return asked;
  const map = readMap(value, []);
  if (map instanceof Refusal) return [malformed(map)];
  const disorder = findOrderProblems(map);
  if (disorder.length > 0) return disorder;

  const none: Dictionary<Value> = {};
  const recorded = new Options(MAP_OPTIONS, map.options ?? none);
  const broken = findOptionProblems(map, given === undefined ? recorded : asked, recorded);
  if (broken instanceof Refusal && (hasRoomRules(asked) || isAskedFor(broken, asked)))
    return broken;
  const linkProblems = findLinkProblems(map);
  const problems = linkProblems.concat(broken instanceof Refusal ? [malformed(broken)] : broken);

  if (!asked.has("layout") && !recorded.has("layout")) return problems;
  // Links that cross in the graph cross in the drawing too, and once is enough to say so.
  for (const problem of linkProblems) {
    if (problem.code === "crossing") return problems;
  }
  const orientation = layoutOptions(recorded).text("orientation");
  const isSideways = orientation === "left" || orientation === "right";
  return problems.concat(findDrawingProblems(map, isSideways));
}

function malformed(refusal: Refusal): Problem {
  return { code: "malformed", phrase: refusal.phrase };
}

/** Options with no room rules of their own leave the `recorded` ones in force. */
function findOptionProblems(
  map: RouteMap,
  options: Options,
  recorded: Options,
): Problem[] | Refusal {
  const { floors } = map;
  const heights = statedFloors(options);
  // The rules' floor numbers mean nothing on a map of another height.
  if (heights !== undefined && !heights.holds(floors)) {
    const stated: Value = heights.least === heights.most ? heights.least : heights.pair();
    return [{ code: "floors", phrase: say("wrong-height", { floors, stated }) }];
  }
  const source = hasRoomRules(options) ? options : recorded;
  const rules = hasRoomRules(source) ? source : anyRoomAnywhere(map);
  const isFirst =
    (map.generator ?? "") === "map/1" &&
    !options.has("generator") &&
    rules.text("preset") === "balanced";
  const preset = isFirst ? firstPresetRules(rules, floors) : presetRules(rules, floors);
  const set = readRuleSet(rules, options, preset, floors);
  if (set instanceof Refusal) return set;
  const { book } = set;
  const badPool = options.has("pools") ? readPools(book, options.value("pools")) : undefined;
  if (badPool !== undefined) return badPool;
  const widthAt = readSpans(options.value("widthAt"), ["widthAt"], floors);
  if (widthAt instanceof Refusal) return widthAt;
  for (const entry of widthAt) {
    const reversed = refuseDisorder(entry.value, entry.field);
    if (reversed !== undefined) return reversed;
  }

  const filling = fillingOf(map, book);
  const shapeCheck = new ShapeCheck(map, filling.graph, options, widthAt);
  const problems = shapeCheck.findProblems();
  for (const rule of set.rules) rule.check(filling, problems);
  const variants: string[] = [];
  for (const node of map.nodes) variants.push(node.variant ?? "");
  checkVariants(filling, variants, problems);
  return problems.concat(findStrayVariants(map, book));
}

/** Where the rules have no variants at all, the field may be a game's own. */
function findStrayVariants(map: RouteMap, book: Rulebook): Problem[] {
  const problems: Problem[] = [];
  const varied: string[] = [];
  for (const room of book.roomsWithVariants()) varied.push(room.name);
  for (const node of map.nodes) {
    const { id, floor, room, variant } = node;
    if (variant === undefined || varied.length === 0 || varied.indexOf(room) >= 0) continue;
    const phrase = say("variant-unknown", { node: id, floor, room, variant });
    problems.push({ code: "variant", phrase });
  }
  return problems;
}

/** Whether the fault lies in the caller's options, and not in those that the map records. */
function isAskedFor(refusal: Refusal, asked: Options): boolean {
  return refusal.fields.length > 0 && asked.has(refusal.fields[0][0]);
}

function hasRoomRules(options: Options): boolean {
  return options.has("preset") || options.has("rooms") || options.has("fixed");
}

/** Rules that the map's own rooms keep, so that a rule of the whole map can be asked for alone. */
function anyRoomAnywhere(map: RouteMap): Options {
  const none: Dictionary<Value> = {};
  const rooms: Dictionary<Value> = {};
  for (const node of map.nodes) setEntry(rooms, node.room, none);
  const options: Dictionary<Value> = { rooms };
  return new Options(MAP_OPTIONS, options);
}

function fillingOf(map: RouteMap, book: Rulebook): Filling {
  const filling = new Filling(book, map.nodes);
  const routes = new MapRoutes(map, undefined);
  filling.onward = routes.onward;
  filling.starts = routes.starts;
  return filling;
}
