import { EMPTY, HOLE, WALL } from "../../kernel/board/rules/grid.ts";
import type { Board } from "../../library/board/types.ts";
import { printable } from "../characters.ts";
import { jsonLine } from "../json.ts";
import { CELL, drawCell, valuesOf } from "../svg/cell.ts";
import { type Drawing, element } from "../svg/markup.ts";
import {
  BOARD_LAYER,
  layer,
  type Part,
  properties,
  RECORD_PROPERTY,
  tiledMap,
} from "./document.ts";

/** Up to this kind, the tileset has no gaps, so that a tile's number in Tiled is its kind. */
const MOST_UNUSED_KINDS = 256;

/** The value in `cells` of each tile. A wall and a hole are always there, to paint with. */
function tilesetValues(board: Board): number[] {
  const kinds = valuesOf(board.cells).filter((value) => value > 0);
  const highest = kinds[kinds.length - 1] ?? 0;
  const listed =
    highest - kinds.length > MOST_UNUSED_KINDS
      ? kinds
      : Array.from({ length: highest }, (_, index) => index + 1);
  return listed.concat(WALL, HOLE);
}

function drawTileset(values: readonly number[], columns: number, board: Board): Drawing {
  const parts = values.map((value, id) => {
    const transform = `translate(${(id % columns) * CELL} ${Math.floor(id / columns) * CELL})`;
    return element("g", { transform }, drawCell(value, board.names));
  });
  const height = Math.ceil(values.length / columns) * CELL;
  return { width: columns * CELL, height, title: "Tiles", parts };
}

/** A tile layer with its tileset embedded, and the picture that the tileset names as `image`. */
export function boardTiled(board: Board, image: string): { document: Part; tileset: Drawing } {
  const values = tilesetValues(board);
  const columns = Math.ceil(Math.sqrt(values.length));
  const tileset = drawTileset(values, columns, board);
  const gids = new Map(values.map((value, id) => [value, id + 1])).set(EMPTY, 0);
  const { gravity, border, seed, names } = board;
  const size = { width: board.cols, height: board.rows };
  const tileSize = { tilewidth: CELL, tileheight: CELL };
  const data = board.cells.map((value) => gids.get(value));
  const document = tiledMap({
    ...size,
    ...tileSize,
    backgroundcolor: "#1b4a56",
    nextlayerid: 2,
    nextobjectid: 1,
    layers: [layer(1, BOARD_LAYER, { type: "tilelayer", ...size, data })],
    tilesets: [
      {
        firstgid: 1,
        name: "tiles",
        image,
        imagewidth: tileset.width,
        imageheight: tileset.height,
        ...tileSize,
        margin: 0,
        spacing: 0,
        columns,
        tilecount: columns * (tileset.height / CELL),
        tiles: values.map((kind, id) => ({
          id,
          properties: properties({ kind, name: names?.[kind - 1] && printable(names[kind - 1]) }),
        })),
      },
    ],
    properties: properties({
      gravity,
      border,
      seed: seed && printable(seed),
      [RECORD_PROPERTY]: jsonLine(board),
    }),
  });
  return { document, tileset };
}
