import { STORED_BOARD } from "../../kernel/board/options/stored-schema.ts";
import { EMPTY } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import type { Board } from "../../library/board/types.ts";
import { chosenValue } from "../grid/marks.ts";
import { type Level, withoutOutdated } from "../level.ts";
import { loosen } from "../read/loosen.ts";
import type { ReadOptions } from "../read/options.ts";
import { inPart } from "../read/refusal.ts";
import { typedLevel } from "../read/typed-level.ts";
import { invalid, type NoteOptions, note, say } from "../voice.ts";
import { BOARD_LAYER } from "./document.ts";
import { COUNT, type Layer, ownProperties, recordOf, type TiledFile, valueIn } from "./schema.ts";
import { type TileGrid, tilesOf } from "./tile-data.ts";
import { tileProperties } from "./tilesets.ts";

/** A tile's kind is its `kind` property, or else its number in the map. */
export function boardOfTiled(file: TiledFile, options: ReadOptions): Level {
  const { rows, cols, gids } = findGrid(file, options);
  const used = Array.from(new Set(gids)).filter((gid) => gid !== EMPTY);
  const declared = tileProperties(file.tilesets, used, options);
  const kindOf = (gid: number): unknown =>
    loosen(COUNT, valueIn(declared.get(gid), "kind")) ?? chosenValue(String(gid), options);
  const kinds = new Map(used.map((gid) => [gid, kindOf(gid)]));
  const taken = new Set(kinds.values());
  const twice = used.find((gid) => kinds.get(gid) === undefined && taken.has(gid));
  if (twice !== undefined) throw invalid("tile-without-kind", { tile: twice });
  const board = typedLevel({
    rows,
    cols,
    cells: gids.map((gid) => kinds.get(gid) ?? gid),
    gravity: valueIn(file.properties, "gravity"),
    border: valueIn(file.properties, "border"),
  }) as Board;
  const record = recordOf(file.properties);
  const own = ownProperties(file.properties, STORED_BOARD);
  // A solution and a seed describe the board as it was written, and an edit outdates them.
  const essence = (source: Partial<Record<keyof Board, unknown>>): string =>
    JSON.stringify([source.cols, source.cells, source.gravity, source.border]);
  if (essence(record) === essence(board)) return typedLevel({ ...record, ...own });
  const tileNames = new Map(
    used.map((gid) => [kinds.get(gid) ?? gid, valueIn(declared.get(gid), "name")]),
  );
  const names = record.names ?? listNames(board, tileNames);
  return typedLevel({ ...withoutOutdated(record), ...own, ...board, names });
}

/** Past this kind, a list of names would be mostly padding. */
const HIGHEST_NAMED_KIND = 10_000;

function listNames({ cells }: Board, names: Map<unknown, unknown>): unknown[] | undefined {
  const highest = cells.reduce((most, kind) => (names.get(kind) ? Math.max(most, kind) : most), 0);
  if (highest === 0 || highest > HIGHEST_NAMED_KIND) return undefined;
  return Array.from({ length: highest }, (_, at) => names.get(at + 1) || String(at + 1));
}

function findGrid(file: TiledFile, options: NoteOptions): TileGrid {
  const tileLayers = file.layers.filter(({ type }) => type === "tilelayer");
  const named = tileLayers.filter(({ name }) => name.toLowerCase() === BOARD_LAYER);
  const grids = (named.length > 0 ? named : tileLayers).map((layer) => ({
    layer,
    grid: inPart(say("tiled-layer", { name: shorten(layer.name) }), () => tilesOf(layer.content)),
  }));
  const painted = grids.length === 1 ? grids : grids.filter(({ grid }) => grid.gids.some(Boolean));
  if (painted.length > 1) throw invalid("several-tile-layers", { count: painted.length });
  if (painted.length === 0 || painted[0].grid.rows === 0) throw invalid("no-tile-layer");
  return asShown(painted[0].grid, painted[0].layer, file, options);
}

/** Moves the tiles to where Tiled shows them, if the layer's offset leaves each in a cell. */
function asShown(grid: TileGrid, layer: Layer, file: TiledFile, options: NoteOptions): TileGrid {
  const { offsetx: x, offsety: y, content } = layer;
  // The board of an infinite map is the rectangle around its tiles, wherever that lies.
  if ((x === 0 && y === 0) || content.chunks !== undefined) return grid;
  const { rows, cols } = grid;
  const [right, down] = [x / (file.tilewidth ?? 0), y / (file.tileheight ?? 0)];
  const gids = grid.gids.map((_, at) => {
    const [row, col] = [Math.floor(at / cols) - down, (at % cols) - right];
    const isCell = Number.isInteger(row) && Number.isInteger(col) && col >= 0 && col < cols;
    return (isCell ? grid.gids[row * cols + col] : undefined) ?? EMPTY;
  });
  const fits = gids.filter(Boolean).length === grid.gids.filter(Boolean).length;
  note(options, fits ? "offset-applied" : "offset-ignored", { name: shorten(layer.name), x, y });
  return fits ? { rows, cols, gids } : grid;
}
