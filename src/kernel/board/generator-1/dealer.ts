import type { Random } from "../../core/random.ts";
import { gaveUp, impossible, type Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Deal } from "../deal/deal.ts";
import { Sightlines } from "../deal/sightlines.ts";
import { WallGuard } from "../deal/wall-guard.ts";
import { workOfGuarding, workOfPlay } from "../deal/work.ts";
import { type Grid, isStill, nameCell, withCells } from "../rules/grid.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { movesOf } from "../rules/referee.ts";
import { refuseOddRegion } from "../rules/regions.ts";
import { DealAndRepair } from "./deal-and-repair.ts";
import { layTiles } from "./dominoes.ts";
import { LastResort } from "./last-resort.ts";

const FREE_TRIES: int = 3;
const GUARDED_TRIES: int = 24;
const GUARDED_WORK: float = 20_000_000;

/**
 * Deals winnable boards on one blank. Without walls the first deal always succeeds. Among walls it
 * tries ever more careful methods, and remembers which one this blank needs. Generator 2 turns to it
 * when its own walks fail.
 */
export class Dealer {
  /** The work done by all deals so far. */
  work: float = 0;
  readonly blank: Grid;
  /** Set once free deals have failed. */
  private sightlines: Sightlines | undefined = undefined;
  /** Filled once guarded deals have failed: an order in which the blank tiles can be cleared. */
  private clearing: Pair[] = [];
  /** A tile that the last failed deal was left with. */
  private leftover: int = 0;

  constructor(blank: Grid) {
    this.blank = blank;
  }

  /**
   * A refusal says only what the walls do, and is for the caller to word.
   *
   * @param tiles The kind of each tile, with equal kinds next to each other.
   * @param ease From 0 (a fair shuffle) to 1 (all dominoes).
   */
  deal(tiles: readonly int[], ease: float, random: Random): Deal | Refusal {
    const { blank } = this;
    for (let tries = 0; this.sightlines === undefined && tries < FREE_TRIES; tries++) {
      const free = this.tryDeal(tiles, ease, random, undefined);
      if (free !== undefined) return free;
    }
    const shutIn = this.sightlines === undefined ? refuseOddRegion(blank) : undefined;
    if (shutIn !== undefined) return shutIn;
    const sightlines = this.sightlines ?? new Sightlines(blank);
    this.sightlines = sightlines;
    if (this.clearing.length > 0) return this.nameClearing(tiles, random);

    const lastWork = this.work + GUARDED_WORK;
    for (let tries = 0; tries < GUARDED_TRIES && this.work < lastWork; tries++) {
      const guard = new WallGuard(blank, sightlines);
      // Under gravity a stranded tile may yet slide into sight of another.
      if (guard.stranded.length > 0 && isStill(blank)) {
        return impossible("no-partner", { cell: nameCell(blank, guard.stranded[0]) }, []);
      }
      const guarded = this.tryDeal(tiles, ease, random, guard);
      this.work += workOfGuarding(guard.visits());
      if (guarded !== undefined) return guarded;
    }

    const refusal = this.searchForClearing();
    if (refusal !== undefined) return refusal;
    return this.nameClearing(tiles, random);
  }

  private tryDeal(
    tiles: readonly int[],
    ease: float,
    random: Random,
    guard: WallGuard | undefined,
  ): Deal | undefined {
    const shuffled = withCells(this.blank, layTiles(this.blank, tiles, ease, random));
    const dealing = new DealAndRepair(shuffled, random, guard);
    const deal = dealing.run();
    this.work += workOfPlay(dealing.position);
    if (deal === undefined) this.leftover = dealing.position.roster.tiles[0];
    return deal;
  }

  private searchForClearing(): Refusal | undefined {
    const position = new Position(this.blank);
    const cell = nameCell(this.blank, position.cellOf(this.leftover));
    const search = new LastResort(position);
    const verdict = search.decide();
    if (verdict === "unsolvable") return impossible("always-stranded", { cell }, []);
    if (verdict === "undecided") return gaveUp("stranded-so-far", { cell }, []);
    this.clearing = search.line;
    return undefined;
  }

  /** Gives each pair of the known clearing a kind. */
  private nameClearing(tiles: readonly int[], random: Random): Deal {
    const { blank, clearing } = this;
    const position = new Position(blank);
    const kinds: int[] = [];
    for (let at = 0; at < tiles.length; at += 2) kinds.push(tiles[at]);
    random.shuffle(kinds);
    const cells = blank.cells.slice();
    for (let at = 0; at < clearing.length; at++) {
      const a = position.cellOf(firstOf(clearing[at]));
      const b = position.cellOf(secondOf(clearing[at]));
      cells[a] = kinds[at];
      cells[b] = kinds[at];
    }
    return { cells, solution: movesOf(position, clearing) };
  }
}
