import type { Random } from "../../core/random.ts";
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { listLegalPairs } from "../rules/legal-pairs.ts";
import { firstOf, NO_PAIR, type Pair, secondOf } from "../rules/pair.ts";
import type { Cursor } from "./cursor.ts";
import { MoveSense } from "./move-sense.ts";

/** A game is kept though it is worse than the last by up to so many of its tiles. */
const TOLERANCE: int = 12;
/** The most harm that a game may overlook in a move. Each draws its own share of this. */
const MOST_DARING: int = 20;

/**
 * Hill climbing on whole games: cuts a lost game at a random move, plays on by rule of thumb and luck, and keeps the
 * new game unless it is much worse. It proves no loss. But under gravity most games stick halfway,
 * and it often wins sooner than a depth-first search, whose runs throw the good half away.
 *
 * A game is judged by the tiles that it leaves. Those that games seldom remove weigh most, or the
 * climb would settle for a long game that only takes the easy ones.
 */
export class GameClimb {
  /** The longest game so far. Like every line here, it begins at the cursor's opening. */
  longest: Pair[];
  private readonly cursor: Cursor;
  private readonly random: Random;
  /** The moves that lead to the position in question, which are never cut. */
  private readonly root: int;
  private readonly sense: MoveSense;
  /** How much harm the game in hand may overlook in a move. */
  private daring: float = 0;
  private kept: Pair[];
  /** The game under way when the last budget ran out. */
  private paused: Pair[];
  /** The tiles that `kept` leaves, once it has been played out. */
  private keptLeftovers: int[] = [];
  /** How many games have removed each tile, from 1. */
  private readonly removals: float[];

  constructor(cursor: Cursor, root: int, lead: Pair[], random: Random) {
    this.cursor = cursor;
    this.random = random;
    this.root = root;
    this.sense = new MoveSense(cursor.position);
    this.longest = lead;
    this.kept = lead;
    this.paused = lead;
    this.removals = floats(cursor.position.roster.kindOf.length, 1);
  }

  /** Climbs for `budget` more steps. If it wins, `longest` is a solution. */
  advance(budget: float): boolean {
    const { cursor } = this;
    const { roster } = cursor.position;
    cursor.goTo(this.paused, this.paused.length);
    const end = cursor.steps() + budget;
    while (roster.size > 0 && cursor.steps() < end) {
      const pair = this.someMove();
      if (pair === NO_PAIR) this.cut();
      else cursor.play(pair);
    }
    this.paused = cursor.line.slice();
    if (this.paused.length > this.longest.length) this.longest = this.paused;
    return roster.size === 0;
  }

  /** Ends the game in hand, and goes back to some move of the one that is kept. */
  private cut(): void {
    const { cursor, random, root } = this;
    const { line, position } = cursor;
    const leftovers = position.roster.tiles.slice(0, position.roster.size);
    const excuse = (TOLERANCE * random.fraction()) / leftovers.length;
    const isFirst = this.keptLeftovers.length === 0;
    if (isFirst || this.weigh(leftovers) * (1 - excuse) <= this.weigh(this.keptLeftovers)) {
      this.kept = line.slice();
      this.keptLeftovers = leftovers;
    }
    if (line.length >= this.longest.length) this.longest = line.slice();
    for (const pair of line) {
      this.removals[firstOf(pair)] += 1;
      this.removals[secondOf(pair)] += 1;
    }
    this.daring = MOST_DARING * random.fraction();
    cursor.goTo(this.kept, root + random.below(this.kept.length - root));
  }

  private weigh(tiles: readonly int[]): float {
    let weight: float = 0;
    for (const tile of tiles) weight += 1 / Math.sqrt(this.removals[tile]);
    return weight;
  }

  /** The least harmful, give or take. */
  private someMove(): Pair {
    let best = NO_PAIR;
    let least: float = 0;
    for (const pair of listLegalPairs(this.cursor.position)) {
      const harm = this.sense.harmOf(pair) + this.daring * this.random.fraction();
      if (best !== NO_PAIR && harm >= least) continue;
      best = pair;
      least = harm;
    }
    return best;
  }
}
