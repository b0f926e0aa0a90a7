/** What guides say of each room at the node in hand, short of barring it. */
import { ints } from "../../prelude/lists.ts";
import { type int, MOST_INT, quotient } from "../../prelude/numbers.ts";
import { ALL_ODDS, type Odds, type Offer } from "./odds.ts";

/** No rule makes a room more than this many times as likely as all the others. */
const STRONGEST_LIFT: int = 16;

export class RoomAdvice {
  /** How many more a route may pass above the node, as guides have settled it. */
  headroom: int[] = [];
  /** How many more the whole map may have. */
  stock: int[] = [];
  /** The least and the most odds, and what comes of them. */
  private lifts: int[] = [];
  private caps: int[] = [];
  private moved: int[] = [];

  /** Makes the lists, which a climb with no guides does without. */
  prepare(rooms: int): void {
    this.headroom = ints(rooms, 0);
    this.stock = ints(rooms, MOST_INT);
    this.lifts = ints(rooms, 0);
    this.caps = ints(rooms, 0);
    this.moved = ints(rooms, 0);
  }

  /** Takes back what was said of the last node. */
  forget(): void {
    const { lifts, caps, headroom } = this;
    for (let room = 0; room < caps.length; room++) {
      lifts[room] = 0;
      caps[room] = ALL_ODDS;
      headroom[room] = MOST_INT;
    }
  }

  /** Gives the room odds of at least `wanted` to `against`, whatever its weight. */
  lift(room: int, wanted: int, against: int): void {
    this.lifts[room] = Math.max(this.lifts[room], oddsOf(wanted, against));
  }

  isLifted(room: int): boolean {
    return this.lifts[room] > 0;
  }

  /** Gives the room odds of at most `allowed` to `against`, unless another rule lifts them. */
  cap(room: int, allowed: int, against: int): void {
    if (allowed < against) this.caps[room] = Math.min(this.caps[room], oddsOf(allowed, against));
  }

  /** Moves the odds by the lifts and caps, once every guide has advised. */
  applyTo(odds: Odds, offer: Offer): void {
    const { lifts, caps, moved } = this;
    const { shares } = offer;
    let total = 0;
    for (let room = 0; room < moved.length; room++) {
      moved[room] = odds.isOpen(room)
        ? Math.max(lifts[room], Math.min(shares[room], caps[room]))
        : 0;
      total += moved[room];
    }
    odds.replace(moved, total);
  }
}

/** In two steps of 1,024, so that no product passes 32 bits. */
function oddsOf(wanted: int, against: int): int {
  if (wanted >= STRONGEST_LIFT * against) return STRONGEST_LIFT * ALL_ODDS;
  return Math.max(1, quotient(1024 * wanted, against) * 1024);
}
