/** A map that the search is building from the bottom up, as the rules see it and steer it. */
import { ints } from "../../prelude/lists.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import type { MapShape } from "../options/shape.ts";
import { LinkWishes } from "./link-wishes.ts";
import { Odds } from "./odds.ts";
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
  /** For each room, those that no link may lead to from it. */
  readonly barredAfter: int[][] = [];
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
  /** For each room, how many more a route may pass above that node, as guides have settled it. */
  readonly headroom: int[];
  /** For each room, how many more the whole map may have. */
  readonly stock: int[];

  constructor(shape: MapShape, book: Rulebook) {
    this.shape = shape;
    this.book = book;
    this.stride = shape.slots();
    // One floor more than the map has, in which the search keeps its best try.
    const places = (book.floors + 1) * this.stride;
    const walked = shape.method === "walk" ? places : 0;
    this.widths = ints(book.floors + 1, 0);
    this.lots = ints(book.floors + 1, 0);
    this.rooms = ints(places, 0);
    this.columns = ints(walked, 0);
    this.firstParents = ints(places, 0);
    this.lastParents = ints(places, -1);
    this.crowds = ints(walked, 0);
    const kinds = book.rooms.length;
    for (let room = 0; room < kinds; room++) this.barredAfter.push([]);
    this.odds = new Odds(kinds);
    this.headroom = ints(kinds, 0);
    this.stock = ints(kinds, MOST_INT);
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

  /** Takes a node in hand, and bars what may not follow its parents or stand beside its siblings. */
  enter(floor: int, rank: int, isFork: boolean): void {
    const { odds, rooms, lastParents } = this;
    const node = floor * this.stride + rank;
    const firstParent = this.firstParents[node];
    const lastParent = lastParents[node];
    this.floor = floor;
    this.rank = rank;
    this.node = node;
    this.firstParent = firstParent;
    this.lastParent = lastParent;
    for (let parent = firstParent; parent <= lastParent; parent++) {
      for (const room of this.barredAfter[rooms[parent]]) odds.bar(room);
    }
    if (!isFork) return;
    for (let twin = node - 1; twin >= node - rank && lastParents[twin] >= firstParent; twin--) {
      if (this.book.isForkShy[rooms[twin]]) odds.bar(rooms[twin]);
    }
  }

  /** Takes back what guides have said of the last node. */
  forgetAdvice(): void {
    const { headroom } = this;
    this.odds.forgetAdvice();
    for (let room = 0; room < headroom.length; room++) headroom[room] = MOST_INT;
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
      if (columns.length === 0) continue;
      columns[copy] = columns[source];
      crowds[copy] = crowds[source];
    }
  }
}
