/** Draws the inputs of the corpus's maps of generator 2. Each function takes the dice of one case. */
import { drawSeed } from "./boards.ts";
import { crowdedMap, drawLayout, drawLinks, drawRoom, NAMES, PRESET_ROOMS } from "./maps.ts";

const listOf = (length: number, draw) => Array.from({ length }, (_, at) => draw(at));
const tableOf = (length: number, draw) => Object.fromEntries(listOf(length, draw));

function drawSpan({ whole, oneOf }, floors: number): string {
  const from = whole(0, floors - 1);
  const to = whole(from, floors - 1);
  const written = (floor: number) => oneOf([floor, floor - floors]);
  return oneOf([`${written(from)}`, ...listOf(3, () => `${written(from)}..${written(to)}`)]);
}

function drawCount({ whole, oneOf }, most: number, slack: number) {
  const least = whole(0, Math.ceil(most));
  return oneOf([least, ...listOf(4, () => [least, least + whole(0, Math.ceil(slack))])]);
}

function drawShape(dice, floors: number, widest: number, odds: number) {
  const { whole, oneOf, maybe } = dice;
  const links = drawLinks(dice, floors, widest);
  if (links.widths !== undefined) return links;
  const width = () => oneOf([1, whole(1, widest), [whole(1, 2), whole(2, widest + 2)]]);
  return {
    ...links,
    floors: maybe(odds / 2, () => [floors, floors + whole(0, 3)]) ?? floors,
    starts: maybe(odds, width),
    widthAt: maybe(odds, () =>
      tableOf(whole(1, 2), () => [oneOf([drawSpan(dice, floors), whole(0, floors - 1)]), width()]),
    ),
  };
}

function drawNewRules(dice, floors: number, names: string[], odds: number) {
  const { whole, oneOf, maybe } = dice;
  return {
    perFloor: maybe(odds, () => oneOf([[0, whole(1, 3)], drawCount(dice, 1, 3)])),
    perRouteIn: maybe(odds, () =>
      tableOf(oneOf([1, 1, 2]), () => [drawSpan(dice, floors), drawCount(dice, floors / 8, 2)]),
    ),
    someRoute: maybe(odds, () => ({
      atMost: maybe(0.7, () => whole(0, 3)),
      atLeast: maybe(0.7, () => whole(0, Math.ceil(floors / 3))),
    })),
    notAfter: maybe(odds, () => listOf(whole(0, 2), () => oneOf(names))),
    after: maybe(odds, () => oneOf(names)),
  };
}

function drawPools(dice, floors: number, names: string[]) {
  const { whole, oneOf } = dice;
  const pool = () => tableOf(whole(1, 4), () => [oneOf(names), oneOf([1, 2.5, whole(0, 9)])]);
  return tableOf(oneOf([1, 1, 2]), () => [drawSpan(dice, floors), pool()]);
}

export function presetMap(dice) {
  const { whole, oneOf, maybe } = dice;
  return {
    seed: drawSeed(dice),
    generator: 2,
    preset: oneOf([undefined, "balanced", "balanced", "risky", "risky", "bare"]),
    ...maybe(0.9, () => drawShape(dice, oneOf([15, whole(1, 8), whole(8, 40)]), 7, 0.2)),
    boss: maybe(0.2, () => dice.chance(0.5)),
    layout: maybe(0.1, () => drawLayout(dice)),
  };
}

export function shapedMap(dice) {
  const { whole, oneOf, maybe } = dice;
  return {
    seed: drawSeed(dice),
    generator: maybe(0.7, () => 2),
    preset: oneOf(["bare", "standard"]),
    ...drawShape(dice, whole(1, 12), oneOf([2, 4, 6, 12]), 0.6),
  };
}

export function ruledMap(dice) {
  const { whole, chance, oneOf, maybe } = dice;
  const floors = whole(2, oneOf([6, 10, 20]));
  const odds = oneOf([0.08, 0.15, 0.25]);
  const names = listOf(whole(2, 5), () => oneOf(NAMES));
  const room = () => ({
    ...drawRoom(dice, floors, odds),
    ...drawNewRules(dice, floors, names, odds),
  });
  return {
    seed: drawSeed(dice),
    generator: maybe(0.7, () => 2),
    ...drawShape(dice, floors, 6, 0.15),
    rooms: tableOf(names.length, (at) => [names[at], at === 0 && chance(0.7) ? {} : room()]),
    fixed: maybe(0.3, () => tableOf(whole(1, 2), () => [whole(-floors, floors - 1), oneOf(names)])),
    pools: maybe(0.2, () => drawPools(dice, floors, names)),
    distinctForks: maybe(0.3, () => true),
  };
}

/** A preset with rules added, as a designer would. */
export function amendedMap(dice) {
  const { whole, oneOf, maybe } = dice;
  const floors = whole(10, 20);
  const names = [...PRESET_ROOMS.slice(0, -1), "key"];
  const room = () => ({
    ...drawRoom(dice, floors, 0.15),
    ...drawNewRules(dice, floors, names, 0.2),
  });
  const lifted = { perFloor: null, perRouteIn: null, someRoute: null };
  return {
    seed: drawSeed(dice),
    generator: 2,
    preset: oneOf(["standard", "balanced", "risky"]),
    ...drawShape(dice, floors, 6, 0.2),
    rooms: {
      key: {},
      ...tableOf(whole(1, 2), () => [oneOf(names), maybe(0.1, () => lifted) ?? room()]),
    },
    pools: maybe(0.2, () => drawPools(dice, floors, names)),
  };
}

/** A room that is due, behind a key. */
export function lockedMap(dice) {
  const { whole, oneOf, maybe } = dice;
  const floors = whole(3, 14);
  const due = () =>
    oneOf([
      { total: [whole(1, 3), 9] },
      { perRoute: [whole(0, 2), 9] },
      { perRouteIn: { [drawSpan(dice, floors)]: [whole(0, 2), 9] } },
      { maxGap: whole(2, floors) },
      { minFloor: whole(1, floors - 1) },
      { maxFloor: -whole(1, 3) },
    ]);
  return {
    seed: whole(0, 99),
    floors,
    width: oneOf([2, 3, [2, 4]]),
    rooms: { a: { weight: 9 }, key: {}, vault: { after: "key", ...due(), ...due() } },
    fixed: maybe(0.3, () => ({ [whole(2, floors - 1)]: "vault" })),
  };
}

/** A tiny map with so many rules that they often clash, and which of them is blamed matters. */
export function crowdedNewMap(dice) {
  const { chance, maybe } = dice;
  const options = crowdedMap(dice);
  const floors = options.floors ?? options.widths.length;
  const names = Object.keys(options.rooms);
  const room = (name: string) => ({
    ...(chance(0.4) && options.rooms[name]),
    ...drawNewRules(dice, floors, names, 0.15),
  });
  return {
    ...options,
    generator: 2,
    rooms: tableOf(names.length, (at) => [names[at], room(names[at])]),
    pools: maybe(0.2, () => drawPools(dice, floors, names)),
    distinctForks: maybe(0.2, () => true),
  };
}

export function variedMap(dice) {
  const { whole, oneOf, maybe } = dice;
  const floors = whole(2, 14);
  const odds = oneOf([0, 0.2]);
  const variant = () => ({
    weight: maybe(0.3, () => oneOf([0, 0.5, 3, 20])),
    minFloor: maybe(odds, () => whole(-floors, floors)),
    maxFloor: maybe(odds, () => whole(-floors, floors)),
  });
  const variants = (count: number) => tableOf(count, () => [oneOf(NAMES), variant()]);
  const gap = whole(0, 4);
  const varied = () => ({
    variants: variants(gap + whole(1, 4)),
    variantGap: maybe(0.8, () => gap),
  });
  return {
    seed: drawSeed(dice),
    ...drawShape(dice, floors, 6, 0.1),
    rooms: {
      怪物: { weight: oneOf([1, 3, 50]), ...varied() },
      event: { ...maybe(0.3, varied) },
      boss: maybe(0.3, () => ({ variants: variants(whole(1, 3)) })),
    },
    boss: maybe(0.2, () => false),
  };
}

export function drawRings(dice) {
  return {
    ...dice.maybe(0.6, () => drawLayout(dice)),
    orientation: dice.oneOf(["inward", "outward"]),
  };
}

export function ringedMap(dice) {
  const { whole, oneOf, chance } = dice;
  return {
    seed: drawSeed(dice),
    preset: "bare",
    ...drawShape(dice, whole(1, oneOf([4, 10, 24])), oneOf([3, 6, 6, 14]), 0.25),
    boss: chance(0.6),
    layout: drawRings(dice),
  };
}
