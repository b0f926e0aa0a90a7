import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type int, MOST_INT, quotient } from "../../prelude/numbers.ts";
import type { Ascent } from "../rooms/ascent.ts";
import { type Linker, linkAll } from "./linker.ts";
import { WalkMender } from "./walk-mender.ts";

/** The walk method, with all the walks taking each step together. */
export class WalkLinker implements Linker {
  private readonly ascent: Ascent;
  private readonly random: Random;
  /** For each column of the floor in hand: the walks that arrive, and the nodes that they left. */
  private readonly arrivals: int[];
  private readonly firstFrom: int[];
  private readonly lastFrom: int[];
  /** For each walk from the left: the node that it stands on, its aim, and where it steps to. */
  private readonly places: int[];
  private readonly aims: int[];
  private readonly ends: int[];
  private readonly mender: WalkMender | undefined;

  constructor(ascent: Ascent, random: Random) {
    const { walks, columns } = ascent.shape;
    this.ascent = ascent;
    this.random = random;
    this.arrivals = ints(columns, 0);
    this.firstFrom = ints(columns, 0);
    this.lastFrom = ints(columns, 0);
    this.places = ints(walks, 0);
    this.aims = ints(walks, 0);
    this.ends = ints(walks, 0);
    const { wishes } = ascent;
    this.mender = wishes === undefined ? undefined : new WalkMender(ascent, wishes, random);
  }

  link(floor: int): boolean {
    const { ascent, arrivals } = this;
    const { shape, widths } = ascent;
    const allowed = shape.widthOf(floor);
    const wanted = shape.isStated[floor] ? this.random.between(allowed.least, allowed.most) : 0;
    const isAfresh = floor === 0 || (widths[floor - 1] === 1 && shape.isStated[floor - 1]);
    arrivals.fill(0);
    if (wanted === 1) arrivals[arrivals.length >> 1] = shape.walks;
    else if (isAfresh) this.scatter(wanted);
    else this.step(floor, wanted);

    let node = floor * ascent.stride;
    for (let column = 0; column < arrivals.length; column++) {
      if (arrivals[column] === 0) continue;
      ascent.columns[node] = column;
      ascent.crowds[node] = arrivals[column];
      ascent.firstParents[node] = this.firstFrom[column];
      ascent.lastParents[node] = this.lastFrom[column];
      node++;
    }
    widths[floor] = node - floor * ascent.stride;
    if (wanted === 1 || isAfresh) linkAll(ascent, floor);
    return allowed.holds(widths[floor]);
  }

  /** Starts the walks in `wanted` columns, or if that is 0, in two or more. */
  private scatter(wanted: int): void {
    const { walks, columns } = this.ascent.shape;
    const order = indexes(columns);
    this.random.shuffle(order);
    const distinct = wanted === 0 ? Math.min(2, columns) : wanted;
    for (let walk = 0; walk < walks; walk++) {
      const place = walk < distinct ? walk : this.random.below(wanted === 0 ? columns : wanted);
      this.arrivals[order[place]]++;
    }
  }

  private step(floor: int, wanted: int): void {
    const { ascent, arrivals, firstFrom, lastFrom, places, aims, ends } = this;
    const first = (floor - 1) * ascent.stride;
    let count = 0;
    for (let node = first; node < first + ascent.widths[floor - 1]; node++) {
      for (let walk = 0; walk < ascent.crowds[node]; walk++) places[count + walk] = node;
      count += ascent.crowds[node];
    }
    const slack = this.aim(floor, wanted);
    // Of two steps that would cross, the first is taken, so a coin decides which side goes first.
    const isFromRight = this.random.heads();
    for (let turn = 0; turn < count; turn++) {
      const walk = isFromRight ? count - 1 - turn : turn;
      const node = places[walk];
      const column = ascent.columns[node];
      const isLeftOpen = column > 0 && (arrivals[column] === 0 || firstFrom[column] >= node);
      const isRightOpen =
        column + 1 < arrivals.length && (arrivals[column] === 0 || lastFrom[column] <= node);
      let least = isLeftOpen ? column - 1 : column;
      let most = isRightOpen ? column + 1 : column;
      if (slack !== MOST_INT) {
        least = Math.min(most, Math.max(least, aims[walk] - slack));
        most = Math.max(least, Math.min(most, aims[walk] + slack));
      }
      ends[walk] = this.random.between(least, most);
      this.arrive(node, ends[walk]);
    }
    const { mender } = this;
    if (mender === undefined) return;
    mender.mend(floor, places, ends);
    arrivals.fill(0);
    for (let walk = 0; walk < count; walk++) this.arrive(places[walk], ends[walk]);
  }

  private arrive(node: int, column: int): void {
    const { arrivals, firstFrom, lastFrom } = this;
    firstFrom[column] = arrivals[column] === 0 ? node : Math.min(firstFrom[column], node);
    lastFrom[column] = arrivals[column] === 0 ? node : Math.max(lastFrom[column], node);
    arrivals[column]++;
  }

  /**
   * Shares the walks out among the nodes of the next floor whose width is stated. Returns how far
   * from its aim each may still be on `floor`, or `MOST_INT` if they may go where they like.
   */
  private aim(floor: int, wanted: int): int {
    const { ascent, places, aims } = this;
    const { shape } = ascent;
    const { walks, columns } = shape;
    let ahead = 0;
    while (ahead < columns && floor + ahead < shape.floors && !shape.isStated[floor + ahead])
      ahead++;
    if (ahead === columns || floor + ahead === shape.floors) return MOST_INT;
    const { least, most } = shape.widthOf(floor + ahead);
    const groups = ahead === 0 ? wanted : this.random.between(least, most);
    if (groups === 1) return MOST_INT;
    let column = -1;
    for (let group = 0; group < groups; group++) {
      const from = quotient(group * walks, groups);
      const end = quotient((group + 1) * walks, groups);
      const twice = ascent.columns[places[from]] + ascent.columns[places[end - 1]];
      const middle = (twice + this.random.below(2)) >> 1;
      column = Math.min(Math.max(middle, column + 1), columns - groups + group);
      for (let walk = from; walk < end; walk++) aims[walk] = column;
    }
    return ahead;
  }
}
