/** The flags that pick out one route of a map. */

import { type Command, Option } from "commander";
import { suggest } from "../kernel/core/suggest.ts";
import { analyzeMap, bestRoute } from "../library/map/index.ts";
import type { RoomScores, RouteMap, RouteOptions, ScoredRoute } from "../library/map/types.ts";
import { toList, toNumber } from "./flags.ts";
import { invalid } from "./speech.ts";

export function bestRouteFlag(purpose: string): Option {
  const description = `${purpose} the route whose rooms score most, such as elite=3,monster=-1`;
  return new Option("--best-route <room=score,...>", description).argParser(toScores);
}

export function addRouteFlags(command: Command): void {
  const route = new Option("--route <id,id,...>", "highlight these nodes of a map, in order");
  command.addOption(route.argParser(toList).conflicts("bestRoute"));
  command.addOption(bestRouteFlag("highlight"));
}

/** A comma, or the space that PowerShell puts for one. A room's name may hold spaces too. */
const BETWEEN_SCORES = /[,，]|(?<==[-+.\de]+)\s+(?=[^,，=]+=)/;

function toScores(text: string): RoomScores {
  const entries = text.split(BETWEEN_SCORES).map((part) => {
    const [, room, number = ""] = /^(.+)=(.*)$/s.exec(part.trim()) ?? [];
    const score = toNumber(number);
    if (typeof score === "number") return [room, score];
    throw invalid("score-malformed", { got: part });
  });
  return Object.fromEntries(entries);
}

/** As `bestRoute`, but refusing a room that the map does not know: on a command line it is a slip. */
export function findBestRoute(
  map: RouteMap,
  scores: RoomScores,
  options?: RouteOptions,
): ScoredRoute {
  const rooms = Object.keys(analyzeMap(map).rooms);
  const stray = Object.keys(scores).find((room) => !rooms.includes(room));
  if (stray === undefined) return bestRoute(map, scores, options);
  throw invalid("score-for-no-room", { got: stray, advice: suggest(stray, rooms) });
}
