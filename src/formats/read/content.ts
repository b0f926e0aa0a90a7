/** What a file is written in. This is the one place that tells formats apart. */

import { hasBoardCaption } from "../caption.ts";
import type { Separator } from "../grid/lines.ts";
import { looksLikeXml, tiledOfXml } from "../tiled/read-xml.ts";
import { invalid } from "../voice.ts";
import { decode, type Source, zipBytes } from "./decode.ts";
import { looksLikeJson, opensJsonLines, parseJson } from "./json.ts";
import type { ReadOptions } from "./options.ts";
import { looksLikeCode, pastedGrid, withoutCommentLines, withoutFence } from "./pasted.ts";
import { attempt } from "./refusal.ts";
import { gridSheets } from "./sheet-grid.ts";
import { type Sheet, sheetsOf } from "./workbook.ts";

export type Content =
  | { type: "grid"; text: string; separator?: Separator }
  | { type: "sheets"; sheets: Sheet[] }
  | { type: "document"; value: unknown }
  | { type: "json-lines" | "settings"; text: string };

const TILED_MAP = /<map\s[^>]{0,1000}\b(tilewidth|orientation)\s*=/;
const SETTING = /^["']?[a-z$]\w+["']? *(:(\s|$)|：)/;
/** A blank line or a comment, which has words where a row of walls has marks. */
const COMMENT = /^\s*($|#.*[^\s#.ox*,~\d-])/;
/** Enough of a file to tell its kind. */
const OPENING_LENGTH = 65_536;

export function contentOf(source: Source, options: ReadOptions): Content {
  const zip = zipBytes(source);
  if (zip) return { type: "sheets", sheets: gridSheets(sheetsOf(zip, options), options) };
  const text = withoutFence(decode(source, options.encoding), options);
  if (looksLikeXml(text)) {
    if (!TILED_MAP.test(text.slice(0, OPENING_LENGTH))) throw invalid("file-is-xml");
    return { type: "document", value: tiledOfXml(text) };
  }
  if (text.startsWith("-- A Pathloom")) throw invalid("file-is-lua");
  const isJson = looksLikeJson(text);
  const [first, second] = text.trim().split("\n", 2);
  if (isJson && second !== undefined && opensJsonLines(first)) return { type: "json-lines", text };
  const value = isJson ? attempt(() => parseJson(text)) : undefined;
  if (value !== undefined) return { type: "document", value };
  if (!isJson && hasBoardCaption(text)) return { type: "grid", text };
  const pasted = pastedGrid(text);
  if (pasted !== undefined) return { type: "grid", text: pasted, separator: "," };
  // What is not even rows of code is left for the parser to refuse.
  if (isJson) return { type: "document", value: parseJson(text) };
  if (looksLikeCode(text)) throw invalid("file-is-code");
  return { type: looksLikeSettings(text) ? "settings" : "grid", text };
}

/** Reads a file's content. A grid that only its comments spoil is refused for those. */
export function readContent<Result>(
  source: Source,
  options: ReadOptions,
  read: (content: Content, options: ReadOptions) => Result,
  content = contentOf(source, options),
): Result {
  try {
    return read(content, options);
  } catch (error) {
    const bare = content.type === "grid" ? withoutCommentLines(content.text) : undefined;
    const silent = { ...options, onNote: undefined };
    if (!bare || !attempt(() => read(contentOf(bare.rest, silent), silent))) throw error;
    throw invalid("comment-in-grid", { line: bare.line });
  }
}

/** Most lines of YAML have a colon, where a grid has at most a title like that. */
function looksLikeSettings(text: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH).split("\n");
  const lines = opening.filter((line) => !COMMENT.test(line));
  const others = lines.filter((line) => !/[:：]|^\s*(- \D|---|[\]}])/.test(line)).length;
  const isMostly = others < lines.length / 2 || /^(stages|rooms|fixed):/m.test(text);
  return isMostly && lines.some((line) => SETTING.test(line));
}
