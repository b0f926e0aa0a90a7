/** A level turned into the files that a target wants. Workers do this too, so it writes nothing. */
import { basename, extname } from "node:path";
import { isMap, type Level } from "../../formats/level.ts";
import { writeLevel } from "../../formats/write.ts";
import type { RoomScores } from "../../map/types.ts";
import { invalid } from "../exit.ts";
import { findBestRoute } from "../route.ts";
import { rasterize } from "./png.ts";
import type { LevelFile } from "./sink.ts";
import type { Target } from "./target.ts";

export interface Highlight {
  route?: number[];
  bestRoute?: RoomScores;
}

/** A level's place in a list. Files are numbered so that their names sort in order. */
export interface Position {
  index: number;
  digits: number;
}

const LONGEST_LABEL = 40;
const HIGHLIGHTING_FORMATS = ["text", "svg", "png", "dot"];

/** Letters and digits of any script: what every file system and every `require` takes. */
function labelOf(level: Level): string {
  const words = level.stage?.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [isMap(level) ? "map" : "board"];
  return Array.from(words.join("-")).slice(0, LONGEST_LABEL).join("");
}

function nameOf(level: Level, { layout, path }: Target, position?: Position): string | undefined {
  if (layout === "single" && path !== undefined) return basename(path, extname(path));
  if (layout !== "folder" || position === undefined) return undefined;
  return `${String(position.index).padStart(position.digits, "0")}-${labelOf(level)}`;
}

function routeOf(
  level: Level,
  target: Target,
  { route, bestRoute }: Highlight,
): number[] | undefined {
  if ((route ?? bestRoute) === undefined) return undefined;
  const flag = route === undefined ? "--best-route" : "--route";
  if (!isMap(level)) throw invalid(`${flag} highlights a map, and this is a board: leave it out`);
  if (!HIGHLIGHTING_FORMATS.includes(target.format)) {
    throw invalid(
      `${target.format} cannot show ${flag}: choose from ${HIGHLIGHTING_FORMATS.join(", ")}`,
    );
  }
  return bestRoute === undefined ? route : findBestRoute(level, bestRoute).nodes;
}

export function renderLevel(
  level: Level,
  target: Target,
  highlight: Highlight,
  position?: Position,
): LevelFile[] {
  return writeLevel(level, target.format, {
    name: nameOf(level, target, position),
    color: target.color,
    route: routeOf(level, target, highlight),
    rasterize,
  });
}
