import { hasBoardCaption } from "../caption.ts";
import { isRecord } from "../fields.ts";
import { hasOnlyShapeMarks } from "../grid/doubts.ts";
import { isMap } from "../level.ts";
import { contentOf } from "./content.ts";
import { decode, type Source } from "./decode.ts";
import { gridFieldOf } from "./foreign.ts";
import { looksLikeJson } from "./json.ts";
import { readLevels } from "./levels.ts";
import { attempt } from "./refusal.ts";
import { readShape } from "./shape.ts";

/** Which of `readLevels`, `readShape`, `readRules` and `readCampaign` a file is for. */
export type FileKind = "level" | "shape" | "rules" | "campaign";

const LEVEL_FIELDS = ["format", "rows", "cols", "cells", "nodes", "layers", "height"];

/**
 * Tells what a file is by its content. It refuses nothing: a faulty file has the kind whose reader
 * can best say what is wrong with it.
 *
 * @example
 * fileKind("0110\n1111"); // "shape"
 */
export function fileKind(source: Source): FileKind {
  const content = attempt(() => contentOf(source, {}));
  if (content === undefined) return kindOfFaulty(attempt(() => decode(source)) ?? "");
  if (content.type === "json-lines") return "level";
  if (content.type === "settings") {
    return /^["']?stages\b/m.test(content.text) ? "campaign" : "rules";
  }
  if (content.type === "document" && isRecord(content.value)) {
    const isGrid = gridFieldOf(content.value) !== undefined;
    return isGrid ? "level" : kindOfFields(Object.keys(content.value));
  }
  if (attempt(() => readShape(source)) === undefined) return "level";
  const levels = attempt(() => readLevels(source));
  if (levels === undefined) return content.type === "sheets" ? "level" : "shape";
  const isCaptioned = content.type === "grid" && hasBoardCaption(content.text);
  const isList = content.type === "document" && (content.value as unknown[]).some(isRecord);
  const areShapes = levels.every((level) => !isMap(level) && hasOnlyShapeMarks(level));
  return areShapes && !isCaptioned && !isList ? "shape" : "level";
}

function kindOfFields(fields: readonly string[]): FileKind {
  if (fields.includes("stages")) return "campaign";
  return LEVEL_FIELDS.some((field) => fields.includes(field)) ? "level" : "rules";
}

/** An object that is no JSON may still be YAML, and either way its names tell what was meant. */
function kindOfFaulty(text: string): FileKind {
  if (!looksLikeJson(text) || text.trimStart().startsWith("[")) return "level";
  return kindOfFields(Array.from(text.matchAll(/\b(\w{1,20})["']? *:/g), ([, name]) => name));
}
