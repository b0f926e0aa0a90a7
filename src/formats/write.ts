import { shorten } from "../kernel/core/glimpse.ts";
import { anything, flag, oneOf, optional, optionsOf, text } from "../kernel/core/schema.ts";
import type { Board } from "../library/board/types.ts";
import type { RouteMap } from "../library/map/types.ts";
import { boardCsv } from "./csv.ts";
import type { Language } from "./describe.ts";
import { mapDot } from "./dot.ts";
import { jsonLine, levelJson } from "./json.ts";
import { LANGUAGE } from "./language.ts";
import { isMap, type Level, type LevelInput, parseLevel } from "./level.ts";
import { levelLua } from "./lua.ts";
import { ownFieldNames, withOwnFields } from "./own-fields.ts";
import { isTooLargeToRead } from "./read/limits.ts";
import { unreadColors } from "./style/room.ts";
import { drawBoard } from "./svg/board.ts";
import { drawMap } from "./svg/map.ts";
import { type Drawing, svgDocument } from "./svg/markup.ts";
import { FORMATS, type FormatName } from "./table.ts";
import { boardText } from "./text/board.ts";
import { mapText } from "./text/map.ts";
import { paintFor } from "./text/paint.ts";
import { type Part, tiledJson } from "./tiled/document.ts";
import { boardTiled } from "./tiled/write-board.ts";
import { mapTiled } from "./tiled/write-map.ts";
import { tiledXml } from "./tiled/write-xml.ts";
import { invalid, type NoteOptions, note, voice } from "./voice.ts";

export interface SvgOptions extends NoteOptions {
  /** The language of a picture's own words: its caption, and a map's legend. Default: `"en"`. */
  language?: Language;
  /** The ids of a map's nodes to highlight, in order, as `bestRoute` gives them. */
  route?: readonly number[];
}

export interface TextOptions extends SvgOptions {
  /** Adds terminal colours to text. Default: false. */
  color?: boolean;
}

export interface WriteOptions<Image = Uint8Array> extends TextOptions {
  /** The file's name without its extension. Default: `"board"` or `"map"`. */
  name?: string;
  /**
   * Renders an SVG as a PNG, at the SVG's own size; needed for `png` and for a board in `tiled` or `tmx`.
   * Its result becomes the file's `data` untouched, so it may be a promise or a Blob.
   */
  rasterize?: (svg: string) => Image;
}

export interface OutputFile<Image = Uint8Array> {
  name: string;
  data: string | Image;
}

/** A level to write, with the options that apply and a way to add files beside the main one. */
interface Job<Image> extends TextOptions {
  name: string;
  rasterize(svg: string): Image;
  companions: OutputFile<Image>[];
}

const PNG_SCALE = 2;
/** What the canvas of every browser can hold, and 64 MB of pixels. */
const PNG_LIMITS = { side: 16_384, pixels: 16_777_216 };

const WRITE_OPTIONS = /* @__PURE__ */ optionsOf([
  optional("name", text(), ""),
  optional("color", flag(), ""),
  optional("language", LANGUAGE, ""),
  ...["route", "rasterize", "onNote"].map((name) => optional(name, anything(), "")),
]);

/** The formats that keep a user's own fields, and those that the readers take back. */
const WHOLE_FORMATS: readonly FormatName[] = ["json", "jsonl", "lua", "tiled", "tmx"];
const DOCUMENT_FORMATS: readonly FormatName[] = ["json", "jsonl", "tiled", "tmx"];
const COLORED_FORMATS: readonly FormatName[] = ["svg", "png", "dot"];
const MOST_FIELDS_NAMED = 8;

function draw(level: Level, { route, language }: SvgOptions, mayRefer = false): Drawing {
  return isMap(level) ? drawMap(level, route, language) : drawBoard(level, language, mayRefer);
}

function svgForPng(drawing: Drawing): string {
  const { width, height } = drawing;
  const scale = Math.min(
    PNG_SCALE,
    PNG_LIMITS.side / Math.max(width, height),
    Math.sqrt(PNG_LIMITS.pixels / (width * height)),
  );
  return svgDocument(drawing, scale);
}

function writeText(level: Level, { color = false, route, language }: TextOptions): string {
  const paint = paintFor(color);
  return isMap(level) ? mapText(level, paint, route, language) : boardText(level, paint);
}

function buildTiled<Image>(level: Level, job: Job<Image>): Part {
  if (isMap(level)) return mapTiled(level);
  const name = `${job.name}.tileset.png`;
  // Tiled looks for the image beside the map, so any folder in the name is left out.
  const { document, tileset } = boardTiled(level, name.replace(/^.*[/\\]/s, ""));
  job.companions.push({ name, data: job.rasterize(svgDocument(tileset)) });
  return document;
}

/** `FORMATS` says which kinds of level reach each writer. */
const WRITERS: Record<FormatName, <Image>(level: Level, job: Job<Image>) => string | Image> = {
  text: writeText,
  json: levelJson,
  jsonl: (level) => `${jsonLine(level)}\n`,
  svg: (level, job) => svgDocument(draw(level, job, true)),
  png: (level, job) => job.rasterize(svgForPng(draw(level, job))),
  lua: levelLua,
  tiled: (level, job) => tiledJson(buildTiled(level, job)),
  tmx: (level, job) => tiledXml(buildTiled(level, job)),
  csv: (level, job) => boardCsv(level as Board, job),
  dot: (level, job) => mapDot(level as RouteMap, job.route, job.language),
};

const FORMAT = /* @__PURE__ */ oneOf(FORMATS.map(({ name }) => name));

/** A checked copy, with as many of the user's own fields as the format holds. The rest are noted. */
function levelFor(format: FormatName, given: LevelInput, options: NoteOptions): Level {
  const level = parseLevel(given);
  const lost = new Set<string>();
  const isWhole = WHOLE_FORMATS.includes(format);
  if (isWhole) withOwnFields(level, given, (name) => lost.add(name));
  const names = isWhole || !options.onNote ? Array.from(lost) : ownFieldNames(level, given);
  if (names.length > 0) {
    const fields = names.slice(0, MOST_FIELDS_NAMED).map(shorten);
    note(options, isWhole ? "own-fields-unfit" : "own-fields-left-out", { format, fields });
  }
  return level;
}

function noteIfTooLarge(
  level: Level,
  format: FormatName,
  data: unknown,
  options: NoteOptions,
): void {
  if (options.onNote === undefined || typeof data !== "string") return;
  const isGrid = !isMap(level) && (format === "text" || format === "csv");
  if ((isGrid || DOCUMENT_FORMATS.includes(format)) && isTooLargeToRead(data, isGrid)) {
    note(options, "too-large-to-read-back", { format });
  }
}

function noteUnreadColors(map: RouteMap, options: NoteOptions): void {
  for (const { room, color } of unreadColors(map.options)) {
    note(options, "color-unread", { room, color: shorten(color) });
  }
}

/**
 * Writes a level as files in memory, the main one first. Only a board in `tiled` or `tmx` has a second:
 * its tileset image.
 *
 * @example
 * const [file] = writeLevel(board, "lua", { name: "level-1" }); // file.name is "level-1.lua"
 */
export function writeLevel<Image = Uint8Array>(
  level: LevelInput,
  format: FormatName,
  options: WriteOptions<Image> = {},
): OutputFile<Image>[] {
  voice.parse(FORMAT, format, "format-name");
  voice.parse(WRITE_OPTIONS, options, "write-options");
  voice.checkFunction("rasterize", options.rasterize, "a-rasterizer");
  voice.checkFunction("onNote", options.onNote);
  const checked = levelFor(format, level, options);
  const kind = isMap(checked) ? "map" : "board";
  const fitting = FORMATS.filter(({ levels }) => levels.includes(kind));
  const chosen = fitting.find(({ name }) => name === format);
  if (chosen === undefined) {
    throw invalid(`format-holds-no-${kind}`, { format, names: fitting.map(({ name }) => name) });
  }
  if (kind === "board" && options.route !== undefined) throw invalid("highlight-on-board");
  const refuseImage = (): never => {
    throw invalid("needs-rasterizer", { format });
  };
  const { name = kind, rasterize = refuseImage } = options;
  const job: Job<Image> = { ...options, name, rasterize, companions: [] };
  const data = WRITERS[format](checked, job);
  noteIfTooLarge(checked, format, data, options);
  const isColored = format === "text" ? options.color : COLORED_FORMATS.includes(format);
  if (isColored && isMap(checked)) noteUnreadColors(checked, options);
  return [{ name: name + chosen.extensions[0], data }, ...job.companions];
}

/** A picture of a level that needs no other file. */
export function toSvg(level: LevelInput, options?: SvgOptions): string {
  return writeLevel<never>(level, "svg", options)[0].data;
}

/** A level for a terminal: a board as aligned cells, a map with its links and a legend. */
export function toText(level: LevelInput, options?: TextOptions): string {
  return writeLevel<never>(level, "text", options)[0].data;
}

/** A level as JSON, with one board row or one map node a line. */
export function toJson(level: LevelInput): string {
  return writeLevel<never>(level, "json")[0].data;
}
