import * as v from "valibot";
import type { Board } from "../board/types.ts";
import { PathloomError } from "../core/error.ts";
import { mustBe, oneOf, optionsObject, parse, text, trueOrFalse } from "../core/schema.ts";
import type { RouteMap } from "../library/map/types.ts";
import { boardCsv } from "./csv.ts";
import type { Language } from "./describe.ts";
import { mapDot } from "./dot.ts";
import { jsonLine, levelJson } from "./json.ts";
import { isMap, type Level, type LevelInput, parseLevel } from "./level.ts";
import { levelLua } from "./lua.ts";
import { drawBoard } from "./svg/board.ts";
import { drawMap } from "./svg/map.ts";
import { type Drawing, svgDocument } from "./svg/markup.ts";
import { FORMATS, type FormatName } from "./table.ts";
import { boardText } from "./text/board.ts";
import { mapText } from "./text/map.ts";
import { paintFor } from "./text/paint.ts";
import { boardTiled } from "./tiled/write-board.ts";
import { mapTiled } from "./tiled/write-map.ts";
import type { NoteOptions } from "./voice.ts";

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
   * Renders an SVG as a PNG, at the SVG's own size; needed for `png` and for a board in `tiled`.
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

const optionsSchema = /* @__PURE__ */ optionsObject({
  name: v.optional(text()),
  language: v.optional(text()),
  onNote: v.optional(v.any()),
  color: v.optional(trueOrFalse()),
  route: v.optional(v.unknown()),
  rasterize: v.optional(v.function(mustBe("a function from SVG text to a PNG"))),
});

function draw(level: Level, { route }: SvgOptions): Drawing {
  return isMap(level) ? drawMap(level, route) : drawBoard(level);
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

function writeText(level: Level, { color = false, route }: TextOptions): string {
  return isMap(level) ? mapText(level, paintFor(color), route) : boardText(level, paintFor(color));
}

function writeTiled<Image>(level: Level, job: Job<Image>): string {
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
  svg: (level, job) => svgDocument(draw(level, job)),
  png: (level, job) => job.rasterize(svgForPng(draw(level, job))),
  lua: levelLua,
  tiled: writeTiled,
  csv: (level) => boardCsv(level as Board),
  dot: (level, job) => mapDot(level as RouteMap, job.route),
};

const formatSchema = /* @__PURE__ */ oneOf(FORMATS.map(({ name }) => name));

function refuse(message: string): never {
  throw new PathloomError("invalid-input", message);
}

/**
 * Writes a level as files in memory, the main one first. Only a board in `tiled` has a second:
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
  parse(formatSchema, format, "format");
  parse(optionsSchema, options, "write options");
  const checked = parseLevel(level);
  const kind = isMap(checked) ? "map" : "board";
  const fitting = FORMATS.filter(({ levels }) => levels.includes(kind));
  const { extensions } =
    fitting.find(({ name }) => name === format) ??
    refuse(
      `${format} cannot hold a ${kind}: choose from ${fitting.map(({ name }) => name).join(", ")}`,
    );
  if (kind === "board" && options.route !== undefined) {
    refuse("route highlights a map, and this level is a board: leave it out");
  }
  const job: Job<Image> = {
    ...options,
    name: options.name ?? kind,
    rasterize:
      options.rasterize ??
      (() => refuse(`${format} needs a PNG: pass rasterize, a function from SVG text to a PNG`)),
    companions: [],
  };
  const data = WRITERS[format](checked, job);
  return [{ name: job.name + extensions[0], data }, ...job.companions];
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
