import type { Random } from "../../core/random.ts";
import { IntMap } from "../../prelude/int-map.ts";
import { floats, ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { listLegalPairs } from "../rules/legal-pairs.ts";
import { firstOf, NO_PAIR, type Pair, secondOf } from "../rules/pair.ts";
import type { Cursor } from "./cursor.ts";
import { Frontier, NO_PLACE } from "./frontier.ts";
import { MoveSense } from "./move-sense.ts";
import { PositionHash } from "./position-hash.ts";
import { WORK_PER_STEP } from "./steps.ts";

/** An easy game needs only its ending mended, so the first round takes back no more moves than this. */
const FIRST_REACH: int = 16;
/** For each move taken back, in a round that keeps some. */
const PLACES_PER_MOVE: int = 2;
/** A round starts no game after so many places, which bounds memory. */
const MOST_PLACES: int = 8192;
/** The most harm that a game may overlook in a move. Each draws its own share of this. */
const MOST_DARING: int = 30;
/** A pair's whim is the sum of its tiles', wrapped round at this, so no tile is always lucky. */
const WHIMS: int = 256;
/** The harm that is overlooked to remove a tile which every game leaves. */
const MOST_URGENCY: int = 8;
/** The share of a tile's urgency that the latest game decides. */
const RECENCY: float = 0.1;
/** A game may cross so many positions that were seen before, since it may yet leave them. */
const MOST_REPEATS: int = 3;
const WORK_PER_PLACE: int = 72;
const WORK_PER_MOVE_WEIGHED: int = 8;
const WORK_PER_TILE_REVIEWED: int = 2;

/**
 * Looks for a win by whole games. Each starts with a move that an earlier one passed over, goes on by
 * rule of thumb and luck, and ends when it is stuck or keeps meeting positions seen before.
 *
 * It proves no loss. But under gravity most games stick in the same few places, which a depth-first
 * search reaches again and again by the same moves in other orders.
 */
export class Explorer {
  /** The longest game so far. Like every line here, it begins at the cursor's opening. */
  longest: Pair[];
  private readonly cursor: Cursor;
  private readonly hash: PositionHash;
  private readonly random: Random;
  /** How many moves lead to the position in question. They are never taken back. */
  private readonly rootLength: int;
  private readonly sense: MoveSense;
  private frontier: Frontier;
  /** Hashes alone: a clash only ends a game early. */
  private readonly seen: IntMap = new IntMap();
  /** For each tile, higher the more of the recent games have left it. */
  private readonly urgency: float[];
  /** Each tile's luck. It lasts a whole game, so a pair can be put off until its tiles find others. */
  private readonly whims: int[];
  /** The game under way when the last budget ran out. */
  private paused: readonly Pair[];
  /** Where the last move of the game in hand was made. */
  private place: int = NO_PLACE;
  /** How much harm the game in hand may overlook in a move. */
  private daring: float = 0;
  /** How many moves of the longest game this round took back, and how many places it may visit. */
  private reach: int = 0;
  private mostPlaces: int = 0;
  private repeats: int = 0;
  private work: float = 0;

  /** @param lead A line through the position, which the first game plays on from. */
  constructor(cursor: Cursor, rootLength: int, lead: Pair[], random: Random) {
    this.longest = lead;
    this.cursor = cursor;
    this.hash = new PositionHash(cursor.position);
    this.random = random;
    this.rootLength = rootLength;
    this.sense = new MoveSense(cursor.position);
    this.frontier = new Frontier(lead);
    this.urgency = floats(cursor.position.roster.kindOf.length, 0);
    this.whims = ints(cursor.position.roster.kindOf.length, 0);
    this.paused = lead;
  }

  /** Explores for `budget` more steps. If it wins, `longest` is a solution. */
  advance(budget: float): boolean {
    const { cursor } = this;
    const { roster } = cursor.position;
    cursor.goTo(this.paused, this.paused.length);
    const end = this.clock() + budget;
    while (roster.size > 0 && this.clock() < end) {
      const pair = this.visit();
      if (pair === NO_PAIR) this.startGame();
      else cursor.play(pair);
    }
    this.paused = cursor.line.slice();
    this.noteLine();
    return roster.size === 0;
  }

  /** In steps. Others use the cursor too, so only the difference across a call is this one's. */
  clock(): float {
    return this.cursor.steps() + (this.work + this.hash.work + this.frontier.work) / WORK_PER_STEP;
  }

  /** Chooses a move, and leaves the others to later games. There is none where the game ends. */
  private visit(): Pair {
    const { cursor, frontier } = this;
    const hash = this.hash.current();
    const isNew = !this.seen.has(hash);
    if (isNew) this.seen.set(hash, 1);
    else this.repeats++;
    if (this.repeats > MOST_REPEATS) return NO_PAIR;
    const pairs = listLegalPairs(cursor.position);
    if (pairs.length === 0) return NO_PAIR;
    const chosen = pairs.length === 1 ? pairs[0] : this.choose(pairs);
    const promise = isNew && pairs.length > 1 ? this.sense.promiseOf(pairs) : 0;
    this.place = frontier.addPlace(this.place, cursor.line, promise);
    for (const pair of pairs) {
      if (isNew && pair !== chosen) frontier.addTurning(this.place, pair);
    }
    this.work += WORK_PER_PLACE + WORK_PER_MOVE_WEIGHED * pairs.length;
    return chosen;
  }

  /** The least harmful, give or take. */
  private choose(pairs: readonly Pair[]): Pair {
    const { urgency, whims } = this;
    let best = NO_PAIR;
    let least: float = 0;
    for (const pair of pairs) {
      const a = firstOf(pair);
      const b = secondOf(pair);
      const whim = ((whims[a] + whims[b]) % WHIMS) / WHIMS;
      const harm = this.sense.harmOf(pair) - urgency[a] - urgency[b] + this.daring * whim;
      if (best !== NO_PAIR && harm >= least) continue;
      best = pair;
      least = harm;
    }
    return best;
  }

  /** Ends the game in hand, and goes to where the next begins. */
  private startGame(): void {
    const { cursor, urgency, frontier } = this;
    this.noteLine();
    for (let tile = 0; tile < urgency.length; tile++) {
      const latest = cursor.position.isInPlay(tile) ? MOST_URGENCY : 0;
      urgency[tile] += RECENCY * (latest - urgency[tile]);
      this.whims[tile] = this.random.below(WHIMS);
    }
    this.work += WORK_PER_TILE_REVIEWED * urgency.length;
    this.daring = MOST_DARING * this.random.fraction();
    this.repeats = 0;
    const turning = frontier.size() < this.mostPlaces ? frontier.takeTurning() : undefined;
    if (turning === undefined) {
      this.startRound();
    } else {
      this.place = turning.place;
      cursor.goTo(turning.line, turning.line.length);
    }
  }

  /** Forgets the places so far, and takes back more of the longest game than the last round did. */
  private startRound(): void {
    const { longest, rootLength } = this;
    this.reach = Math.min(Math.max(FIRST_REACH, 2 * this.reach), longest.length - rootLength);
    const kept = longest.length - this.reach;
    this.mostPlaces =
      kept === rootLength ? MOST_PLACES : Math.min(PLACES_PER_MOVE * this.reach, MOST_PLACES);
    this.seen.clear();
    this.work += this.frontier.work;
    this.frontier = new Frontier(longest.slice(0, kept));
    this.place = NO_PLACE;
    this.cursor.goTo(longest, kept);
  }

  private noteLine(): void {
    const { line } = this.cursor;
    if (line.length > this.longest.length) this.longest = line.slice();
  }
}
