import type { Random } from "../../core/random.ts";
import { CarelessPlayer } from "../careless-player.ts";
import type { Deal } from "../deal/deal-and-repair.ts";
import type { Dealer } from "../deal/dealer.ts";
import { Position } from "../position.ts";
import { tieKnot } from "./knot.ts";

/** What it costs, for each cell, to set up a deal and its player. */
const SETUP_WORK = 16;

export interface Candidate {
  readonly deal: Deal;
  readonly player: CarelessPlayer;
}

/** Deals winnable boards from one set of tiles for a tuner to choose among, and counts the work. */
export class Candidates {
  readonly dealer: Dealer;
  readonly tiles: readonly number[];
  private readonly random: Random;
  private otherWork = 0;

  constructor(dealer: Dealer, tiles: readonly number[], random: Random) {
    this.dealer = dealer;
    this.tiles = tiles;
    this.random = random;
  }

  /** @param ease The share of tiles to lay as dominoes. */
  next(ease: number, knotChance: number): Candidate {
    const { dealer, random } = this;
    const { blank } = dealer;
    const deal = dealer.deal(this.tiles, ease, random);
    // Gravity pulls a knot apart, and sets traps enough of its own.
    if (blank.gravity === "none" && random.chance(knotChance)) tieKnot(blank, deal);
    this.otherWork += SETUP_WORK * deal.cells.length;
    return { deal, player: this.playerOf(deal) };
  }

  /** A player whose games had no part in choosing this deal, and so rate it fairly. */
  playerOf({ cells }: Deal): CarelessPlayer {
    return new CarelessPlayer(new Position({ ...this.dealer.blank, cells }), this.random);
  }

  play(player: CarelessPlayer, isWatched: boolean): void {
    const before = player.position.work;
    if (isWatched) player.watch();
    else player.play();
    this.otherWork += player.position.work - before;
  }

  work(): number {
    return this.dealer.work + this.otherWork;
  }
}
