import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Bounds } from "../bounds.ts";
import { type Ascent, DEAD_END, type Guide } from "./ascent.ts";

/** Spreads what a span of floors still needs, and may still have, over the nodes that are likely to come. */
export class TotalGuide implements Guide {
  private readonly room: int;
  private readonly span: Bounds;
  private readonly isWholeMap: boolean;
  private readonly least: int;
  private readonly most: int;
  /** For each node, how many the span has up to it. */
  private readonly counts: int[];
  /** For each floor: 1 if it offers the room among others. */
  private readonly isOpen: int[];
  /** For each floor, how many nodes above it are likely to be open to the room, and forced to it. */
  private readonly open: int[];
  private readonly forced: int[];
  /** For each floor, the least and the most of the room that can be above it. */
  private readonly fewest: int[];
  private readonly greatest: int[];

  constructor(ascent: Ascent, room: int, span: Bounds, bounds: Bounds) {
    const { book, shape } = ascent;
    const { floors } = book;
    this.room = room;
    this.span = span;
    this.isWholeMap = span.least === 0 && span.most === floors - 1;
    this.least = bounds.least;
    this.most = Math.min(bounds.most, floors * ascent.stride);
    this.counts = ascent.newTable();
    this.isOpen = ints(floors, 0);
    this.open = ints(floors, 0);
    this.forced = ints(floors, 0);
    this.fewest = ints(floors, 0);
    this.greatest = ints(floors, 0);
    let open = 0;
    let forced = 0;
    let fewest = 0;
    let greatest = 0;
    for (let floor = floors - 1; floor >= 0; floor--) {
      this.open[floor] = open;
      this.forced[floor] = forced;
      this.fewest[floor] = fewest;
      this.greatest[floor] = greatest;
      const offered = book.choices[floor];
      if (!span.holds(floor) || offered.indexOf(room) < 0) continue;
      const width = shape.widthOf(floor);
      const usual = (width.least + width.most + 1) >> 1;
      greatest += width.most;
      if (offered.length === 1) {
        forced += usual;
        fewest += width.least;
      } else {
        open += usual;
        this.isOpen[floor] = 1;
      }
    }
  }

  advise(ascent: Ascent): void {
    const { floor, node, rank } = ascent;
    let count = 0;
    if (rank > 0) count = this.counts[node - 1];
    else if (floor > 0) count = this.counts[node - ascent.stride + ascent.widths[floor - 1] - 1];
    this.counts[node] = count;
    if (this.isOpen[floor] === 0) return;
    const chances = this.open[floor] + ascent.widths[floor] - rank;
    const need = this.least - count - this.forced[floor];
    const allowed = Math.max(1, this.most - count - this.forced[floor]);
    if (count + this.fewest[floor] >= this.most) ascent.odds.bar(this.room);
    if (need > 0) ascent.advice.lift(this.room, need, Math.max(0, chances - need));
    ascent.advice.cap(this.room, allowed, chances - allowed);
  }

  settle(ascent: Ascent, room: int): int {
    const { floor, node } = ascent;
    if (room === this.room && this.span.holds(floor)) this.counts[node]++;
    const need = this.least - this.counts[node];
    const allowed = this.most - this.counts[node];
    if (this.isWholeMap) {
      ascent.advice.headroom[this.room] = Math.min(ascent.advice.headroom[this.room], allowed);
      ascent.advice.stock[this.room] = allowed;
    }
    if (allowed < this.fewest[floor]) return DEAD_END;
    const nodesLeft = ascent.widths[floor] - 1 - ascent.rank;
    return need > nodesLeft + this.greatest[floor] ? DEAD_END : 0;
  }
}
