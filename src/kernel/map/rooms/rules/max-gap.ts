/** `maxGap`: no route has more than so many nodes in a row without the room. */

import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, nullable, optional, UNBOUNDED, whole } from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import { type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../../prelude/values.ts";
import { Bounds } from "../../options/forms.ts";
import { gapBeyond } from "../../routes/tally.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import type { RoomFloors } from "../needs.ts";
import { strainOfShare } from "../pace.ts";
import { clash, type RoomRule } from "../rule.ts";
import type { Rulebook } from "../rulebook.ts";
import { confiningFields } from "./placement.ts";

export const MAX_GAP_OPTION: Entry = optional(
  "maxGap",
  nullable(whole(0, UNBOUNDED)),
  "no route has more than this many nodes in a row without the room",
);

export class MaxGap implements RoomRule {
  private readonly room: int;
  private readonly gap: int;

  constructor(room: int, gap: int) {
    this.room = room;
    this.gap = gap;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("maxGap");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, graph } = filling;
    const breaks = filling.mark(this.room);
    // The boss is part of no gap.
    for (let node = graph.floorStart[book.floors]; node < breaks.length; node++) breaks[node] = 1;
    const gaps = ints(breaks.length, 0);
    let longest = 0;
    let from = 0;
    for (let node = breaks.length - 1; node >= 0; node--) {
      gaps[node] = gapBeyond(gaps, filling.onward, breaks, node);
      if (breaks[node] === 1 || gaps[node] + 1 < longest) continue;
      longest = gaps[node] + 1;
      from = node;
    }
    if (longest <= this.gap) return;
    const room = book.names[this.room];
    const phrase = say("breaks-max-gap", { from, longest, room, gap: this.gap });
    problems.push({ code: "max-gap", phrase });
  }

  guide(ascent: Ascent): Guide | undefined {
    return this.gap < ascent.book.floors ? new GapGuide(ascent, this.room, this.gap) : undefined;
  }
}

/** The fewer chances a gap has left to be closed, the likelier the room. */
class GapGuide implements Guide {
  private readonly room: int;
  private readonly gap: int;
  /** For each node, the longest run without the room that ends there. */
  private readonly runs: int[];
  /** For each floor, how many of those below it offer the room, and how many hold nothing else. */
  private readonly offers: int[] = [0];
  private readonly certainties: int[] = [0];

  constructor(ascent: Ascent, room: int, gap: int) {
    this.room = room;
    this.gap = gap;
    this.runs = ascent.newTable();
    const { choices } = ascent.book;
    for (let floor = 0; floor < choices.length; floor++) {
      const offer = choices[floor].indexOf(room) >= 0 ? 1 : 0;
      this.offers.push(this.offers[floor] + offer);
      this.certainties.push(this.certainties[floor] + (choices[floor].length === 1 ? offer : 0));
    }
  }

  advise(ascent: Ascent): void {
    const { runs } = this;
    let run = 0;
    for (let parent = ascent.firstParent; parent <= ascent.lastParent; parent++) {
      run = Math.max(run, runs[parent]);
    }
    runs[ascent.node] = run + 1;
    const chances = this.chancesAbove(ascent.floor, run + 1);
    if (chances === 0) ascent.demand(this.room);
    else if (chances !== MOST_INT) ascent.lift(this.room, 2, chances * chances);
  }

  settle(ascent: Ascent, room: int): int {
    if (room === this.room) this.runs[ascent.node] = 0;
    const chances = this.chancesAbove(ascent.floor, this.runs[ascent.node]);
    // Never 0: a node with no chance above it was made to hold the room.
    return chances > 2 ? 0 : strainOfShare(1, 2 * chances);
  }

  /** On how many floors a `run` that reaches `floor` can still be ended; `MOST_INT` if it is safe. */
  private chancesAbove(floor: int, run: int): int {
    const end = floor + 2 + this.gap - run;
    if (end >= this.offers.length) return MOST_INT;
    if (this.certainties[end] > this.certainties[floor + 1]) return MOST_INT;
    return this.offers[end] - this.offers[floor + 1];
  }
}

/**
 * The least and the most of a room on a `span` of one route, under `repeat` and `maxGap`. Every map
 * has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.
 *
 * Entry `at` of the tables is for the sequences that end with the room on floor `at - 1`. An
 * imagined room before the start and another after the end close the gaps.
 */
export function countsOnOneRoute(floors: RoomFloors, span: Bounds): Bounds | Refusal {
  const { room, may, must } = floors;
  const end = may.length + 1;
  const gap = Math.min(room.maxGap ?? end, end);
  const isReached = [true];
  const least = ints(end + 1, 0);
  const most = ints(end + 1, 0);
  for (let at = 1; at <= end; at++) {
    isReached.push(false);
    if (at < end && !may[at - 1]) continue;
    const gain = span.holds(at - 1) ? 1 : 0;
    for (let last = at - 1; last >= Math.max(0, at - gap - 1); last--) {
      const isApart = room.mayRepeat || last < at - 1 || last === 0 || at === end;
      if (isApart && isReached[last]) {
        least[at] = isReached[at] ? Math.min(least[at], least[last] + gain) : least[last] + gain;
        most[at] = Math.max(most[at], most[last] + gain);
        isReached[at] = true;
      }
      if (last > 0 && must[last - 1]) break;
    }
  }
  if (isReached[end]) return new Bounds(least[end], most[end]);
  const details: Dictionary<Value> = { room: room.name, gap };
  const fields = [room.field("maxGap")];
  return clash("gap-too-long", details, fields.concat(confiningFields(floors.book, room)));
}
