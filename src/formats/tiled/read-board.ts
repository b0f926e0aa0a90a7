import { STORED_BOARD, STORED_BOARD_1 } from "../../kernel/board/options/stored-schema.ts";
import { EMPTY } from "../../kernel/board/rules/grid.ts";
import { flag } from "../../kernel/core/schema.ts";
import type { Board } from "../../library/board/types.ts";
import { printable } from "../characters.ts";
import { chosenValue } from "../grid/marks.ts";
import { type Level, withoutOutdated } from "../level.ts";
import { kindsOf, obstaclesOf, withoutObstacles } from "../obstacles.ts";
import { loosen } from "../read/loosen.ts";
import type { ReadOptions } from "../read/options.ts";
import { typedLevel } from "../read/typed-level.ts";
import { invalid } from "../voice.ts";
import { OBSTACLES_PROPERTY, type Part } from "./document.ts";
import { findLayers } from "./layers.ts";
import {
  COUNT,
  ownProperties,
  type Properties,
  recordOf,
  type TiledFile,
  valueIn,
} from "./schema.ts";
import { tileProperties } from "./tilesets.ts";

/** Past this kind, a list of names would be mostly padding. */
const HIGHEST_NAMED_KIND = 10_000;

export function boardOfTiled(file: TiledFile, options: ReadOptions): Level {
  const { properties } = file;
  const record = boardRecord(properties);
  const wasVersion2 = Number(record.version) > 1;
  const hasObstacles =
    wasVersion2 || loosen(flag(), valueIn(properties, OBSTACLES_PROPERTY)) === true;
  const { board, tileNames } = paintedBoard(file, hasObstacles, options);
  const own =
    hasObstacles || board.version > 1
      ? ownProperties(properties, STORED_BOARD, OBSTACLES_PROPERTY, "gravitysequence")
      : ownProperties(properties, STORED_BOARD_1);
  const kept = wasVersion2 ? retitled(record.names, tileNames) : record.names;
  // A solution and a seed describe the board as it was written, and an edit outdates them.
  const isAsWritten = essenceOf(record) === essenceOf(board) && kept === record.names;
  if (isAsWritten) return typedLevel({ ...record, ...own });
  const rest = withoutOutdated(wasVersion2 ? withoutObstacles(record) : record);
  const fields = { ...rest, ...own };
  const names = kept ?? listNames(board, tileNames);
  return typedLevel({
    ...(board.version === 1 ? fields : withoutObstacles(fields)),
    ...board,
    names,
  });
}

/** Files of release 1.1 keep a board's names apart, and have a text in their place. */
function boardRecord(properties: Properties): Part {
  const { "pathloom-names": names, ...record } = recordOf(properties);
  return typeof record.names === "string" ? { ...record, names } : record;
}

function essenceOf(source: Partial<Record<keyof Board, unknown>>): string {
  const { cols, cells, gravity, border } = source;
  const { frozen, under, match, gravitySequence } = obstaclesOf(source as Board);
  return JSON.stringify([cols, cells, gravity, border, frozen, under, match, gravitySequence]);
}

/** A tile's kind is its `kind` property, or else its number in the map. */
function paintedBoard(
  file: TiledFile,
  hasObstacles: boolean,
  options: ReadOptions,
): { board: Board; tileNames: Map<unknown, unknown> } {
  const { rows, cols, gids, under, ice } = findLayers(file, hasObstacles, options);
  const used = Array.from(new Set(gids.concat(under))).filter((gid) => gid !== EMPTY);
  const declared = tileProperties(file.tilesets, used, options);
  if (hasObstacles && used.some((gid) => valueIn(declared.get(gid), "ice") === true)) {
    throw invalid("ice-on-other-layer");
  }
  const kindOf = (gid: number): unknown =>
    loosen(COUNT, valueIn(declared.get(gid), "kind")) ?? chosenValue(String(gid), options);
  const kinds = new Map(used.map((gid) => [gid, kindOf(gid)]));
  const taken = new Set(kinds.values());
  const twice = used.find((gid) => kinds.get(gid) === undefined && taken.has(gid));
  if (twice !== undefined) throw invalid("tile-without-kind", { tile: twice });
  const valueOfTile = (gid: number): unknown => kinds.get(gid) ?? gid;
  const board = typedLevel({
    rows,
    cols,
    cells: gids.map(valueOfTile),
    under: under.map(valueOfTile),
    frozen: ice.flatMap((gid, cell) => (gid === EMPTY ? [] : cell)),
    ...rulesOf(file.properties, hasObstacles),
  }) as Board;
  const tileNames = new Map(
    used.map((gid) => [valueOfTile(gid), valueIn(declared.get(gid), "name")]),
  );
  return { board, tileNames };
}

function rulesOf(properties: Properties, hasObstacles: boolean): Part {
  // A property that has been cleared is as good as none.
  const [sequence, match] = ["gravitysequence", "match"].map(
    (it) => valueIn(properties, it) || undefined,
  );
  return {
    gravity: valueIn(properties, "gravity"),
    border: valueIn(properties, "border"),
    gravitySequence: typeof sequence === "string" ? sequence.match(/[^\s,，]+/g) : sequence,
    // A game may have a `match` of its own.
    match: hasObstacles || match === "partner" ? match : undefined,
  };
}

/** The names, with any that a designer has changed on a tile; the same list if there are none. */
function retitled(names: unknown, tileNames: Map<unknown, unknown>): unknown {
  if (!Array.isArray(names)) return names;
  const edited = names.map((name, at) => {
    const onTile = tileNames.get(at + 1);
    return onTile === undefined || onTile === printable(String(name)) ? name : onTile;
  });
  return edited.every((name, at) => name === names[at]) ? names : edited;
}

function listNames(board: Board, names: Map<unknown, unknown>): unknown[] | undefined {
  const highest = Math.max(0, ...kindsOf(board).filter((kind) => names.get(kind)));
  if (highest === 0 || highest > HIGHEST_NAMED_KIND) return undefined;
  return Array.from({ length: highest }, (_, at) => names.get(at + 1) || String(at + 1));
}
