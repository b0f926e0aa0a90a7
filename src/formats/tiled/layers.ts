/** Finds a board's tile layers in a Tiled map, and lines them up. */
import { EMPTY } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import { attempt, inPart } from "../read/refusal.ts";
import { invalid, type NoteOptions, note, say } from "../voice.ts";
import { BOARD_LAYER, ICE_LAYER, UNDER_LAYER } from "./document.ts";
import { type Layer, parseProperties, type TiledFile, valueIn } from "./schema.ts";
import { type TileGrid, tilesOf } from "./tile-data.ts";

/** Tiled's tile numbers for each cell, with 0 for none. */
export interface BoardLayers extends Pick<TileGrid, "rows" | "cols" | "gids"> {
  under: number[];
  ice: number[];
}

interface Painting {
  layer: Layer;
  grid: TileGrid;
}

const TELLING_NAME = /\b(board|level|wall|ice|frozen|under|stack|gravity)s?(?![a-z])|[棋关墙冰]/i;

function inLayer<Result>({ name }: Layer, read: () => Result): Result {
  return inPart(say("tiled-layer", { name: shorten(name) }), read);
}

function paintingOf(layer: Layer): Painting {
  return { layer, grid: inLayer(layer, () => tilesOf(layer.content)) };
}

function named(layers: readonly Layer[], wanted: string): Layer[] {
  return layers.filter(({ name }) => name.toLowerCase() === wanted);
}

/** @param hasObstacles Without it, layers named as obstacles are a game's own, such as scenery. */
export function findLayers(
  file: TiledFile,
  hasObstacles: boolean,
  options: NoteOptions,
): BoardLayers {
  const layers = file.layers.filter(({ type }) => type === "tilelayer");
  const sides = [UNDER_LAYER, ICE_LAYER].map((name) => named(layers, name));
  const board = findBoard(
    hasObstacles ? layers.filter((it) => !sides.flat().includes(it)) : layers,
  );
  const read = [board.layer, ...(hasObstacles ? sides.flat() : [])];
  for (const layer of layers.filter((it) => !read.includes(it) && mayMatter(it, board))) {
    const reason = sides.flat().includes(layer) ? "obstacle-layer-ignored" : "layer-passed-over";
    note(options, reason, { name: shorten(layer.name) });
  }
  const [under, ice] = sides.map((side) => laidOn(board, hasObstacles ? side : [], file));
  const { rows, cols, gids } = board.grid;
  const show = shifter(board, file, options);
  return { rows, cols, gids: show(gids), under: show(under), ice: show(ice) };
}

/** Scenery has neither the board's tiles nor the name of a board or an obstacle. */
function mayMatter({ name, content }: Layer, board: Painting): boolean {
  if (valueIn(parseProperties(content.properties), "scenery") === true) return false;
  const tiles = new Set(attempt(() => tilesOf(content))?.gids.filter(Boolean));
  return tiles.size > 0 && (TELLING_NAME.test(name) || board.grid.gids.some((it) => tiles.has(it)));
}

function findBoard(layers: readonly Layer[]): Painting {
  const chosen = named(layers, BOARD_LAYER);
  const all = (chosen.length > 0 ? chosen : layers).map(paintingOf);
  const painted = all.length === 1 ? all : all.filter(({ grid }) => grid.gids.some(Boolean));
  if (painted.length > 1) throw invalid("several-tile-layers", { count: painted.length });
  if (painted.length === 0 || painted[0].grid.rows === 0) throw invalid("no-tile-layer");
  return painted[0];
}

/** The tiles of `layers`, each in the cell of the board that it covers most. */
function laidOn(board: Painting, layers: readonly Layer[], file: TiledFile): number[] {
  const { rows, cols, top, left } = board.grid;
  const gids = new Array<number>(rows * cols).fill(EMPTY);
  const inCells = (pixels: number, side = 0): number => (side > 0 ? Math.round(pixels / side) : 0);
  for (const { layer, grid } of layers.map(paintingOf)) {
    const down = grid.top - top + inCells(layer.offsety - board.layer.offsety, file.tileheight);
    const right = grid.left - left + inCells(layer.offsetx - board.layer.offsetx, file.tilewidth);
    inLayer(layer, () => {
      grid.gids.forEach((gid, at) => {
        if (gid === EMPTY) return;
        const [row, col] = [Math.floor(at / grid.cols) + down, (at % grid.cols) + right];
        if (row < 0 || row >= rows || col < 0 || col >= cols) throw invalid("obstacle-off-board");
        gids[row * cols + col] = gid;
      });
    });
  }
  return gids;
}

/** What moves tiles to where Tiled shows them, if the board's offset leaves each in a cell. */
function shifter(
  { layer, grid }: Painting,
  file: TiledFile,
  options: NoteOptions,
): (gids: number[]) => number[] {
  const { offsetx: x, offsety: y, content } = layer;
  const stay = (gids: number[]): number[] => gids;
  // The board of an infinite map is the rectangle around its tiles, wherever that lies.
  if ((x === 0 && y === 0) || content.chunks !== undefined) return stay;
  const { cols } = grid;
  const [right, down] = [x / (file.tilewidth ?? 0), y / (file.tileheight ?? 0)];
  const shift = (gids: number[]): number[] =>
    gids.map((_, at) => {
      const [row, col] = [Math.floor(at / cols) - down, (at % cols) - right];
      const isCell = Number.isInteger(row) && Number.isInteger(col) && col >= 0 && col < cols;
      return (isCell ? gids[row * cols + col] : undefined) ?? EMPTY;
    });
  const fits = shift(grid.gids).filter(Boolean).length === grid.gids.filter(Boolean).length;
  note(options, fits ? "offset-applied" : "offset-ignored", { name: shorten(layer.name), x, y });
  return fits ? shift : stay;
}
