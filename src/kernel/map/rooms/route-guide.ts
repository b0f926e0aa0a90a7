import type { int } from "../../prelude/numbers.ts";
import type { Bounds } from "../bounds.ts";
import { type Ascent, DEAD_END, type Guide } from "./ascent.ts";
import { Pace, strainOfShare } from "./pace.ts";

/** A shortage is far harder to make up for than being off pace. */
const SHORTAGE_WEIGHT: int = 16;

/** How many of a room the poorest and the richest route have passed, up to each node. */
export class RouteCounts {
  readonly poorest: int[];
  readonly richest: int[];

  constructor(ascent: Ascent) {
    this.poorest = ascent.newTable();
    this.richest = ascent.newTable();
  }

  /** Gives `node` the counts of the routes that arrive from the parents `first` to `last`. */
  inherit(node: int, first: int, last: int): void {
    const { poorest, richest } = this;
    let low = first <= last ? poorest[first] : 0;
    let high = first <= last ? richest[first] : 0;
    for (let parent = first + 1; parent <= last; parent++) {
      if (poorest[parent] < low) low = poorest[parent];
      if (richest[parent] > high) high = richest[parent];
    }
    poorest[node] = low;
    richest[node] = high;
  }
}

/** Keeps every route's count of a room on a span of floors within bounds. */
export class RouteGuide implements Guide {
  private readonly room: int;
  private readonly span: Bounds;
  private readonly least: int;
  private readonly most: int;
  private readonly pace: Pace;
  private readonly counts: RouteCounts;

  constructor(ascent: Ascent, room: int, span: Bounds, bounds: Bounds) {
    this.room = room;
    this.span = span;
    this.least = bounds.least;
    this.most = Math.min(bounds.most, ascent.book.floors);
    this.pace = new Pace(ascent.book, room, span);
    this.counts = new RouteCounts(ascent);
  }

  advise(ascent: Ascent): void {
    const { floor, node } = ascent;
    const { counts, pace } = this;
    if (floor < this.span.least || floor > this.span.most) return;
    counts.inherit(node, ascent.firstParent, ascent.lastParent);
    if (pace.isOpen[floor] === 0) return;
    pace.urge(ascent, counts.poorest[node], this.least);
    pace.restrain(ascent, counts.richest[node], this.most);
  }

  settle(ascent: Ascent, room: int): int {
    const { floor, node } = ascent;
    const { headroom } = ascent.advice;
    const { poorest, richest } = this.counts;
    if (floor > this.span.most) return 0;
    if (floor < this.span.least) return this.shortage(ascent);
    if (room === this.room) {
      poorest[node]++;
      richest[node]++;
    }
    // What the poorest route still needs, the richest will pass too, as both may go on the same way.
    const allowed = Math.min(headroom[this.room], this.most - richest[node]);
    if (this.least - poorest[node] > allowed) return DEAD_END;
    if (this.span.most === ascent.book.floors - 1) headroom[this.room] = allowed;
    const lag = this.pace.lag(floor, poorest[node], this.least);
    const lead = this.pace.lead(floor, richest[node], this.most);
    if (lag === DEAD_END || lead === DEAD_END) return DEAD_END;
    return lag + lead + this.shortage(ascent);
  }

  /**
   * The strain of a floor whose nodes need more of the room between them than the map may still
   * have. Only links that bring the needy together can make up for that.
   */
  private shortage(ascent: Ascent): int {
    const { floor, node, rank } = ascent;
    if (rank + 1 < ascent.widths[floor]) return 0;
    let short = -ascent.advice.stock[this.room];
    for (let other = node - rank; other <= node; other++) {
      short += Math.max(0, this.least - this.counts.poorest[other]);
    }
    return SHORTAGE_WEIGHT * strainOfShare(short, 1);
  }
}
