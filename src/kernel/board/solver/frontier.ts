import { IntMap } from "../../prelude/int-map.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../rules/pair.ts";

export const NO_PLACE: int = -1;
const NO_CANDIDATE: int = -1;
/** A board of few kinds has too many pairs to keep track of, and those met later get no turn. */
const MOST_CANDIDATES: int = 1024;
const PLACES_PER_CANDIDATE: int = 6;
/** The nth time that a pair is taken, its claim falls by this much promise over the root of n. */
const FATIGUE: int = 14;
const WORK_PER_CANDIDATE: int = 2;

/** A move that no game has made from its place. */
export interface Turning {
  place: int;
  /** From the opening, and ending with that move. */
  line: Pair[];
}

/** A pair, and the places where it was legal but passed over. */
class Candidate {
  readonly pair: Pair;
  /** The most promising is first. */
  places: int[] = [];
  timesTaken: int = 0;
  fatigue: float = 0;

  constructor(pair: Pair) {
    this.pair = pair;
  }
}

/**
 * The positions that games have passed through, called places, and the moves left untried in them.
 * Pairs take turns, each from its most promising place. So one that is seldom legal, which is often
 * the way out, gets as many games as one that always is.
 */
export class Frontier {
  /** The work done so far, in link tests or their equal. */
  work: float = 0;
  private readonly root: readonly Pair[];
  // For each place: the one before it, the move between the two, and its promise.
  private readonly parents: int[] = [];
  private readonly arrivals: Pair[] = [];
  private readonly promises: float[] = [];
  private readonly candidates: Candidate[] = [];
  private readonly candidateOfPair: IntMap = new IntMap();

  constructor(root: readonly Pair[]) {
    this.root = root;
  }

  size(): int {
    return this.parents.length;
  }

  /** Numbers the position at the end of a line, whose last move was made in `parent`. */
  addPlace(parent: int, line: readonly Pair[], promise: float): int {
    this.parents.push(parent);
    this.arrivals.push(parent === NO_PLACE ? NO_PAIR : line[line.length - 1]);
    this.promises.push(promise);
    return this.parents.length - 1;
  }

  addTurning(place: int, pair: Pair): void {
    const { promises } = this;
    const index = this.candidateOf(pair);
    if (index === NO_CANDIDATE) return;
    const { places } = this.candidates[index];
    const promise = promises[place];
    if (places.length < PLACES_PER_CANDIDATE) places.push(place);
    else if (promise <= promises[places[places.length - 1]]) return;
    let at = places.length - 1;
    while (at > 0 && promises[places[at - 1]] < promise) {
      places[at] = places[at - 1];
      at--;
    }
    places[at] = place;
  }

  takeTurning(): Turning | undefined {
    const candidate = this.bestCandidate();
    if (candidate === undefined) return undefined;
    const place = candidate.places[0];
    candidate.places = candidate.places.slice(1);
    candidate.timesTaken++;
    candidate.fatigue += FATIGUE / Math.sqrt(candidate.timesTaken);
    const moves: Pair[] = [candidate.pair];
    for (let at = place; this.parents[at] !== NO_PLACE; at = this.parents[at]) {
      moves.push(this.arrivals[at]);
    }
    moves.reverse();
    const turning: Turning = { place, line: this.root.concat(moves) };
    return turning;
  }

  private bestCandidate(): Candidate | undefined {
    let best: Candidate | undefined;
    let most: float = 0;
    for (const candidate of this.candidates) {
      if (candidate.places.length === 0) continue;
      const claim = this.promises[candidate.places[0]] - candidate.fatigue;
      if (best !== undefined && claim <= most) continue;
      best = candidate;
      most = claim;
    }
    this.work += WORK_PER_CANDIDATE * this.candidates.length;
    return best;
  }

  private candidateOf(pair: Pair): int {
    const { candidates } = this;
    const a = firstOf(pair);
    const b = secondOf(pair);
    const key = a < b ? pair : pairOf(b, a);
    const index = this.candidateOfPair.get(key, NO_CANDIDATE);
    if (index !== NO_CANDIDATE || candidates.length === MOST_CANDIDATES) return index;
    this.candidateOfPair.set(key, candidates.length);
    candidates.push(new Candidate(key));
    return candidates.length - 1;
  }
}
