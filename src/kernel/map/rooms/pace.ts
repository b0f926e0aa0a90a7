/**
 * The pace at which a route should gather a room over a span of floors.
 *
 * A rule that waited for its last chance would crowd the room into the top floors, and one that took
 * its first chance, into the bottom ones. So what is still needed is spread evenly over the chances
 * that are left, and a route that falls behind that pace, or runs ahead of it, is under strain.
 */
import { ints } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Bounds } from "../bounds.ts";
import { type Ascent, DEAD_END } from "./ascent.ts";
import type { Rulebook } from "./rulebook.ts";

/** Being off pace is measured in such parts of a room. */
const PARTS: int = 16;
/** Past this many parts, being further off pace is no worse. It keeps sums within an `int`. */
const FARTHEST: int = 128;
/** A route may be this many parts behind without strain. */
const GRACE: int = 4;
/** Where routes meet, the poorest counts, so each must gather faster than it would alone. */
const URGENCY: int = 2;
const FEW_ROOMS: int = 2;
const FLOORS_PER_SPARE: int = 8;

export class Pace {
  private readonly room: int;
  private readonly spacing: int;
  /** For each floor: 1 if it is in the span and offers the room among others, and otherwise 0. */
  readonly isOpen: int[];
  /** For each floor, how many of the span's floors above it are open, and hold only the room. */
  private readonly open: int[];
  private readonly forced: int[];
  /** The most that a route can pass above each floor, if it has another room there. */
  private readonly mostAfterOther: int[];
  /** The least that every route must pass above each floor. */
  private readonly owed: int[];
  private readonly allOpen: int;
  private readonly allForced: int;

  constructor(book: Rulebook, room: int, span: Bounds) {
    const { floors } = book;
    this.room = room;
    this.spacing = book.rooms[room].spacing;
    this.isOpen = ints(floors, 0);
    this.open = ints(floors, 0);
    this.forced = ints(floors, 0);
    this.mostAfterOther = ints(floors, 0);
    this.owed = ints(floors, 0);
    let open = 0;
    let forced = 0;
    let afterOther = 0;
    for (let floor = floors - 1; floor >= 0; floor--) {
      this.open[floor] = open;
      this.forced[floor] = forced;
      this.mostAfterOther[floor] = afterOther;
      this.owed[floor] = Math.max(forced, book.rooms[room].owedOn(floor + 1, span));
      const offered = book.choices[floor];
      const isOffered = span.holds(floor) && offered.indexOf(room) >= 0;
      if (isOffered && offered.length === 1) forced++;
      else if (isOffered) {
        this.isOpen[floor] = 1;
        open++;
      }
      const next = floor + this.spacing;
      const afterRoom = next < floors ? this.mostAfterOther[next] : 0;
      if (isOffered) afterOther = Math.max(afterOther, afterRoom + 1);
    }
    this.allOpen = open;
    this.allForced = forced;
  }

  /** Advises an open node, on a route that has passed `count` of the `least` that it needs. */
  urge(ascent: Ascent, count: int, least: int): void {
    const { floor } = ascent;
    const need = least - count - this.forced[floor];
    if (need <= 0) return;
    if (least - count > this.mostAfterOther[floor]) ascent.odds.demand(this.room);
    if (ascent.isBrisk && need > FEW_ROOMS) {
      // Routes that all need many are told apart only by how far behind each is.
      const behind = this.behind(floor, count, least);
      if (behind > 0) ascent.advice.lift(this.room, behind, 1);
      return;
    }
    const spare = this.open[floor] + 1 - need - this.spacing * (need - 1);
    ascent.advice.lift(this.room, URGENCY * need, spare);
  }

  /** Advises an open node, on a route that has passed `count` of the `most` that it may. */
  restrain(ascent: Ascent, count: int, most: int): void {
    const { floor } = ascent;
    const allowed = most - count - this.owed[floor];
    if (allowed <= 0) ascent.odds.bar(this.room);
    // To bring every route what a later span owes it, some have to be given half as many again.
    const free = Math.max(0, allowed - ((this.owed[floor] - this.forced[floor]) >> 1));
    ascent.advice.cap(this.room, free, this.open[floor] + 1 - free);
  }

  /** The strain of a route that has passed only `count`, up to a node on `floor`. */
  lag(floor: int, count: int, least: int): int {
    const need = least - count;
    if (need <= this.forced[floor]) return 0;
    if (need > this.mostAfterOther[floor]) return DEAD_END;
    return strainOf(this.behind(floor, count, least) - GRACE);
  }

  /** By how many parts a route that has passed `count` is behind the pace. */
  private behind(floor: int, count: int, least: int): int {
    // The pace aims to be done a little early, since the last chances cannot all be taken.
    const margin = 1 + quotient(this.allOpen, FLOORS_PER_SPARE);
    const left = Math.max(0, this.open[floor] - margin);
    const all = Math.max(1, this.allOpen - margin);
    const due = quotient(PARTS * (least - this.allForced) * left, all);
    return PARTS * (least - count - this.forced[floor]) - due;
  }

  /** The strain of a route that has passed as many as `count`. */
  lead(floor: int, count: int, most: int): int {
    const allowed = most - count;
    if (allowed < this.owed[floor]) return DEAD_END;
    if (allowed >= this.mostAfterOther[floor]) return 0;
    // The first of the room may come at once, as it has to come whole.
    const kept = quotient(
      PARTS * Math.max(0, most - this.allForced - 1) * this.open[floor],
      this.allOpen,
    );
    return strainOf(kept - PARTS * (allowed - this.forced[floor]));
  }
}

/** The strain of being `rooms / per` rooms off pace. */
export function strainOfShare(rooms: int, per: int): int {
  return rooms <= 0 ? 0 : strainOf(quotient(PARTS * Math.min(rooms, FARTHEST * per), per));
}

function strainOf(parts: int): int {
  const off = Math.min(parts, FARTHEST);
  return off <= 0 ? 0 : off * off;
}
