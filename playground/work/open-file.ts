import { stringify } from "yaml";
import { type Level, readCampaign, readLevels, readShape } from "../../src/formats/index.ts";
import { PathloomError } from "../../src/index.ts";
import { LONGEST_TEXT } from "../state/workspace.ts";
import { playable } from "./level.ts";

export type FileContents =
  | { type: "level"; level: Level; count: number }
  | { type: "shape"; drawing: string[] }
  | { type: "rules" | "campaign"; text: string };

/** Just past the library's limit, so that it refuses a huge file which has not been read whole. */
const MOST_BYTES = 16_777_217;
const LEVEL_FIELDS = ["format", "cells", "nodes", "layers"];

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Tells what a file holds from its content. */
export async function openFile(file: File): Promise<FileContents> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const isYaml = /\.ya?ml$/i.test(file.name);
  const isShort = bytes.length <= 4 * LONGEST_TEXT;
  const settings = isYaml ? readCampaign(bytes) : attempt(() => isShort && readCampaign(bytes));
  if (settings && !LEVEL_FIELDS.some((field) => field in settings))
    return openSettings(bytes, settings);
  const drawing = settings ? undefined : attempt(() => readShape(bytes));
  const levels = drawing === undefined ? readLevels(bytes) : attempt(() => readLevels(bytes));
  if (levels === undefined || (drawing !== undefined && hasOnlyShapeMarks(levels[0]))) {
    return { type: "shape", drawing: drawing as string[] };
  }
  return { type: "level", level: playable(levels[0]), count: levels.length };
}

function hasOnlyShapeMarks(level: Level): boolean {
  if (level.format === "pathloom-map") return false;
  return (
    level.names?.every((name) => /^[ox1*]$/i.test(name)) ?? level.cells.every((cell) => cell <= 1)
  );
}

function openSettings(bytes: Uint8Array, settings: object): FileContents {
  // The file's own text keeps its comments, where it is UTF-8.
  const own = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  const text =
    own === undefined || own.includes("\0") ? stringify(settings) : own.replace(/\r\n?/g, "\n");
  if (text.length <= LONGEST_TEXT)
    return { type: "stages" in settings ? "campaign" : "rules", text };
  throw new PathloomError(
    "too-large",
    `the editor holds ${LONGEST_TEXT} characters: use the command`,
  );
}
