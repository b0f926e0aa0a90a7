/** Generator 2, `board/2`: obstacles, and difficulty as the effort of finding a pair. */
import { Random } from "../../core/random.ts";
import { gaveUp, Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { blameShape } from "../deal/deal.ts";
import { drawKinds, fillTiles } from "../deal/fills.ts";
import {
  countsGiven,
  drawCells,
  type Scatter,
  scatterStacks,
  scatterWalls,
} from "../obstacles/scatter.ts";
import type { BoardPlan } from "../options/plan.ts";
import { boardOf } from "../options/stored.ts";
import { type Grid, listTileCells, withLayers } from "../rules/grid.ts";
import type { Board } from "../types.ts";
import { WalkingDealer } from "./dealer.ts";
import { EffortSteering } from "./effort.ts";
import { freezeAllBut } from "./ice.ts";
import { type Dealt, type Stock, stockOf, withKinds } from "./tiles.ts";
import { TrapSetter } from "./traps.ts";

/** How often to draw the places of obstacles again, and the most work to spend on that. */
const MOST_DRAWINGS: int = 200;
const MOST_WORK: float = 40_000_000;
/** Past this share of the tiles, a solution seldom thaws enough by luck. */
const DENSE_ICE: float = 0.6;

/** A blank with its obstacles placed, and proof that it can be cleared. */
interface FirstDeal {
  dealer: WalkingDealer;
  first: Dealt;
}

export function generateBoard2(plan: BoardPlan, seed: string): Board | Refusal {
  const { options } = plan;
  const { count, pool, named, names } = plan.kinds;
  const random = new Random(seed, "board/2");
  const kinds = named.length > 0 ? named : drawKinds(count, pool, random);
  const stock = stockOf(fillTiles(options.text("fill"), plan.tiles, kinds, random));
  const dealt = options.flag("solvable")
    ? dealToOrder(plan, stock, random)
    : shuffle(plan, stock, random);
  if (dealt instanceof Refusal) return dealt;
  const board = boardOf(dealt.grid);
  if (names.length > 0) board.names = names;
  if (options.flag("solvable")) board.solution = dealt.solution;
  board.rating = dealt.rating;
  return board;
}

function dealToOrder(plan: BoardPlan, stock: Stock, random: Random): Dealt | Refusal {
  const { options } = plan;
  const start = dealFirst(plan, stock, random);
  if (start instanceof Refusal) return start;
  const { dealer, first } = start;
  const steering = options.has("difficulty")
    ? new EffortSteering(dealer, options.number("difficulty"), random)
    : undefined;
  if (!options.has("winRate") && !options.has("minWinRate")) {
    return steering === undefined ? first : steering.next(first);
  }
  const traps = new TrapSetter(dealer, first, random);
  if (options.has("winRate")) return traps.withWinRate(options.number("winRate"));
  return traps.withWinRateAbove(options.number("minWinRate"), steering);
}

/** Draws the places of the obstacles until they are ones that can be cleared. */
function dealFirst(plan: BoardPlan, stock: Stock, random: Random): FirstDeal | Refusal {
  const { options, scatter } = plan;
  // A tuner deals again anyway, and among walls and stacks too few shuffles can be won as they lie.
  const dealsFairly =
    !options.has("difficulty") && !options.has("winRate") && scatter.stacks + scatter.walls === 0;
  const { walls, gaps, stacks, ice } = scatter;
  const isDense = ice > DENSE_ICE * (2 * stock.pairs.length - stacks);
  const drawings = walls + gaps + stacks + ice === 0 ? 1 : MOST_DRAWINGS;
  let work: float = 0;
  let drawn = 0;
  while (true) {
    const blank = scatterStacks(scatterWalls(plan.blank, scatter, random), stacks, random);
    // Dense ice is frozen first, and the dealer finds a way through it. Every other try, it is not.
    const freezesFirst = isDense && drawn % 2 === 0;
    const dealer = freezesFirst
      ? dealerOnIce(blank, stock, ice, random)
      : new WalkingDealer(blank, stock, ice, random);
    const first = dealsFairly ? dealer.dealFairly() : dealer.dealAnyhow();
    if (first !== undefined) return { dealer, first };
    work += dealer.work;
    drawn++;
    if (drawn < drawings && work < MOST_WORK) continue;
    return searchOrRefuse(dealer, scatter);
  }
}

function searchOrRefuse(dealer: WalkingDealer, scatter: Scatter): FirstDeal | Refusal {
  const first = dealer.dealBySearch();
  if (!(first instanceof Refusal)) return { dealer, first };
  const counts = countsGiven(scatter);
  if (dealer.blank.frozen.length > 0) counts.push(["ice"]);
  // What is proved of one drawing of the places is not proved of them all.
  if (counts.length > 0)
    return gaveUp("places-not-found", { counts: counts.slice(), cause: first.phrase }, counts);
  return first.fields.length > 0 ? first : blameShape(first);
}

/** A dealer for a blank whose ice is frozen first, with a first move left open. */
function dealerOnIce(blank: Grid, stock: Stock, ice: int, random: Random): WalkingDealer {
  const scout = new WalkingDealer(blank, stock, 0, random);
  const dealt = scout.dealAnyhow();
  if (dealt === undefined) return new WalkingDealer(blank, stock, ice, random);
  return new WalkingDealer(freezeAllBut(blank, dealt.solution[0], ice, random), stock, 0, random);
}

/** A plain shuffle, which may well not be winnable. */
function shuffle(plan: BoardPlan, stock: Stock, random: Random): Dealt {
  const { scatter } = plan;
  const { isPartnered } = plan.blank;
  const blank = scatterStacks(scatterWalls(plan.blank, scatter, random), scatter.stacks, random);
  const frozen = drawCells(listTileCells(blank), scatter.ice, random);
  const kinds: int[] = [];
  for (const pair of stock.pairs) {
    const kind = stock.values[pair];
    kinds.push(isPartnered ? 2 * kind - 1 : kind);
    kinds.push(isPartnered ? 2 * kind : kind);
  }
  random.shuffle(kinds);
  return {
    grid: withKinds(withLayers(blank, blank.cells, blank.under, frozen), kinds, isPartnered),
    solution: [],
  };
}
