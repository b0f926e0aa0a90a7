/** A level turned into the files that a target wants. Workers do this too, so it writes nothing. */

import { basename, extname } from "node:path";
import { isMap, type Level } from "../../formats/level.ts";
import { writeLevel } from "../../formats/write.ts";
import type { Phrase } from "../../library/error.ts";
import type { RoomScores } from "../../library/map/types.ts";
import { invalid } from "../speech.ts";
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

export function nameOf(
  level: Level,
  { layout, path }: Target,
  position?: Position,
): string | undefined {
  if (layout === "single" && path !== undefined) return basename(path, extname(path));
  if (layout !== "folder" || position === undefined) return undefined;
  return `${String(position.index).padStart(position.digits, "0")}-${labelOf(level)}`;
}

async function routeOf(
  level: Level,
  target: Target,
  { route, bestRoute }: Highlight,
): Promise<number[] | undefined> {
  if ((route ?? bestRoute) === undefined) return undefined;
  const flag = route === undefined ? "--best-route" : "--route";
  if (!isMap(level)) throw invalid("route-on-board", { flag });
  if (!HIGHLIGHTING_FORMATS.includes(target.format)) {
    throw invalid("route-not-shown", { format: target.format, flag, names: HIGHLIGHTING_FORMATS });
  }
  if (bestRoute === undefined) return route;
  // Loaded on demand, so that making a board does not load the code of maps.
  const { findBestRoute } = await import("../route.ts");
  return findBestRoute(level, bestRoute).nodes;
}

/** Loads the renderer only when a picture is wanted, as that takes longer than most levels do. */
export async function toPng(svg: string, onNote: (note: Phrase) => void): Promise<Uint8Array> {
  const { rasterize } = await import("../png/rasterize.ts");
  return rasterize(svg, onNote);
}

export async function renderLevel(
  level: Level,
  target: Target,
  highlight: Highlight,
  position?: Position,
): Promise<{ files: LevelFile[]; notes: Phrase[] }> {
  const notes: Phrase[] = [];
  const onNote = ({ reason, details }: Phrase): void => void notes.push({ reason, details });
  const written = writeLevel(level, target.format, {
    name: nameOf(level, target, position),
    color: target.color,
    language: target.language,
    route: await routeOf(level, target, highlight),
    rasterize: (svg) => toPng(svg, onNote),
    onNote,
  });
  const files: LevelFile[] = [];
  for (const file of written) {
    const data = await file.data;
    const isText = typeof data === "string";
    files.push({ name: file.name, data: isText ? data : (await import("./seal.ts")).sealed(data) });
  }
  return { files, notes };
}
