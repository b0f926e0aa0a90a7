/** The game's deck of rooms, and how it is dealt. */
import type { Graph } from "../map/link/graph.ts";
import { BOSS } from "../map/records.ts";
import { ints } from "../prelude/lists.ts";
import { type int, quotient } from "../prelude/numbers.ts";
import type { SpireStream } from "../prelude/spire-stream.ts";

/** A node that has no room yet. */
const BLANK: int = 0;
const MONSTER: int = 1;
const EVENT: int = 2;
const TREASURE: int = 3;
export const ELITE: int = 4;
export const REST: int = 5;
export const SHOP: int = 6;
export const SPIRE_BOSS: int = 7;
/** A node for which no card was allowed becomes a monster only at the end, so it forbids nothing. */
export const SPIRE_ROOMS: readonly string[] = [
  "monster",
  "monster",
  "event",
  "treasure",
  "elite",
  "rest",
  "shop",
  BOSS,
];

/** The room of each floor that takes nothing from the deck. */
const FIXED: readonly int[] = [MONSTER, 0, 0, 0, 0, 0, 0, 0, TREASURE, 0, 0, 0, 0, 0, REST];
const FIRST_ELITE_OR_REST_FLOOR: int = 5;
/** The floor below the top has no rests, and is left out of the count that quotas come from. */
const LAST_OPEN_FLOOR: int = 13;

class SpireDeck {
  private readonly cards: int[] = [];
  /** All cards before this one have been taken. */
  private front: int = 0;

  constructor(floorStart: readonly int[], ascension: int, stream: SpireStream) {
    const { cards } = this;
    let base = 0;
    let open = 0;
    for (let floor = 0; floor < FIXED.length; floor++) {
      const width = floorStart[floor + 1] - floorStart[floor];
      if (floor !== LAST_OPEN_FLOOR) base += width;
      if (FIXED[floor] === BLANK) open += width;
    }
    this.add(SHOP, base, 50);
    this.add(REST, base, 120);
    this.add(ELITE, base, ascension === 0 ? 80 : 128);
    this.add(EVENT, base, 220);
    while (cards.length < open) cards.push(MONSTER);
    for (let last = cards.length - 1; last > 0; last--) {
      const other = stream.below(last + 1);
      const card = cards[last];
      cards[last] = cards[other];
      cards[other] = card;
    }
  }

  /** Takes the card nearest the front that is not barred at `node`. Returns `BLANK` if all are. */
  take(barredAt: readonly int[], node: int): int {
    const { cards } = this;
    for (let at = this.front; at < cards.length; at++) {
      const card = cards[at];
      if (barredAt[card] === node) continue;
      // The cards that were passed over move up into its place.
      for (let passed = at; passed > this.front; passed--) cards[passed] = cards[passed - 1];
      this.front++;
      return card;
    }
    return BLANK;
  }

  private add(room: int, base: int, thousandths: int): void {
    const count = quotient(base * thousandths + 500, 1000);
    for (let card = 0; card < count; card++) this.cards.push(room);
  }
}

/** Each node's room, as an index into `SPIRE_ROOMS`. */
export function dealSpireRooms(graph: Graph, ascension: int, stream: SpireStream): int[] {
  const { floorStart } = graph;
  const { start, nodes } = graph.up;
  const deck = new SpireDeck(floorStart, ascension, stream);
  const rooms = ints(graph.columns.length, BLANK);
  // For each room, the latest node at which it is barred.
  const barredAt = ints(SPIRE_ROOMS.length, -1);
  for (let floor = 0; floor < FIXED.length; floor++) {
    if (FIXED[floor] !== BLANK) {
      for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
        rooms[node] = FIXED[floor];
      }
      continue;
    }
    // The links into a floor are in the order of its nodes, so a node meets all its parents and
    // earlier siblings by the last link that reaches it.
    const end = start[floorStart[floor]];
    for (let parent = floorStart[floor - 1]; parent < floorStart[floor]; parent++) {
      const below = rooms[parent];
      for (let link = start[parent]; link < start[parent + 1]; link++) {
        const node = nodes[link];
        if (below === ELITE || below === REST || below === SHOP) barredAt[below] = node;
        for (let fork = start[parent]; fork < link; fork++) barredAt[rooms[nodes[fork]]] = node;
        if (link + 1 < end && nodes[link + 1] === node) continue;
        if (floor < FIRST_ELITE_OR_REST_FLOOR) barredAt[ELITE] = node;
        if (floor < FIRST_ELITE_OR_REST_FLOOR || floor === LAST_OPEN_FLOOR) barredAt[REST] = node;
        rooms[node] = deck.take(barredAt, node);
      }
    }
  }
  return rooms;
}
