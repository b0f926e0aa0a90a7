/** The odds of each room at one node: its share of the floor, unless a rule bars it. */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, oneIf } from "../../prelude/numbers.ts";
import { NO_ROOM, type Rulebook } from "./rulebook.ts";

/** The odds of all a floor's rooms together, by their weights alone. */
export const ALL_ODDS: int = 1_048_576;

/** What one floor offers its nodes. */
export class Offer {
  /** For each room, its part of `ALL_ODDS`, or 0 if it is not offered. */
  readonly shares: readonly int[];
  readonly total: int;
  /** The room, if no other is offered, and otherwise `NO_ROOM`. */
  readonly only: int;
  /** The highest room that is offered. */
  readonly last: int;

  /** @param book Its `choices` are final. */
  constructor(book: Rulebook, floor: int) {
    const offered = book.choices[floor];
    const isChoice = offered.length > 1;
    let weight: float = 0;
    for (const room of offered) weight += book.weightOn(floor, room);
    const shares = ints(book.rooms.length, 0);
    let total = 0;
    let last = 0;
    for (const room of offered) {
      const part: float = isChoice ? book.weightOn(floor, room) / weight : 1;
      shares[room] = Math.max(1, Math.floor(part * ALL_ODDS));
      total += shares[room];
      last = Math.max(last, room);
    }
    this.shares = shares;
    this.total = total;
    this.last = last;
    this.only = isChoice ? NO_ROOM : offered[0];
  }
}

export class Odds {
  /** Each room's odds, unless it is barred, and the sum for those that are not. */
  private shares: readonly int[] = [];
  private total: int = 0;
  /** Nodes are counted, and a room notes the count at which it is barred, so no bar needs lifting. */
  private turn: int = 0;
  private readonly barredAt: int[];

  constructor(rooms: int) {
    this.barredAt = ints(rooms, 0);
  }

  /** Goes on to another node, from which no room is barred. */
  begin(offer: Offer): void {
    this.shares = offer.shares;
    this.total = offer.total;
    this.turn++;
  }

  isOpen(room: int): boolean {
    return this.shares[room] > 0 && this.barredAt[room] !== this.turn;
  }

  bar(room: int): void {
    if (this.barredAt[room] === this.turn) return;
    this.barredAt[room] = this.turn;
    this.total -= this.shares[room];
  }

  /** Bars every other room. */
  demand(room: int): void {
    for (let other = 0; other < this.barredAt.length; other++) {
      if (other !== room) this.bar(other);
    }
  }

  /** Takes other odds, once no more rooms will be barred. `total` is that of the open rooms. */
  replace(moved: readonly int[], total: int): void {
    this.shares = moved;
    this.total = total;
  }

  /** A room by its odds, or `NO_ROOM` if all are barred. An offer of one room takes no draw. */
  draw(offer: Offer, random: Random): int {
    if (this.total === 0) return NO_ROOM;
    if (offer.only !== NO_ROOM) return offer.only;
    const { shares, barredAt, turn } = this;
    let lot = random.below(this.total);
    // Counting the rooms that the lot passes is quicker than a stop that the processor cannot guess.
    let passed = 0;
    for (let room = 0; room < offer.last; room++) {
      lot -= shares[room] * oneIf(barredAt[room] !== turn);
      passed += oneIf(lot >= 0);
    }
    return passed;
  }
}
