import { EMPTY } from "../../board/cells.ts";
import { parseBoard } from "../../board/schema.ts";
import type { Board } from "../../board/types.ts";
import { parse } from "../../core/schema.ts";
import { show } from "../../core/wording.ts";
import { inPart, unreadable } from "../read/refusal.ts";
import { BOARD_LAYER } from "./document.ts";
import { recordOf, type TiledFile } from "./schema.ts";
import { type TileGrid, tileLayerSchema, tilesOf } from "./tile-data.ts";

/** A tile's kind is its `kind` property, or else its number in the map. */
export function boardOfTiled(file: TiledFile): Board {
  const { rows, cols, gids } = findGrid(file);
  const declared = new Map<number, Map<string, unknown>>();
  for (const { firstgid, tiles } of file.tilesets) {
    for (const { id, properties } of tiles) declared.set(firstgid + id, properties);
  }
  const kindOf = (gid: number): unknown => declared.get(gid)?.get("kind");
  const used = Array.from(new Set(gids)).filter((gid) => gid !== EMPTY);
  const twice = used.find(
    (gid) => kindOf(gid) === undefined && used.some((other) => kindOf(other) === gid),
  );
  if (twice !== undefined) {
    throw unreadable(
      `tile ${twice} has no kind property, and another tile has kind ${twice}: give it one`,
    );
  }
  const cells = gids.map((gid) => kindOf(gid) ?? gid);
  const gravity = file.properties.get("gravity");
  const border = file.properties.get("border");
  const board = parseBoard({
    rows,
    cols,
    cells,
    gravity,
    border: border === "false" ? false : border === "true" || border,
  });
  const record = recordOf(file);
  // A solution and a seed describe the board as it was written, and an edit outdates them.
  const essence = (source: Partial<Record<keyof Board, unknown>>): string =>
    JSON.stringify([source.cols, source.cells, source.gravity, source.border]);
  if (essence(record) === essence(board)) return parseBoard(record);
  const names = new Map(used.map((gid) => [kindOf(gid) ?? gid, declared.get(gid)?.get("name")]));
  return parseBoard({ ...board, names: record.names ?? listNames(board, names) });
}

/** Past this kind, a list of names would be mostly padding. */
const HIGHEST_NAMED_KIND = 10_000;

function listNames({ cells }: Board, names: Map<unknown, unknown>): unknown[] | undefined {
  const highest = cells.reduce((most, kind) => (names.get(kind) ? Math.max(most, kind) : most), 0);
  if (highest === 0 || highest > HIGHEST_NAMED_KIND) return undefined;
  return Array.from({ length: highest }, (_, at) => names.get(at + 1) || String(at + 1));
}

function findGrid({ layers }: TiledFile): TileGrid {
  const tileLayers = layers.filter(({ type }) => type === "tilelayer");
  const named = tileLayers.filter(({ name }) => name.toLowerCase() === BOARD_LAYER);
  const grids = (named.length > 0 ? named : tileLayers).map((layer) =>
    inPart(`layer ${show(layer.name)}`, () => tilesOf(parse(tileLayerSchema, layer, "it"))),
  );
  const painted = grids.length === 1 ? grids : grids.filter(({ gids }) => gids.some(Boolean));
  if (painted.length === 1) return painted[0];
  throw unreadable(
    painted.length === 0
      ? "it is a Tiled map with no tiles: paint the board on a tile layer"
      : `it has ${painted.length} layers with tiles: name just the board's layer "${BOARD_LAYER}"`,
  );
}
