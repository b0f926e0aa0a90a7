import { IntMap } from "../../prelude/int-map.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../rules/pair.ts";

export const NO_PLACE: int = -1;
const NO_OPTION: int = -1;
/** A board of few kinds has too many pairs to keep track of. */
const MOST_OPTIONS: int = 1024;
const PLACES_PER_OPTION: int = 6;
/** The nth time that a pair is taken, its claim falls by this much promise over the root of n. */
const FATIGUE: int = 14;
const WORK_PER_OPTION: int = 2;

/** A move that no game has made from its place. */
export interface Turning {
  place: int;
  /** From the opening, and ending with that move. */
  line: Pair[];
}

/** A pair, and the places where it was legal but passed over. */
class Option {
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
  private readonly options: Option[] = [];
  private readonly optionOfPair: IntMap = new IntMap();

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
    const index = this.optionOf(pair);
    if (index === NO_OPTION) return;
    const { places } = this.options[index];
    const promise = promises[place];
    if (places.length < PLACES_PER_OPTION) places.push(place);
    else if (promise <= promises[places[places.length - 1]]) return;
    let at = places.length - 1;
    while (at > 0 && promises[places[at - 1]] < promise) {
      places[at] = places[at - 1];
      at--;
    }
    places[at] = place;
  }

  takeTurning(): Turning | undefined {
    const option = this.bestOption();
    if (option === undefined) return undefined;
    const place = option.places[0];
    option.places = option.places.slice(1);
    option.timesTaken++;
    option.fatigue += FATIGUE / Math.sqrt(option.timesTaken);
    const moves: Pair[] = [option.pair];
    for (let at = place; this.parents[at] !== NO_PLACE; at = this.parents[at]) {
      moves.push(this.arrivals[at]);
    }
    moves.reverse();
    const turning: Turning = { place, line: this.root.concat(moves) };
    return turning;
  }

  private bestOption(): Option | undefined {
    let best: Option | undefined;
    let most: float = 0;
    for (const option of this.options) {
      if (option.places.length === 0) continue;
      const claim = this.promises[option.places[0]] - option.fatigue;
      if (best !== undefined && claim <= most) continue;
      best = option;
      most = claim;
    }
    this.work += WORK_PER_OPTION * this.options.length;
    return best;
  }

  private optionOf(pair: Pair): int {
    const { options } = this;
    const a = firstOf(pair);
    const b = secondOf(pair);
    const key = a < b ? pair : pairOf(b, a);
    const index = this.optionOfPair.get(key, NO_OPTION);
    if (index !== NO_OPTION || options.length === MOST_OPTIONS) return index;
    this.optionOfPair.set(key, options.length);
    options.push(new Option(key));
    return options.length - 1;
  }
}
