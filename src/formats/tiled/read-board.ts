import { STORED_BOARDS } from "../../kernel/board/options/stored-schema.ts";
import { EMPTY } from "../../kernel/board/rules/grid.ts";
import { flag } from "../../kernel/core/schema.ts";
import type { Board } from "../../library/board/types.ts";
import { printable } from "../characters.ts";
import { without } from "../fields.ts";
import { chosenValue, rowsOf } from "../grid/marks.ts";
import { type Level, withoutOutdated } from "../level.ts";
import { ARROWS, kindsOf, obstacleNames, obstaclesOf } from "../obstacles.ts";
import { loosen } from "../read/loosen.ts";
import type { ReadOptions } from "../read/options.ts";
import { typedLevel } from "../read/typed-level.ts";
import { invalid } from "../voice.ts";
import { OBSTACLES_PROPERTY, type Part } from "./document.ts";
import { findLayers } from "./layers.ts";
import {
  ownProperties,
  type Properties,
  parseProperties,
  recordOf,
  valueIn,
} from "./properties.ts";
import { COUNT, type TiledFile } from "./schema.ts";
import type { Tile } from "./tile-data.ts";
import { tileProperties } from "./tilesets.ts";

type Rules = Part & { hasObstacles: boolean };
type TileNames = Map<unknown, unknown>;

/** Past this kind, a list of names would be mostly padding. */
const HIGHEST_NAMED_KIND = 10_000;

export function boardOfTiled(file: TiledFile, options: ReadOptions): Level {
  const properties = parseProperties(file.properties);
  const { "pathloom-names": namesApart, ...kept } = recordOf(properties);
  // Files of release 1.1 keep a board's names apart, and have a text in their place.
  if (typeof kept.names === "string") kept.names = namesApart;
  const record = { version: 1, ...kept } as Board;
  const [board, tileNames] = paintedBoard(file, rulesOf(properties, record.version), options);
  const schema = STORED_BOARDS[Math.max(board.version, record.version) - 1] ?? STORED_BOARDS[0];
  const own = ownProperties(properties, schema, OBSTACLES_PROPERTY);
  const names = record.version > 1 ? retitled(record.names, tileNames) : record.names;
  // A solution and a seed describe the board as it was written, and an edit outdates them.
  const isAsWritten = essenceOf(record) === essenceOf(board) && names === record.names;
  if (isAsWritten || record.version > STORED_BOARDS.length)
    return typedLevel({ ...record, ...own });
  const rest = without(withoutOutdated(record), obstacleNames(record));
  // A game's own field gives way to a rule of that name, once an edit has raised the version.
  const spare = without({ ...rest, ...own }, obstacleNames({ ...rest, version: board.version }));
  return typedLevel({ ...spare, ...board, names: names ?? listNames(board, tileNames) });
}

function essenceOf(board: Board): string {
  const { cols, cells, gravity, border } = board;
  const { frozen, under, match, gravitySequence, gravityMap, settle } = obstaclesOf(board);
  // An empty layer stands for no map, and for one of dots.
  const rules = [gravitySequence, `${gravityMap ?? ""}`.replace(/^[.,]+$/, ""), settle, match];
  return JSON.stringify([cols, cells, gravity, border, frozen, under, rules]);
}

/** A tile's kind is its `kind` property, or else its number in the map. */
function paintedBoard(file: TiledFile, rules: Rules, options: ReadOptions): [Board, TileNames] {
  const { hasObstacles, ...stated } = rules;
  const { rows, cols, layers } = findLayers(file, hasObstacles, options);
  const [tops, under, ice, arrows] = layers;
  const gidsOf = (tiles: typeof tops): number[] => tiles.flatMap((tile) => tile?.gid ?? []);
  const used = Array.from(new Set(gidsOf(tops.concat(under))));
  const declared = tileProperties(file.tilesets ?? [], used.concat(gidsOf(arrows)), options);
  const said = (gid: number, name: string): unknown => valueIn(declared.get(gid), name);
  if (hasObstacles && used.some((gid) => said(gid, "ice") === true || said(gid, "arrow"))) {
    throw invalid("ice-on-other-layer");
  }
  const kindOf = (gid: number): unknown =>
    loosen(COUNT, said(gid, "kind")) ?? chosenValue(String(gid), options);
  const kinds = new Map(used.map((gid) => [gid, kindOf(gid)]));
  const taken = new Set(kinds.values());
  const twice = used.find((gid) => kinds.get(gid) === undefined && taken.has(gid));
  if (twice !== undefined) throw invalid("tile-without-kind", { tile: twice });
  const valueAt = (tile?: Tile): unknown => (tile ? (kinds.get(tile.gid) ?? tile.gid) : EMPTY);
  const marks = arrows.map((tile) => (tile ? arrowOf(tile, said(tile.gid, "arrow")) : "."));
  const board = typedLevel({
    ...{ rows, cols, cells: tops.map(valueAt), under: under.map(valueAt) },
    frozen: ice.flatMap((tile, cell) => (tile ? cell : [])),
    gravityMap: arrows.some(Boolean) ? rowsOf(marks, cols).map((row) => row.join("")) : undefined,
    ...stated,
  }) as Board;
  return [board, new Map(used.map((gid) => [kinds.get(gid) ?? gid, said(gid, "name")]))];
}

/** The way that an arrow points as Tiled shows it, which turns a tile by flipping it. */
function arrowOf({ gid, flips }: Tile, drawn: unknown): string {
  const way = Array.from(ARROWS).indexOf(drawn as string);
  if (way < 0) throw invalid("tile-is-no-arrow", { tile: gid });
  const turned = flips & 1 ? way ^ 2 : way;
  return ARROWS[flips & (turned < 2 ? 2 : 4) ? turned ^ 1 : turned];
}

function rulesOf(properties: Properties, version: number): Rules {
  const isFlagged = loosen(flag(), valueIn(properties, OBSTACLES_PROPERTY)) === true;
  const hasObstacles = version > 1 || isFlagged;
  // A property that has been cleared is as good as none.
  const [steps, match, settle] = ["gravitysequence", "match", "settle"].map(
    (name) => valueIn(properties, name) || undefined,
  );
  return {
    hasObstacles,
    gravity: valueIn(properties, "gravity"),
    border: valueIn(properties, "border"),
    gravitySequence: typeof steps === "string" ? steps.match(/[^\s,，]+/g) : steps,
    // A game may have properties of these names for itself.
    match: hasObstacles || match === "partner" ? match : undefined,
    settle: version > 2 || settle === "shift" ? settle : undefined,
  };
}

/** The names, with any that a designer has changed on a tile; the same list if there are none. */
function retitled(names: unknown, tileNames: TileNames): unknown {
  if (!Array.isArray(names)) return names;
  const edited = names.map((name, at) => {
    const onTile = tileNames.get(at + 1);
    return onTile === undefined || onTile === printable(String(name)) ? name : onTile;
  });
  return edited.every((name, at) => name === names[at]) ? names : edited;
}

function listNames(board: Board, names: TileNames): unknown[] | undefined {
  const highest = Math.max(0, ...kindsOf(board).filter((kind) => names.get(kind)));
  if (highest === 0 || highest > HIGHEST_NAMED_KIND) return undefined;
  return Array.from({ length: highest }, (_, at) => names.get(at + 1) || String(at + 1));
}
