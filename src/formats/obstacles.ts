/** The fields that make a board format version 2. */

import { EMPTY } from "../kernel/board/rules/grid.ts";
import type { Board } from "../library/board/types.ts";
import { without } from "./fields.ts";

const NAMES = ["frozen", "under", "match", "gravitySequence"] as const;

export type Obstacles = Pick<Board, (typeof NAMES)[number]>;

/** Ask here and not of the board: in version 1, a field with such a name is a game's own. */
export function obstaclesOf(board: Board): Obstacles {
  return board.version === 1 ? {} : board;
}

export function obstacleNames(board: Board): string[] {
  return NAMES.filter((name) => obstaclesOf(board)[name] !== undefined);
}

export function withoutObstacles<Fields extends object>(board: Fields): Fields {
  return without(board, NAMES);
}

/** All that one cell holds. */
export interface Contents {
  /** As in `cells`. */
  value: number;
  under: number;
  isFrozen: boolean;
}

export function contentsOf(board: Board): Contents[] {
  const { frozen, under } = obstaclesOf(board);
  const ice = new Set(frozen);
  return board.cells.map((value, cell) => ({
    value,
    under: under?.[cell] ?? EMPTY,
    isFrozen: ice.has(cell),
  }));
}

/** The kinds on the board, those beneath included, in rising order. */
export function kindsOf(board: Board): number[] {
  const values = new Set(board.cells.concat(obstaclesOf(board).under ?? []));
  return Array.from(values)
    .filter((value) => value > EMPTY)
    .sort((a, b) => a - b);
}
