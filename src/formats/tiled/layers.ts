/** Finds a board's tile layers in a Tiled map, and lines them up. */
import { shorten } from "../../kernel/core/glimpse.ts";
import { attempt, inPart } from "../read/refusal.ts";
import { invalid, type NoteOptions, note, say } from "../voice.ts";
import { BOARD_LAYER, GRAVITY_LAYER, ICE_LAYER, UNDER_LAYER } from "./document.ts";
import { parseProperties, valueIn } from "./properties.ts";
import type { Layer, TiledFile } from "./schema.ts";
import { type Tile, type TileGrid, tilesOf } from "./tile-data.ts";

type Painting = Layer & TileGrid;
type Cells = (Tile | undefined)[];

const SIDES = [UNDER_LAYER, ICE_LAYER, GRAVITY_LAYER];
const TELLING_NAME = /\b(board|level|wall|ice|frozen|under|stack|gravity)s?(?![a-z])|[棋关墙冰]/i;

function inLayer<Result>({ name }: Layer, read: () => Result): Result {
  return inPart(say("tiled-layer", { name: shorten(name) }), read);
}

function paintingOf(layer: Layer): Painting {
  return { ...layer, ...inLayer(layer, () => tilesOf(layer.content)) };
}

function named(layers: readonly Layer[], ...wanted: string[]): Layer[] {
  return layers.filter(({ name }) => wanted.includes(name.toLowerCase()));
}

/** The board's size, and each cell's tile, tile beneath, ice and arrow. */
export function findLayers(
  file: TiledFile,
  hasObstacles: boolean,
  options: NoteOptions,
): { rows: number; cols: number; layers: Cells[] } {
  const layers = file.layers.filter(
    (it) => it.type === "tilelayer" && !valueIn(parseProperties(it.content.properties), "scenery"),
  );
  const sides = hasObstacles ? named(layers, ...SIDES) : [];
  const others = layers.filter((layer) => !sides.includes(layer));
  const board = findBoard(others);
  const gids = new Set(board.tiles.map(({ gid }) => gid));
  for (const { name, content } of others.filter((layer) => layer.content !== board.content)) {
    // Scenery has neither the board's tiles nor the name of a board or an obstacle.
    const tiles = attempt(() => tilesOf(content).tiles) ?? [];
    if (!tiles.some(({ gid }) => gids.has(gid) || TELLING_NAME.test(name))) continue;
    const isSide = SIDES.includes(name.toLowerCase());
    note(options, isSide ? "obstacle-layer-ignored" : "layer-passed-over", { name: shorten(name) });
  }
  const origin = originOf(board, file, options);
  const stacked = [[board], ...SIDES.map((name) => named(sides, name).map(paintingOf))];
  return { ...board, layers: stacked.map((paintings) => laidOn(origin, paintings, file)) };
}

function findBoard(layers: readonly Layer[]): Painting {
  const chosen = named(layers, BOARD_LAYER);
  const all = (chosen.length > 0 ? chosen : layers).map(paintingOf);
  const painted = all.length === 1 ? all : all.filter(({ tiles }) => tiles.length > 0);
  if (painted.length > 1) throw invalid("several-tile-layers", { count: painted.length });
  if (painted.length === 0 || painted[0].rows === 0) throw invalid("no-tile-layer");
  return painted[0];
}

/** The tiles of some layers, each in the cell of the board that it covers most. */
function laidOn(board: Painting, paintings: readonly Painting[], file: TiledFile): Cells {
  const { rows, cols } = board;
  const cells: Cells = new Array(rows * cols).fill(undefined);
  const inCells = (pixels: number, side = 0): number => (side > 0 ? Math.round(pixels / side) : 0);
  for (const layer of paintings) {
    const down = inCells(layer.offsety - board.offsety, file.tileheight) - board.top;
    const right = inCells(layer.offsetx - board.offsetx, file.tilewidth) - board.left;
    inLayer(layer, () => {
      for (const tile of layer.tiles) {
        const [row, col] = [tile.row + down, tile.col + right];
        if (row < 0 || row >= rows || col < 0 || col >= cols) throw invalid("obstacle-off-board");
        cells[row * cols + col] = tile;
      }
    });
  }
  return cells;
}

/** Tiles are read where Tiled shows them, if the board's offset leaves each in a cell. */
function originOf(board: Painting, file: TiledFile, options: NoteOptions): Painting {
  const { name, offsetx: x, offsety: y, content } = board;
  // The board of an infinite map is the rectangle around its tiles, wherever that lies.
  if ((x === 0 && y === 0) || content.chunks !== undefined) return board;
  const map = { ...board, offsetx: 0, offsety: 0 };
  const isWhole = x % (file.tilewidth ?? 0) === 0 && y % (file.tileheight ?? 0) === 0;
  const fits = isWhole && attempt(() => laidOn(map, [board], file)) !== undefined;
  note(options, fits ? "offset-applied" : "offset-ignored", { name: shorten(name), x, y });
  return fits ? map : board;
}
