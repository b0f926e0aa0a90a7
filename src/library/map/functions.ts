import * as kernel from "../../kernel/map/index.ts";
import type { Problem } from "../types.ts";
import type {
  GeneratedMap,
  MapAnalysis,
  MapOptions,
  RoomScores,
  RouteMap,
  RouteOptions,
  ScoredRoute,
} from "./types.ts";
import { makingVoice, voice } from "./voice.ts";

const maker = /* @__PURE__ */ new kernel.MapMaker();

/**
 * Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
 *
 * @example
 * const map = generateMap({ seed: "run-42", preset: "balanced" });
 *
 * @throws PathloomError `impossible` when the rules are proved to clash, `gave-up` when no map was
 * found within the step budget, and `invalid-input` or `too-large` for bad options.
 */
export function generateMap(options?: MapOptions): GeneratedMap {
  return makingVoice.answer(maker.generate(options)) as GeneratedMap;
}

/**
 * Counts a map's routes, and how many of each room they pass.
 *
 * @example
 * // Can one route reach three elites from here?
 * analyzeMap(map, { from: node.id }).rooms.elite.maxPerRoute >= 3;
 */
export function analyzeMap(map: RouteMap, options?: RouteOptions): MapAnalysis {
  return voice.answer(kernel.analyzeMap(map, options));
}

/**
 * The route whose rooms' scores add up to most; the leftmost, if several do.
 *
 * @example
 * bestRoute(map, { elite: 3, shop: 1, monster: -1 }).nodes;
 *
 * @throws PathloomError `impossible` when no route reaches the top, as in a map edited by hand.
 */
export function bestRoute(map: RouteMap, scores: RoomScores, options?: RouteOptions): ScoredRoute {
  return voice.answer(kernel.bestRoute(map, scores, options));
}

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
  return voice.problems(voice.answer(kernel.checkMap(map, options)));
}
