import type { Random } from "../../core/random.ts";
import { gaveUp, impossible, Refusal } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { scatterInBricks } from "../obstacles/bricks.ts";
import { freezeAllBut } from "../obstacles/freezing.ts";
import { countsGiven, type Scatter, scatterOn } from "../obstacles/scatter.ts";
import { BLANK, countAllTiles, countTiles, type Grid } from "../rules/grid.ts";
import { NO_PAIR } from "../rules/pair.ts";
import { PairScan } from "../rules/pair-scan.ts";
import { Position } from "../rules/position.ts";
import { blameDrawings, blameShape } from "./blame.ts";
import { Dealer } from "./dealer.ts";
import type { Grain } from "./dominoes.ts";
import { type Dealt, type Stock, withKinds } from "./tiles.ts";

/** How often to draw the places of obstacles again, and the most work to spend on that. */
const MOST_DRAWINGS: int = 200;
const MOST_WORK: float = 40_000_000;
const LATE_DRAWINGS: int = 3000;
const LATE_WORK: float = 240_000_000;
/** Past this share of the tiles, a solution seldom thaws enough by luck. */
const DENSE_ICE: float = 0.6;

/** A dealer for a blank with its obstacles placed, and proof that it can be cleared. */
export interface Placing {
  dealer: Dealer;
  dealt: Dealt;
}

/** Draws the places of a request's obstacles until they are ones that can be cleared. */
export class Placer {
  /** That of the drawings that came to nothing. */
  work: float = 0;
  private readonly shape: Grid;
  private readonly scatter: Scatter;
  private readonly stock: Stock;
  private readonly random: Random;
  private drawn: int = 0;

  constructor(shape: Grid, scatter: Scatter, stock: Stock, random: Random) {
    this.shape = shape;
    this.scatter = scatter;
    this.stock = stock;
    this.random = random;
  }

  /** @param isTuned Whether the board will be dealt again, so that a fair one would be a waste. */
  first(isTuned: boolean): Placing | Refusal {
    const { walls, gaps, stacks, ice } = this.scatter;
    // Among walls and stacks, too few shuffles can be won as they lie.
    const dealsFairly = !isTuned && walls + stacks + this.shape.under.length === 0;
    const drawings = walls + gaps + stacks + ice === 0 ? 1 : MOST_DRAWINGS;
    let dealer = this.draw("any");
    while (true) {
      const dealt = dealsFairly ? dealer.dealFairly() : dealer.dealAnyhow();
      if (dealt !== undefined) return { dealer, dealt };
      this.work += dealer.work;
      if (this.drawn === drawings || this.work >= MOST_WORK) break;
      dealer = this.draw("any");
    }
    const searched = this.searchOrRefuse(dealer);
    if (!(searched instanceof Refusal) || searched.code === "impossible") return searched;
    const late = this.persist();
    if (late === undefined) return searched;
    return late;
  }

  /** Other places, if there can be any, and one more drawing finds them. With a grain, they are bricks. */
  another(grain: Grain): Placing | undefined {
    if (grain === "any" && countsGiven(this.scatter).length === 0) return undefined;
    return this.tryDrawing(grain);
  }

  /** What most seeds find soon, a few find late: so it draws on for far longer before it gives up. */
  private persist(): Placing | undefined {
    for (let tries = 0; tries < LATE_DRAWINGS && this.work < LATE_WORK; tries++) {
      const placing = this.tryDrawing("any");
      if (placing === undefined) continue;
      // A tuner's budget is not to pay for this.
      this.work = 0;
      return placing;
    }
    return undefined;
  }

  private tryDrawing(grain: Grain): Placing | undefined {
    const dealer = this.draw(grain);
    dealer.layout.grain = grain;
    const dealt = dealer.dealAnyhow();
    if (dealt !== undefined) return { dealer, dealt };
    this.work += dealer.work;
    return undefined;
  }

  /** Every other time, dense ice is frozen first, with one move left open, for the dealer to thaw. */
  private draw(grain: Grain): Dealer {
    const { shape, scatter, stock, random } = this;
    const { ice } = scatter;
    const bricks =
      grain === "any" ? undefined : scatterInBricks(shape, scatter, grain === "upright", random);
    const blank = bricks ?? scatterOn(shape, scatter, random);
    this.drawn++;
    if (this.drawn % 2 === 1 && this.hasDenseIce()) {
      const scouted = new Dealer(blank, stock, 0, random).dealAnyhow();
      if (scouted !== undefined) {
        const icy = freezeAllBut(blank, scouted.solution[0], ice, random);
        return new Dealer(icy, stock, 0, random);
      }
    }
    return new Dealer(blank, stock, ice, random);
  }

  private hasDenseIce(): boolean {
    const { ice, walls, gaps } = this.scatter;
    return ice > DENSE_ICE * (countTiles(this.shape.cells) - walls - gaps);
  }

  private searchOrRefuse(dealer: Dealer): Placing | Refusal {
    const isFrozenShut = this.shape.frozen.length > 0 && !hasFirstMove(dealer.blank);
    const dealt = isFrozenShut ? impossible("no-first-move", {}, []) : dealer.dealBySearch();
    if (!(dealt instanceof Refusal)) return { dealer, dealt };
    const counts = countsGiven(this.scatter);
    const drawn: string[][] = [];
    if (this.shape.frozen.length > 0) drawn.push(["ice"]);
    if (this.shape.under.length > 0) drawn.push(["stacks"]);
    if (this.hasDenseIce() && (counts.length > 0 || dealer.blank.frozen.length > 0))
      counts.push(["ice"]);
    // What is proved of one drawing of the places is not proved of them all.
    if (counts.length > 0)
      return gaveUp(
        "places-not-found",
        { counts: counts.slice(), cause: dealt.phrase },
        counts.concat(drawn),
      );
    if (dealt.fields.length > 0) return dealt;
    return drawn.length > 0 ? blameDrawings(dealt, drawn) : blameShape(dealt);
  }
}

function hasFirstMove(blank: Grid): boolean {
  const bare = withKinds(blank, ints(countAllTiles(blank), BLANK), false);
  const scan = new PairScan(new Position(bare), "legal");
  scan.overKind(0);
  return scan.next() !== NO_PAIR;
}
