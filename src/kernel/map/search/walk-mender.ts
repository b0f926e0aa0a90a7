/**
 * Mends the step that the walks have drawn, until it keeps the wishes of the guides: one walk at a
 * time steps elsewhere, and stays there unless that is worse.
 *
 * A walk that is alone cannot fork, so it must also stay near enough to meet another in time.
 */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import type { Ascent } from "../rooms/ascent.ts";
import type { LinkWishes } from "../rooms/link-wishes.ts";

const MOVES_PER_WALK: int = 4;
/** The cost of a wish that is broken, and of a lone walk that has no floor to spare. */
const BROKEN: int = 16;
const TIGHT: int = 1;

export class WalkMender {
  private readonly ascent: Ascent;
  private readonly wishes: LinkWishes;
  private readonly random: Random;
  /** For each column of the floor in hand: the walks that arrive, their first node, and its leeway. */
  private readonly arrivals: int[];
  private readonly firstFrom: int[];
  private readonly leeway: int[];

  constructor(ascent: Ascent, wishes: LinkWishes, random: Random) {
    const { columns } = ascent.shape;
    this.ascent = ascent;
    this.wishes = wishes;
    this.random = random;
    this.arrivals = ints(columns, 0);
    this.firstFrom = ints(columns, 0);
    this.leeway = ints(columns, 0);
  }

  /**
   * @param places For each walk from the left, the node that it leaves.
   * @param ends The column that each steps to, which this changes.
   */
  mend(floor: int, places: readonly int[], ends: int[]): void {
    const { ascent, random } = this;
    let cost = this.costOf(floor, places, ends);
    for (let move = 0; cost > 0 && move < MOVES_PER_WALK * ends.length; move++) {
      const walk = random.below(ends.length);
      const was = ends[walk];
      const left = ascent.columns[places[walk]] - 1;
      const to = left + ((was - left + 1 + random.below(2)) % 3);
      if (to < 0 || to >= this.arrivals.length) continue;
      ends[walk] = to;
      const moved = this.costOf(floor, places, ends);
      if (moved <= cost) cost = moved;
      else ends[walk] = was;
      ascent.work += 1 + (ends.length >> 3);
    }
  }

  /** `MOST_INT` if two steps cross. */
  private costOf(floor: int, places: readonly int[], ends: readonly int[]): int {
    const { arrivals, firstFrom, leeway, wishes } = this;
    arrivals.fill(0);
    leeway.fill(wishes.freshLeeway[floor]);
    let cost = 0;
    let reached = 0;
    let walk = 0;
    while (walk < ends.length) {
      const node = places[walk];
      let leftmost = MOST_INT;
      let rightmost = 0;
      for (; walk < ends.length && places[walk] === node; walk++) {
        const to = ends[walk];
        if (arrivals[to] === 0) firstFrom[to] = node;
        else if (wishes.apartFrom[node] >= firstFrom[to]) cost += BROKEN;
        arrivals[to]++;
        leftmost = Math.min(leftmost, to);
        rightmost = Math.max(rightmost, to);
      }
      if (leftmost < reached) return MOST_INT;
      reached = rightmost;
      if (leftmost < rightmost) continue;
      if (wishes.leeway[node] === 0) cost += BROKEN;
      leeway[leftmost] = Math.min(leeway[leftmost], wishes.leeway[node] - 1);
    }
    return cost + this.costOfFloor(floor);
  }

  private costOfFloor(floor: int): int {
    const { arrivals, leeway } = this;
    let cost = 0;
    let width = 0;
    for (let column = 0; column < arrivals.length; column++) {
      if (arrivals[column] > 0) width++;
      if (arrivals[column] !== 1 || leeway[column] > arrivals.length) continue;
      // Two walks that head for each other close two columns a floor.
      const spare = leeway[column] - ((this.distanceToOthers(column) + 1) >> 1);
      if (spare <= 0) cost += TIGHT - BROKEN * spare;
    }
    const { least, most } = this.ascent.shape.widthOf(floor);
    return cost + BROKEN * Math.max(0, Math.max(least - width, width - most));
  }

  private distanceToOthers(column: int): int {
    const { arrivals } = this;
    for (let away = 1; away < arrivals.length; away++) {
      if (column >= away && arrivals[column - away] > 0) return away;
      if (column + away < arrivals.length && arrivals[column + away] > 0) return away;
    }
    return 0;
  }
}
