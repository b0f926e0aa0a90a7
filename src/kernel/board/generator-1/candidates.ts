import type { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { blameShape, type Deal } from "../deal/deal.ts";
import { workOfPlay, workOfSetUp } from "../deal/work.ts";
import { type Grid, isStill, withCells } from "../rules/grid.ts";
import { Position } from "../rules/position.ts";
import { CarelessPlayer } from "../tune/careless-player.ts";
import type { WinRateSource } from "../tune/win-rate.ts";
import { Dealer } from "./dealer.ts";
import { tieKnot } from "./knot.ts";

export interface Candidate {
  readonly deal: Deal;
  readonly player: CarelessPlayer;
}

/** Deals winnable boards from one set of tiles for a tuner to choose among, and counts the work. */
export class Candidates implements WinRateSource {
  private readonly blank: Grid;
  private readonly tiles: readonly int[];
  private readonly dealer: Dealer;
  private readonly random: Random;
  /** The board that `dealWithBias` dealt last. */
  latest: Deal = { cells: [], solution: [] };
  private otherWork: float = 0;

  constructor(blank: Grid, tiles: readonly int[], random: Random) {
    this.blank = blank;
    this.tiles = tiles;
    this.dealer = new Dealer(blank);
    this.random = random;
  }

  /** @param ease The share of tiles to lay as dominoes. */
  next(ease: float, knotChance: float): Candidate | Refusal {
    const { blank, random } = this;
    const deal = this.dealer.deal(this.tiles, ease, random);
    if (deal instanceof Refusal) return blameShape(deal);
    // Gravity pulls a knot apart, and sets traps enough of its own.
    if (isStill(blank) && random.chance(knotChance)) tieKnot(blank, deal);
    this.otherWork += workOfSetUp(deal.cells.length);
    return { deal, player: this.playerOf(deal) };
  }

  dealWithBias(bias: float): CarelessPlayer | Refusal {
    const candidate = this.next(Math.max(0, -bias * bias * bias), bias);
    if (candidate instanceof Refusal) return candidate;
    this.latest = candidate.deal;
    return candidate.player;
  }

  /** A player whose games had no part in choosing this deal, and so rate it fairly. */
  playerOf(deal: Deal): CarelessPlayer {
    return new CarelessPlayer(new Position(withCells(this.blank, deal.cells)), this.random);
  }

  play(player: CarelessPlayer, isWatched: boolean): void {
    const before = workOfPlay(player.position);
    if (isWatched) player.watch();
    else player.play();
    this.otherWork += workOfPlay(player.position) - before;
  }

  work(): float {
    return this.dealer.work + this.otherWork;
  }
}
