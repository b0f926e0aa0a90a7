/** The game's deck of rooms, and how it is dealt. */
import { zeros } from "../core/zeros.ts";
import type { Graph } from "../map/graph.ts";
import type { SpireStream } from "./stream.ts";

// Each room is one bit, so that a set of rooms is a number. 0 is a node that has no room yet.
const MONSTER = 1;
const ELITE = 2;
const EVENT = 4;
const REST = 8;
const SHOP = 16;
const TREASURE = 32;
const NAMES = ["monster", "elite", "event", "rest", "shop", "treasure"];
const NEVER_REPEATED = ELITE | REST | SHOP;

/** The room of each floor that takes nothing from the deck. */
const FIXED = [MONSTER, 0, 0, 0, 0, 0, 0, 0, TREASURE, 0, 0, 0, 0, 0, REST];
const FIRST_ELITE_OR_REST_FLOOR = 5;
/** The floor below the top has no rests, and is left out of the count that quotas come from. */
const LAST_OPEN_FLOOR = 13;

/** Each node's room. */
export function dealSpireRooms(graph: Graph, ascension: number, stream: SpireStream): string[] {
  const { floorStart, up } = graph;
  const deck = shuffledDeck(floorStart, ascension, stream);
  const rooms = zeros(graph.columns.length);
  const forbidden = zeros(rooms.length);
  for (let floor = 0; floor < FIXED.length; floor++) {
    let barred = floor < FIRST_ELITE_OR_REST_FLOOR ? ELITE | REST : 0;
    if (floor === LAST_OPEN_FLOOR) barred = REST;
    if (FIXED[floor] !== 0) rooms.fill(FIXED[floor], floorStart[floor], floorStart[floor + 1]);
    else {
      // The links into a floor are in the order of its nodes, so a node meets all its parents and
      // earlier siblings by the last link that reaches it.
      const end = up.start[floorStart[floor]];
      for (let parent = floorStart[floor - 1]; parent < floorStart[floor]; parent++) {
        let taken = rooms[parent] & NEVER_REPEATED;
        for (let link = up.start[parent]; link < up.start[parent + 1]; link++) {
          const node = up.nodes[link];
          forbidden[node] |= taken;
          if (link + 1 < end && up.nodes[link + 1] === node) continue;
          rooms[node] = takeCard(deck, forbidden[node] | barred);
          taken |= rooms[node];
        }
      }
    }
  }
  // A node for which no card was allowed becomes a monster only now, so it forbade nothing.
  return rooms.map((room) => NAMES[31 - Math.clz32(room || MONSTER)]);
}

function shuffledDeck(floorStart: number[], ascension: number, stream: SpireStream): number[] {
  const widthOf = (floor: number): number => floorStart[floor + 1] - floorStart[floor];
  const base = floorStart[FIXED.length] - widthOf(LAST_OPEN_FLOOR);
  const open = FIXED.reduce((sum, room, floor) => (room === 0 ? sum + widthOf(floor) : sum), 0);
  const deck: number[] = [];
  const add = (room: number, thousandths: number): void => {
    for (let count = Math.floor((base * thousandths + 500) / 1000); count > 0; count--)
      deck.push(room);
  };
  add(SHOP, 50);
  add(REST, 120);
  add(ELITE, ascension === 0 ? 80 : 128);
  add(EVENT, 220);
  while (deck.length < open) deck.push(MONSTER);
  for (let last = deck.length - 1; last > 0; last--) {
    const other = stream.below(last + 1);
    const card = deck[last];
    deck[last] = deck[other];
    deck[other] = card;
  }
  // With its front at the end, the deck gives up a card without moving all the others.
  return deck.reverse();
}

/** Removes the card nearest the front that is not `forbidden`. Returns 0 if there is none. */
function takeCard(deck: number[], forbidden: number): number {
  let at = deck.length - 1;
  while (at >= 0 && (deck[at] & forbidden) !== 0) at--;
  if (at < 0) return 0;
  const card = deck[at];
  for (; at + 1 < deck.length; at++) deck[at] = deck[at + 1];
  deck.pop();
  return card;
}
