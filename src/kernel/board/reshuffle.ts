import { readOptions } from "../core/options.ts";
import { Random } from "../core/random.ts";
import { impossible, Refusal } from "../core/refusal.ts";
import { resolveSeed } from "../core/seed.ts";
import { sortInts } from "../prelude/lists.ts";
import type { int } from "../prelude/numbers.ts";
import type { Value } from "../prelude/values.ts";
import { blameArrangement, type Deal } from "./deal/deal.ts";
import { Dealer } from "./generator-1/dealer.ts";
import { boardOf, gridOf, readBoard } from "./options/stored.ts";
import { RESHUFFLE_OPTIONS } from "./options/table.ts";
import { BLANK, EMPTY, replaceTiles, withCells } from "./rules/grid.ts";
import { Position } from "./rules/position.ts";
import { oddKind } from "./solver/simple-flaws.ts";
import type { Board } from "./types.ts";

/**
 * The same tiles in the same occupied cells, arranged so that the board can be won to the end, with
 * its solution. What described the old arrangement (`seed`, `options`, `rating`) is left out.
 */
export function reshuffle(given: Value, givenOptions: Value): Board | Refusal {
  const old = readBoard(given, []);
  if (old instanceof Refusal) return old;
  const options = readOptions(RESHUFFLE_OPTIONS, givenOptions, "reshuffle-options");
  if (options instanceof Refusal) return options;
  const grid = gridOf(old);
  const random = new Random(resolveSeed(options.value("seed")), "reshuffle");
  const deal = dealAgain(new Position(grid), old, random);
  if (deal instanceof Refusal) return deal;
  const board = boardOf(withCells(grid, deal.cells));
  board.stage = old.stage;
  board.names = old.names;
  board.solution = deal.solution;
  return board;
}

/** Deals the tiles of a position that was reached from `board`. */
export function dealAgain(position: Position, board: Board, random: Random): Deal | Refusal {
  const odd = oddKind(position, board.names ?? []);
  if (odd !== undefined) return impossible("odd-reshuffle", { cause: odd }, []);
  const grid = position.grid();
  const tiles: int[] = [];
  for (const value of grid.cells) {
    if (value > EMPTY) tiles.push(value);
  }
  sortInts(tiles);
  const dealer = new Dealer(withCells(grid, replaceTiles(grid.cells, BLANK)));
  const deal = dealer.deal(tiles, 0, random);
  if (deal instanceof Refusal) return blameArrangement(deal);
  return deal;
}
