/** A map that the search is building from the bottom up, as the rules see it and steer it. */
import { flags, ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { MapShape } from "../options/shape.ts";
import { RoomAdvice } from "./advice.ts";
import { LinkWishes } from "./link-wishes.ts";
import { Odds, type Offer } from "./odds.ts";
import { NO_ROOM, type Rulebook } from "./rulebook.ts";

/** The strain of a node past which its rule cannot be kept. */
export const DEAD_END: int = 1_000_000_000;

/**
 * A rule as the search sees it. For each node in turn, every guide advises, a room is drawn, and
 * every guide settles. What a guide keeps for a node may depend only on the nodes before it, so
 * that the search can go back to any floor and carry on from there.
 */
export interface Guide {
  /** Bars rooms from the node in hand, or moves their odds. */
  advise(ascent: Ascent): void;
  /** Notes the node's room, and returns the strain: 0 if all is on course, up to `DEAD_END`. */
  settle(ascent: Ascent, room: int): int;
}

/** Each floor has `stride` places, so a node is `floor * stride + rank`. */
export class Ascent {
  readonly shape: MapShape;
  readonly book: Rulebook;
  readonly stride: int;
  readonly widths: int[];
  readonly rooms: int[];
  /** Links never cross, so a node's parents are a run of nodes. On floor 0 the run is empty. */
  readonly firstParents: int[];
  readonly lastParents: int[];
  /** With the walk method alone: each node's column, and how many walks pass it. */
  readonly columns: int[];
  readonly crowds: int[];
  /** For each floor, a number drawn with it, by which guides break ties. */
  readonly lots: int[];
  /** For each room, whether it may not follow itself. */
  readonly isUnrepeated: boolean[];
  /** For each room, the others that may not follow it; or no lists, if there are none. */
  private readonly barredAfter: int[][] = [];
  hasDistinctForks: boolean = false;
  /** There are some only if a rule speaks of links. */
  wishes: LinkWishes | undefined = undefined;
  /** Whether to urge late routes harder, and to settle for a floor sooner. Tall maps gain by it. */
  isBrisk: boolean = false;
  /** The work done, in about what it takes to link a node or to give it a room. */
  work: int = 0;

  /** The node in hand. */
  floor: int = 0;
  rank: int = 0;
  node: int = 0;
  firstParent: int = 0;
  lastParent: int = 0;
  readonly odds: Odds;
  readonly advice: RoomAdvice = new RoomAdvice();

  constructor(shape: MapShape, book: Rulebook) {
    this.shape = shape;
    this.book = book;
    this.stride = shape.slots;
    // One floor more than the map has, in which the search keeps its best try.
    const places = (book.floors + 1) * this.stride;
    this.widths = ints(book.floors + 1, 0);
    this.lots = ints(book.floors + 1, 0);
    this.rooms = ints(places, 0);
    this.columns = shape.isGrid ? ints(places, 0) : [];
    this.firstParents = ints(places, 0);
    this.lastParents = ints(places, -1);
    this.crowds = shape.isGrid ? ints(places, 0) : [];
    const kinds = book.rooms.length;
    this.odds = new Odds(kinds);
    this.isUnrepeated = flags(kinds, false);
  }

  /** A number for each node, for a guide's own use. */
  newTable(): int[] {
    return ints(this.book.floors * this.stride, 0);
  }

  wishForLinks(): LinkWishes {
    const wishes = this.wishes ?? new LinkWishes(this.book.floors, this.stride);
    this.wishes = wishes;
    return wishes;
  }

  /** The highest entry of a guide's table among the parents of the node in hand, or 0. */
  mostAmongParents(table: readonly int[]): int {
    let most = 0;
    for (let parent = this.firstParent; parent <= this.lastParent; parent++) {
      most = Math.max(most, table[parent]);
    }
    return most;
  }

  /** Whether a parent of the node in hand leads to another node too. */
  hasSibling(parent: int): boolean {
    const { node, rank } = this;
    if (rank > 0 && this.lastParents[node - 1] === parent) return true;
    return rank + 1 < this.widths[this.floor] && this.firstParents[node + 1] === parent;
  }

  /** Lets no link lead from `earlier` to `room`. */
  forbidLink(earlier: int, room: int): void {
    const { barredAfter } = this;
    while (barredAfter.length < this.book.rooms.length) barredAfter.push([]);
    barredAfter[earlier].push(room);
  }

  /** False only if `room` may follow every room of an offer. */
  mayBar(below: Offer, room: int): boolean {
    return this.barredAfter.length > 0 || (this.isUnrepeated[room] && below.shares[room] > 0);
  }

  takeInHand(floor: int, rank: int): void {
    const node = floor * this.stride + rank;
    this.floor = floor;
    this.rank = rank;
    this.node = node;
    this.firstParent = this.firstParents[node];
    this.lastParent = this.lastParents[node];
  }

  /**
   * Bars from a node what may not follow its parents or stand beside its siblings.
   *
   * @param firstTwin The leftmost node that must differ from it, if they share a parent.
   */
  barByLinks(node: int, firstTwin: int): void {
    const { odds, rooms, lastParents, barredAfter } = this;
    const firstParent = this.firstParents[node];
    const lastParent = lastParents[node];
    for (let parent = firstParent; parent <= lastParent; parent++) {
      const earlier = rooms[parent];
      if (this.isUnrepeated[earlier]) odds.bar(earlier);
      if (barredAfter.length === 0) continue;
      for (const room of barredAfter[earlier]) odds.bar(room);
    }
    for (let twin = node - 1; twin >= firstTwin && lastParents[twin] >= firstParent; twin--) {
      if (this.book.isForkShy[rooms[twin]]) odds.bar(rooms[twin]);
    }
  }

  /** Whether siblings on a floor must differ. Above one node by chance, they do if they can. */
  keepsForksDistinct(floor: int): boolean {
    const { book, widths } = this;
    if (!this.hasDistinctForks || floor === 0 || book.fixed[floor] !== NO_ROOM) return false;
    if (widths[floor - 1] > 1) return true;
    return !this.shape.isStated[floor - 1] && book.choices[floor].length >= widths[floor];
  }

  copyFloor(from: int, to: int): void {
    const { rooms, columns, firstParents, lastParents, crowds, stride } = this;
    this.widths[to] = this.widths[from];
    this.lots[to] = this.lots[from];
    for (let rank = 0; rank < this.widths[from]; rank++) {
      const source = from * stride + rank;
      const copy = to * stride + rank;
      rooms[copy] = rooms[source];
      firstParents[copy] = firstParents[source];
      lastParents[copy] = lastParents[source];
      if (!this.shape.isGrid) continue;
      columns[copy] = columns[source];
      crowds[copy] = crowds[source];
    }
  }
}
