import { EMPTY, HOLE, WALL } from "../../kernel/board/rules/grid.ts";
import type { Board } from "../../library/board/types.ts";
import { printable } from "../characters.ts";
import { jsonLine } from "../json.ts";
import { ARROWS, contentsOf, kindsOf, obstaclesOf } from "../obstacles.ts";
import { drawArrow, drawCell, drawIce } from "../svg/cell.ts";
import { type Looks, looksOf } from "../svg/looks.ts";
import { type Drawing, placed } from "../svg/markup.ts";
import { dataProperties } from "./data.ts";
import {
  BOARD_LAYER,
  GRAVITY_LAYER,
  ICE_LAYER,
  layer,
  OBSTACLES_PROPERTY,
  type Part,
  properties,
  RECORD_PROPERTY,
  tiledMap,
  UNDER_LAYER,
} from "./document.ts";

/** A value of `cells`, an arrow, or "ice". */
type Tile = number | string;

/** Up to this kind, the tileset has no gaps, so that a tile's number in Tiled is its kind. */
const MOST_UNUSED_KINDS = 256;
/** The tiles beneath are shown this many pixels down and to the right, so that a stack is seen. */
const UNDER_OFFSET = 4;

/** A wall and a hole are always there, to paint with, and so is whatever the version adds. */
function tilesOf(board: Board): Tile[] {
  const kinds = kindsOf(board);
  const highest = kinds[kinds.length - 1] ?? 0;
  const listed: Tile[] =
    highest - kinds.length > MOST_UNUSED_KINDS
      ? kinds
      : Array.from({ length: highest }, (_, index) => index + 1);
  return listed.concat(
    WALL,
    HOLE,
    board.version > 1 ? "ice" : [],
    board.version > 2 ? Array.from(ARROWS) : [],
  );
}

function drawTile(tile: Tile, looks: Looks): string {
  if (typeof tile === "number") return drawCell(tile, looks);
  return tile === "ice" ? drawIce(looks) : drawArrow(tile, looks);
}

function drawTileset(tiles: readonly Tile[], columns: number, looks: Looks): Drawing {
  const { width, height } = looks;
  const parts = tiles.map((tile, id) =>
    placed(drawTile(tile, looks), (id % columns) * width, Math.floor(id / columns) * height),
  );
  const rows = Math.ceil(tiles.length / columns);
  return { width: columns * width, height: rows * height, title: "Tiles", parts };
}

/** From the bottom up. All that the version has are there, to paint on. */
function layersOf(board: Board, tiles: readonly Tile[]): Part[] {
  const gids = new Map(tiles.map((tile, id) => [tile, id + 1])).set(EMPTY, 0);
  const painted = (cells: readonly Tile[]): Part => ({
    type: "tilelayer",
    width: board.cols,
    height: board.rows,
    data: cells.map((tile) => gids.get(tile)),
  });
  const main = layer(1, BOARD_LAYER, painted(board.cells));
  if (board.version === 1) return [main];
  const contents = contentsOf(board);
  const offset = { offsetx: UNDER_OFFSET, offsety: UNDER_OFFSET };
  const arrows = layer(4, GRAVITY_LAYER, painted(contents.map(({ arrow }) => arrow ?? EMPTY)));
  return [
    layer(2, UNDER_LAYER, { ...offset, ...painted(contents.map(({ under }) => under)) }),
    main,
    layer(3, ICE_LAYER, painted(contents.map(({ isFrozen }) => (isFrozen ? "ice" : EMPTY)))),
    ...(board.version > 2 ? [arrows] : []),
  ];
}

function propertiesOfTile(tile: Tile, { names }: Board): Part[] {
  if (typeof tile === "string") return properties(tile === "ice" ? { ice: true } : { arrow: tile });
  return properties({ kind: tile, name: names?.[tile - 1] && printable(names[tile - 1]) });
}

/** Tile layers with their tileset embedded, and the picture that the tileset names as `image`. */
export function boardTiled(board: Board, image: string): { document: Part; tileset: Drawing } {
  const tiles = tilesOf(board);
  const looks = looksOf(board);
  const columns = Math.ceil(Math.sqrt(tiles.length));
  const tileset = drawTileset(tiles, columns, looks);
  const { gravity, border, seed } = board;
  const { match, gravitySequence, settle = "pack" } = obstaclesOf(board);
  const tileSize = { tilewidth: looks.width, tileheight: looks.height };
  const layers = layersOf(board, tiles);
  const document = tiledMap({
    width: board.cols,
    height: board.rows,
    ...tileSize,
    backgroundcolor: "#1b4a56",
    nextlayerid: layers.length + 1,
    nextobjectid: 1,
    layers,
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
        tilecount: columns * (tileset.height / looks.height),
        tiles: tiles.map((tile, id) => ({ id, properties: propertiesOfTile(tile, board) })),
      },
    ],
    properties: properties({
      // One or the other, so that a designer has no two to keep in step.
      gravity: gravitySequence === undefined ? gravity : undefined,
      gravitySequence: gravitySequence?.join(", "),
      settle: board.version > 2 ? settle : undefined,
      border,
      match,
      [OBSTACLES_PROPERTY]: board.version === 1 ? undefined : true,
      seed: seed && printable(seed),
      ...dataProperties(board.data),
      [RECORD_PROPERTY]: jsonLine(board),
    }),
  });
  return { document, tileset };
}
