import { PathloomError } from "../core/error.ts";
import { createRandom, type Random } from "../core/random.ts";
import { resolveSeed } from "../core/seed.ts";
import { Dealer } from "./deal/dealer.ts";
import { layTiles } from "./deal/dominoes.ts";
import { drawKinds, fillTiles } from "./fills.ts";
import { type BoardPlan, resolveBoardOptions } from "./options.ts";
import { ratingOf } from "./rating.ts";
import { storedBoard } from "./schema.ts";
import { Candidates } from "./tune/candidates.ts";
import { tuneDifficulty } from "./tune/difficulty.ts";
import { tuneWinRate } from "./tune/win-rate.ts";
import type { Board, BoardOptions, GeneratedBoard } from "./types.ts";

type Placement = Pick<Board, "cells" | "solution" | "rating">;

/**
 * Generates a board that can be won under its own gravity, walls and border, with the moves that
 * win it. The same seed and options always give the same board.
 *
 * @example
 * const board = generateBoard({ seed: "daily-7", rows: 6, cols: 10, gravity: "down" });
 */
export function generateBoard(options: BoardOptions = {}): GeneratedBoard {
  const plan = resolveBoardOptions(options);
  const seed = resolveSeed(options.seed);
  const { fill, kinds, kindPool = kinds } = plan.options;
  const chosenKinds = drawKinds(kinds, kindPool, createRandom(seed, "kinds"));
  const tiles = fillTiles(fill, plan.tiles, chosenKinds, createRandom(seed, "fill"));
  const placement = place(plan, tiles, createRandom(seed, "deal"));
  const fields = { ...plan.blank, ...placement, generator: "board/1", seed, options: plan.options };
  return storedBoard(fields) as GeneratedBoard;
}

function place({ blank, options }: BoardPlan, tiles: number[], random: Random): Placement {
  const { solvable, difficulty, winRate } = options;
  if (!solvable) return { cells: layTiles(blank, tiles, 0, random) };
  const dealer = new Dealer(blank, (code, cause) => {
    const verb = code === "impossible" ? "cannot be" : "was not";
    const message = `the shape ${verb} cleared: ${cause}; open a wall near it, or leave it empty`;
    return new PathloomError(code, message, [["shape"]]);
  });
  if (difficulty === undefined && winRate === undefined) return dealer.deal(tiles, 0, random);
  const candidates = new Candidates(dealer, tiles, random);
  const { deal, player } =
    difficulty === undefined
      ? tuneWinRate(candidates, winRate as number)
      : tuneDifficulty(candidates, difficulty);
  return { ...deal, rating: ratingOf(player) };
}
