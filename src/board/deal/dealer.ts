import type { ErrorCode, PathloomError } from "../../core/error.ts";
import type { Random } from "../../core/random.ts";
import { plural } from "../../core/wording.ts";
import { EMPTY, showCell } from "../cells.ts";
import type { Field } from "../field.ts";
import { Position } from "../position.ts";
import { findOddGroup, regionsOf } from "../regions.ts";
import { movesOf } from "../replay.ts";
import { firstOf, type Pair, secondOf } from "../roster.ts";
import { search } from "../solver/search.ts";
import { type Deal, DealAndRepair } from "./deal-and-repair.ts";
import { layTiles } from "./dominoes.ts";
import { Sightlines } from "./sightlines.ts";
import { WallGuard } from "./wall-guard.ts";

const FREE_TRIES = 3;
const GUARDED_TRIES = 24;
const GUARDED_WORK = 20_000_000;
const SEARCH_BUDGET = 100_000;

/** How a caller words the refusal of a board whose walls do not let it be cleared. */
export type Refuse = (code: ErrorCode, cause: string) => PathloomError;

/**
 * Deals winnable boards on one blank. Without walls the first deal always succeeds. Among walls it
 * tries ever more careful methods, and remembers which one this blank needs.
 */
export class Dealer {
  /** The work done by all deals so far. */
  work = 0;
  readonly blank: Field;
  private readonly refuse: Refuse;
  /** Set once free deals have failed. */
  private sightlines: Sightlines | undefined;
  /** Set once guarded deals have failed: an order in which the blank tiles can be cleared. */
  private clearing: Pair[] | undefined;
  /** A tile that the last failed deal was left with. */
  private leftover = 0;

  constructor(blank: Field, refuse: Refuse) {
    this.blank = blank;
    this.refuse = refuse;
  }

  /**
   * @param tiles The kind of each tile, with equal kinds next to each other.
   * @param ease From 0 (a fair shuffle) to 1 (all dominoes).
   */
  deal(tiles: readonly number[], ease: number, random: Random): Deal {
    for (let tries = 0; this.sightlines === undefined && tries < FREE_TRIES; tries++) {
      const deal = this.tryDeal(tiles, ease, random);
      if (deal !== undefined) return deal;
    }
    this.sightlines ??= this.surveyWalls();
    const lastWork = this.work + GUARDED_WORK;
    for (let tries = 0; !this.clearing && tries < GUARDED_TRIES && this.work < lastWork; tries++) {
      const deal = this.tryDeal(tiles, ease, random, this.guardWalls(this.sightlines));
      if (deal !== undefined) return deal;
    }
    this.clearing ??= this.searchBlank();
    return nameClearing(this.blank, this.clearing, tiles, random);
  }

  private tryDeal(
    tiles: readonly number[],
    ease: number,
    random: Random,
    guard?: WallGuard,
  ): Deal | undefined {
    const cells = layTiles(this.blank, tiles, ease, random);
    const dealing = new DealAndRepair({ ...this.blank, cells }, random, guard);
    const deal = dealing.run();
    this.work += dealing.position.work;
    if (deal === undefined) this.leftover = dealing.position.roster.tiles[0];
    return deal;
  }

  private surveyWalls(): Sightlines {
    const { blank } = this;
    const regionAt = regionsOf(blank);
    const odd = findOddGroup(blank.cells, (cell) => regionAt[cell]);
    if (odd === undefined) return new Sightlines(blank);
    const company = odd.count === 1 ? "alone" : `among ${plural(odd.count, "tile")}, an odd count`;
    throw this.refuse("impossible", `walls shut ${showCell(odd.cell, blank.cols)} in ${company}`);
  }

  private guardWalls(sightlines: Sightlines): WallGuard {
    const { blank } = this;
    const guard = new WallGuard(blank, sightlines);
    // Under gravity a stranded tile may yet slide into sight of another.
    if (guard.stranded.length === 0 || blank.gravity !== "none") return guard;
    const cell = showCell(guard.stranded[0], blank.cols);
    throw this.refuse("impossible", `no partner within two turns can be spared for ${cell}`);
  }

  private searchBlank(): Pair[] {
    const position = new Position(this.blank);
    const { verdict, pairs } = search(position, SEARCH_BUDGET);
    if (verdict === "solvable") return pairs;
    const cell = showCell(position.cellOf[this.leftover], this.blank.cols);
    throw verdict === "unsolvable"
      ? this.refuse("impossible", `every order of moves strands a tile, such as that of ${cell}`)
      : this.refuse(
          "gave-up",
          `every order of moves tried stranded a tile, such as that of ${cell}`,
        );
  }
}

/** Gives each pair of a known clearing a kind. */
function nameClearing(
  blank: Field,
  clearing: Pair[],
  tiles: readonly number[],
  random: Random,
): Deal {
  const position = new Position(blank);
  const kinds = tiles.filter((_, at) => at % 2 === 0);
  const cells = blank.cells.map((value) => Math.min(value, EMPTY));
  random.shuffle(kinds);
  clearing.forEach((pair, at) => {
    cells[position.cellOf[firstOf(pair)]] = kinds[at];
    cells[position.cellOf[secondOf(pair)]] = kinds[at];
  });
  return { cells, solution: movesOf(position, clearing) };
}
