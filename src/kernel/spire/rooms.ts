/** The game's deck of rooms, and how it is dealt. */
import { swapItems } from "../core/order.ts";
import type { Graph } from "../map/graph.ts";
import { ints } from "../prelude/lists.ts";
import { type int, quotient } from "../prelude/numbers.ts";
import type { SpireStream } from "../prelude/spire-stream.ts";
import { SPIRE_FLOORS } from "./walks.ts";

/** A node that has no room yet. */
const BLANK: int = 0;
const MONSTER: int = 1;
const EVENT: int = 2;
const TREASURE: int = 3;
export const ELITE: int = 4;
export const REST: int = 5;
export const SHOP: int = 6;
/** A node for which no card was allowed becomes a monster only at the end, so it forbids nothing. */
export const SPIRE_ROOMS: readonly string[] = [
  "monster",
  "monster",
  "event",
  "treasure",
  "elite",
  "rest",
  "shop",
];

const TREASURE_FLOOR: int = 8;
const FIRST_ELITE_OR_REST_FLOOR: int = 5;
/** The floor below the top has no rests, and is left out of the count that quotas come from. */
const LAST_OPEN_FLOOR: int = 13;

/** Sets of rooms, as bits. These may not follow themselves. */
const UNREPEATED: int = (1 << ELITE) | (1 << REST) | (1 << SHOP);

class SpireDeck {
  private readonly cards: int[];
  /** All cards before this one have been taken. */
  private front: int = 0;

  constructor(floorStart: readonly int[], ascension: int, stream: SpireStream) {
    const widthOfLast = floorStart[LAST_OPEN_FLOOR + 1] - floorStart[LAST_OPEN_FLOOR];
    const base = floorStart[SPIRE_FLOORS] - widthOfLast;
    let open = 0;
    for (let floor = 0; floor < SPIRE_FLOORS; floor++) {
      if (fixedRoom(floor) === BLANK) open += floorStart[floor + 1] - floorStart[floor];
    }
    const cards: int[] = [];
    addCards(cards, SHOP, base, 50);
    addCards(cards, REST, base, 120);
    addCards(cards, ELITE, base, ascension === 0 ? 80 : 128);
    addCards(cards, EVENT, base, 220);
    while (cards.length < open) cards.push(MONSTER);
    for (let last = cards.length - 1; last > 0; last--) {
      swapItems(cards, last, stream.below(last + 1));
    }
    this.cards = cards;
  }

  /** Takes the card nearest the front that is not `barred`. Returns `BLANK` if all are. */
  take(barred: int): int {
    const { cards, front } = this;
    for (let at = front; at < cards.length; at++) {
      const card = cards[at];
      if ((barred & (1 << card)) !== 0) continue;
      // The cards that were passed over move up into its place.
      for (let passed = at; passed > front; passed--) cards[passed] = cards[passed - 1];
      this.front = front + 1;
      return card;
    }
    return BLANK;
  }
}

function addCards(cards: int[], room: int, base: int, thousandths: int): void {
  const count = quotient(base * thousandths + 500, 1000);
  for (let card = 0; card < count; card++) cards.push(room);
}

/** Each node's room, as an index into `SPIRE_ROOMS`. */
export function dealSpireRooms(graph: Graph, ascension: int, stream: SpireStream): int[] {
  const { floorStart } = graph;
  const deck = new SpireDeck(floorStart, ascension, stream);
  const rooms = ints(graph.columns.length, BLANK);
  for (let floor = 0; floor < SPIRE_FLOORS; floor++) {
    const fixed = fixedRoom(floor);
    if (fixed === BLANK) {
      dealFloor(graph, floor, deck, rooms);
      continue;
    }
    for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) rooms[node] = fixed;
  }
  return rooms;
}

/**
 * The links into a floor are in the order of its nodes, so a node meets all its parents and earlier
 * siblings by the last link that reaches it. Another link always follows, as the top floor is fixed.
 */
function dealFloor(graph: Graph, floor: int, deck: SpireDeck, rooms: int[]): void {
  const { start, nodes } = graph.up;
  const first = graph.floorStart[floor];
  let link = start[graph.floorStart[floor - 1]];
  let barred = 0;
  const offFloor = barredOn(floor);
  for (let parent = graph.floorStart[floor - 1]; parent < first; parent++) {
    const end = start[parent + 1];
    let byParent = (1 << rooms[parent]) & UNREPEATED;
    for (; link < end; link++) {
      const node = nodes[link];
      barred = barred | byParent;
      if (nodes[link + 1] === node) continue;
      const room = deck.take(barred | offFloor);
      rooms[node] = room;
      byParent = byParent | (1 << room);
      barred = 0;
    }
  }
}

/** The room of a floor that takes nothing from the deck, and `BLANK` for any other. */
function fixedRoom(floor: int): int {
  if (floor === 0) return MONSTER;
  if (floor === TREASURE_FLOOR) return TREASURE;
  return floor === SPIRE_FLOORS - 1 ? REST : BLANK;
}

function barredOn(floor: int): int {
  if (floor < FIRST_ELITE_OR_REST_FLOOR) return (1 << ELITE) | (1 << REST);
  return floor === LAST_OPEN_FLOOR ? 1 << REST : 0;
}
