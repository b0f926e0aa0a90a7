/** The fields that make a board format version 2 or 3. */

import { EMPTY } from "../kernel/board/rules/grid.ts";
import type { Board } from "../library/board/types.ts";

const NAMES = ["frozen", "under", "match", "gravitySequence", "gravityMap", "settle"] as const;

/** Up, down, left and right. */
export const ARROWS = "^v<>";

export type Obstacles = Pick<Board, (typeof NAMES)[number]>;

/** Ask here and not of the board: in an older version, a field with such a name is a game's own. */
export function obstaclesOf(board: Board): Obstacles {
  if (board.version === 3) return board;
  const { frozen, under, match, gravitySequence } = board;
  return board.version === 1 ? {} : { frozen, under, match, gravitySequence };
}

export function obstacleNames(board: Board): string[] {
  return NAMES.filter((name) => obstaclesOf(board)[name] !== undefined);
}

/** All that one cell holds. */
export interface Contents {
  /** As in `cells`. */
  value: number;
  under: number;
  isFrozen: boolean;
  /** Of a drawn gravity: one of `^v<>`. */
  arrow?: string;
}

export function contentsOf(board: Board): Contents[] {
  const { frozen, under, gravityMap = [] } = obstaclesOf(board);
  const arrows = gravityMap.join("");
  const ice = new Set(frozen);
  return board.cells.map((value, cell) => ({
    value,
    under: under?.[cell] ?? EMPTY,
    isFrozen: ice.has(cell),
    arrow: arrows[cell] === "." ? undefined : arrows[cell],
  }));
}

/** The kinds on the board, those beneath included, in rising order. */
export function kindsOf(board: Board): number[] {
  const values = new Set(board.cells.concat(obstaclesOf(board).under ?? []));
  return Array.from(values)
    .filter((value) => value > EMPTY)
    .sort((a, b) => a - b);
}
