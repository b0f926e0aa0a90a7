import { hasBoardCaption } from "../caption.ts";
import { isRecord } from "../fields.ts";
import { hasOnlyShapeMarks } from "../grid/doubts.ts";
import { isMap } from "../level.ts";
import { type Content, contentOf } from "./content.ts";
import { decode, type Source } from "./decode.ts";
import { gridFieldOf } from "./foreign.ts";
import { looksLikeJson, OBJECT_OPENING } from "./json.ts";
import { readLevels } from "./levels.ts";
import { attempt } from "./refusal.ts";
import { readShape } from "./shape.ts";

/** Which of `readLevels`, `readShape`, `readRules` and `readCampaign` a file is for. */
export type FileKind = "level" | "shape" | "rules" | "campaign";
type Named = { content?: Content; names: string[]; kind?: FileKind };

const LEVEL_FIELD = /^(format|rows|cols|cells|nodes|layers|height)$/;

/**
 * Tells what a file is by its content. It refuses nothing: a faulty file has the kind whose reader
 * can best say what is wrong with it.
 *
 * @example
 * fileKind("0110\n1111"); // "shape"
 */
export function fileKind(source: Source): FileKind {
  const { content, kind } = kindByNames(source);
  if (kind !== undefined) return kind;
  if (content?.type === "grid" && hasBoardCaption(content.text)) return "level";
  if (content?.type === "document" && [content.value].flat().some(isRecord)) return "level";
  if (content?.type === "json-lines" || !attempt(() => readShape(source))) return "level";
  const levels = attempt(() => readLevels(source));
  if (levels === undefined) return content?.type === "sheets" ? "level" : "shape";
  return levels.every((level) => !isMap(level) && hasOnlyShapeMarks(level)) ? "shape" : "level";
}

/** The names of a file's settings or fields, and the kind that they tell of. A grid has neither. */
export function kindByNames(source: Source, content = attempt(() => contentOf(source, {}))): Named {
  const found = namesIn(source, content);
  if (found === undefined) return { content, names: [] };
  const names = found.filter((name) => name !== "$schema");
  const isLevel = content?.type !== "settings" && names.some((name) => LEVEL_FIELD.test(name));
  return { names, kind: names.includes("stages") ? "campaign" : isLevel ? "level" : "rules" };
}

function namesIn(source: Source, content: Content | undefined): string[] | undefined {
  if (content?.type === "settings") return content.text.match(/(?<=^["']?)\w+/gm) ?? [];
  const value = content?.type === "document" ? content.value : undefined;
  if (content) return isRecord(value) && !gridFieldOf(value) ? Object.keys(value) : undefined;
  // An object that is no JSON may still be YAML, and either way its names tell what was meant.
  const text = attempt(() => decode(source)) ?? "";
  const names = looksLikeJson(text, [OBJECT_OPENING]) && text.match(/\b\w{1,20}(?=["']? *:)/g);
  return names || undefined;
}
