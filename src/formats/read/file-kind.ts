import { PathloomError } from "../../library/error.ts";
import { isMap, type Level } from "../level.ts";
import { decode, type Source } from "./decode.ts";
import { readLevels } from "./levels.ts";
import { readCampaign } from "./settings.ts";
import { readShape } from "./shape.ts";

/** Which of `readLevels`, `readShape`, `readRules` and `readCampaign` a file is for. */
export type FileKind = "level" | "shape" | "rules" | "campaign";

const LEVEL_FIELDS = ["format", "cells", "nodes", "layers"];

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof PathloomError) return undefined;
    throw error;
  }
}

/** Tells what a file is by its content. It refuses nothing: the reader for that kind will. */
export function fileKind(source: Source): FileKind {
  const settings = attempt(() => readCampaign(decode(source)));
  if (settings !== undefined && !LEVEL_FIELDS.some((field) => field in settings)) {
    return "stages" in settings ? "campaign" : "rules";
  }
  if (settings !== undefined || attempt(() => readShape(source)) === undefined) return "level";
  const levels = attempt(() => readLevels(source));
  return levels === undefined || hasOnlyShapeMarks(levels[0]) ? "shape" : "level";
}

function hasOnlyShapeMarks(level: Level): boolean {
  if (isMap(level)) return false;
  return (
    level.names?.every((name) => /^[ox1*]$/i.test(name)) ?? level.cells.every((cell) => cell <= 1)
  );
}
