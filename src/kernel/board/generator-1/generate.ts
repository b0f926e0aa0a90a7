/**
 * Generator 1, `board/1`. Every constant in this folder, the order of its draws and the way that it
 * counts work decide levels that users have shipped: nothing here may change.
 */
import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import type { int } from "../../prelude/numbers.ts";
import { blameShape, type Deal } from "../deal/deal.ts";
import { drawKinds, fillTiles } from "../deal/fills.ts";
import type { BoardPlan } from "../options/plan.ts";
import { boardOf } from "../options/stored.ts";
import { type Grid, withCells } from "../rules/grid.ts";
import type { CarelessPlayer } from "../tune/careless-player.ts";
import { seekWinRate } from "../tune/win-rate.ts";
import type { Board } from "../types.ts";
import { Candidates } from "./candidates.ts";
import { Dealer } from "./dealer.ts";
import { layTiles } from "./dominoes.ts";
import { raceForDifficulty } from "./race.ts";

export function generateBoard1(plan: BoardPlan, seed: string): Board | Refusal {
  const { options, blank } = plan;
  const kinds = drawKinds(plan.kinds.count, plan.kinds.pool, new Random(seed, "kinds"));
  const tiles = fillTiles(options.text("fill"), plan.tiles, kinds, new Random(seed, "fill"));
  const random = new Random(seed, "deal");
  if (!options.flag("solvable"))
    return boardOf(withCells(blank, layTiles(blank, tiles, 0, random)));

  if (!options.has("difficulty") && !options.has("winRate")) {
    const dealer = new Dealer(blank);
    const deal = dealer.deal(tiles, 0, random);
    if (deal instanceof Refusal) return blameShape(deal);
    return dealtBoard(blank, deal);
  }

  const candidates = new Candidates(blank, tiles, random);
  if (options.has("difficulty")) {
    const winner = raceForDifficulty(candidates, options.number("difficulty"));
    if (winner instanceof Refusal) return winner;
    return ratedBoard(blank, winner.deal, winner.player);
  }
  const player = seekWinRate(candidates, blank, hasOnlyPairs(tiles), options.number("winRate"));
  if (player instanceof Refusal) return player;
  return ratedBoard(blank, candidates.latest, player);
}

function hasOnlyPairs(tiles: readonly int[]): boolean {
  for (let at = 2; at < tiles.length; at++) {
    if (tiles[at] === tiles[at - 2]) return false;
  }
  return true;
}

function ratedBoard(blank: Grid, deal: Deal, player: CarelessPlayer): Board {
  const board = dealtBoard(blank, deal);
  board.rating = player.tally.rating(player.position);
  return board;
}

function dealtBoard(blank: Grid, deal: Deal): Board {
  const board = boardOf(withCells(blank, deal.cells));
  board.solution = deal.solution;
  return board;
}
