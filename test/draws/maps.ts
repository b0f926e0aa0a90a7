/** Draws the inputs of the corpus's maps. Each function takes the dice of one case. */
import { drawSeed } from "./boards.ts";

// "～" and "🔥" sort one way by UTF-16 unit and the other by code point; "10" and "9" are keys
// that JavaScript puts first.
export const NAMES = ["a", "b", "B", "elite", "rest", "怪物", "～", "🔥", "10", "9", "constructor"];
export const PRESET_ROOMS = ["elite", "event", "monster", "rest", "shop", "treasure"];

export function drawLayout({ whole, oneOf, maybe }) {
  const pixels = (least: number) =>
    maybe(0.5, () => whole(least, oneOf([12, 60, 60, 200, 10_000])));
  return {
    orientation: maybe(0.7, () => oneOf(["up", "down", "left", "right"])),
    floorSpacing: pixels(1),
    nodeSpacing: pixels(1),
    jitterAcross: pixels(0),
    jitterAlong: pixels(0),
    nodeRadius: pixels(1),
  };
}

export function drawLinks({ whole, oneOf, maybe }, floors: number, widest: number) {
  const least = whole(1, widest);
  const branching = maybe(0.5, () => oneOf([0, 0.25, 0.5, 1.5, 2, 3, 4]));
  const starts = maybe(0.2, () => whole(1, 4));
  return oneOf([
    { floors, starts, branching },
    { floors, starts, branching, width: oneOf([least, [least, whole(least, widest)]]) },
    { branching, widths: Array.from({ length: floors }, () => whole(1, widest)) },
    { floors, starts, method: "walk" },
    { floors, starts, method: "walk", walks: whole(1, 2 * widest), columns: whole(1, widest + 2) },
  ]);
}

export function drawRoom({ whole, oneOf, maybe }, floors: number, odds: number) {
  const bounds = (most: number, slack: number) => {
    const least = whole(0, Math.ceil(most));
    return [least, least + whole(0, Math.ceil(slack))];
  };
  return {
    weight: maybe(0.6, () => oneOf([whole(1, 9), whole(1, 50), whole(0, 20) / 10, 1e6])),
    minFloor: maybe(odds / 2, () => oneOf([whole(0, floors >> 1), -whole(1, floors)])),
    maxFloor: maybe(odds / 2, () => oneOf([whole(floors >> 1, floors), -whole(1, 3)])),
    repeat: maybe(odds, () => false),
    total: maybe(odds, () => bounds(floors, oneOf([1, floors, 3 * floors]))),
    perRoute: maybe(odds, () => bounds(floors / 4, oneOf([1, floors / 2]))),
    maxGap: maybe(odds / 1.5, () => whole(1, floors)),
  };
}

export function presetMap(dice) {
  const { whole, oneOf, maybe } = dice;
  return {
    seed: drawSeed(dice),
    preset: oneOf([undefined, "standard", "balanced", "balanced", "bare"]),
    ...drawLinks(dice, oneOf([15, whole(1, 8), whole(8, 24)]), 7),
    boss: maybe(0.2, () => dice.chance(0.5)),
    layout: maybe(0.2, () => drawLayout(dice)),
  };
}

export function laidOutMap(dice) {
  const { whole, oneOf, maybe } = dice;
  return {
    seed: drawSeed(dice),
    preset: "bare",
    ...drawLinks(dice, whole(1, 7), oneOf([3, 6, 12, 30, 62])),
    boss: maybe(0.5, () => true),
    layout: maybe(0.8, () => drawLayout(dice)),
  };
}

export function ruledMap(dice) {
  const { whole, chance, oneOf, maybe } = dice;
  const floors = whole(2, oneOf([6, 10, 16]));
  const odds = oneOf([0.1, 0.2, 0.35]);
  const names = Array.from({ length: whole(2, 6) }, () => oneOf(NAMES));
  const rooms = names.map((name, at) => [
    name,
    at === 0 && chance(0.6) ? {} : drawRoom(dice, floors, odds),
  ]);
  const fixedFloor = () => [oneOf([0, -1, whole(-floors, floors - 1)]), oneOf(names)];
  return {
    seed: drawSeed(dice),
    ...drawLinks(dice, floors, 6),
    rooms: Object.fromEntries(rooms),
    fixed: maybe(0.35, () => Object.fromEntries(Array.from({ length: whole(1, 3) }, fixedFloor))),
    distinctForks: maybe(0.3, () => true),
  };
}

/** A tiny map with so many rules that they often clash, and which of them is blamed matters. */
export function crowdedMap(dice) {
  const { whole, oneOf, maybe } = dice;
  const floors = whole(2, 5);
  const bounds = (most: number) => {
    const least = oneOf([0, whole(0, most)]);
    return [least, least + whole(0, most)];
  };
  const room = () => ({
    minFloor: maybe(0.3, () => whole(1, floors - 1)),
    maxFloor: maybe(0.3, () => whole(0, floors - 2)),
    repeat: maybe(0.15, () => false),
    total: maybe(0.4, () => bounds(floors)),
    perRoute: maybe(0.35, () => bounds(2)),
    maxGap: maybe(0.15, () => whole(0, 3)),
  });
  const names = ["a", "b", "c", "d"].slice(0, whole(2, 4));
  return {
    seed: whole(0, 99),
    ...oneOf([
      { widths: Array.from({ length: floors }, () => whole(1, 2)) },
      { floors, width: oneOf([1, 2, 3, [1, 2]]) },
      { floors, method: "walk", walks: 2, columns: whole(1, 3), starts: maybe(0.3, () => 2) },
    ]),
    rooms: Object.fromEntries(names.map((name) => [name, room()])),
    fixed: maybe(0.3, () => ({ [whole(0, floors - 1)]: oneOf(names) })),
  };
}

/**
 * A map that needs a rare drawing of the links, so that the search's limits decide it: on attempts
 * if it is small, and on steps if it is large. Idle rooms add to the steps but take no time.
 */
export function luckyMap({ whole, chance }) {
  const seed = whole(0, 99_999);
  if (chance(0.5)) return { seed, floors: 3, width: [2, 4], rooms: { a: { total: [12, 12] } } };
  const floors = whole(60, 90);
  const least = 5 * floors + Math.round(1.2 * Math.sqrt(floors));
  const idle = Array.from({ length: 30 }, (_, name) => [name, { weight: 0 }]);
  return { seed, floors, rooms: { ...Object.fromEntries(idle), a: { total: [least, 999] } } };
}

/** A preset with some of its rules changed or lifted. */
export function amendedMap(dice) {
  const { whole, oneOf, maybe } = dice;
  const floors = oneOf([15, whole(5, 20)]);
  const lifted = {
    minFloor: null,
    perRoute: null,
    repeat: true,
    label: "火",
    icon: "🔥",
    color: "red",
  };
  const amend = () => [
    oneOf([...PRESET_ROOMS, "forge"]),
    oneOf([null, lifted, drawRoom(dice, floors, 0.3), drawRoom(dice, floors, 0.3)]),
  ];
  const rooms = Object.fromEntries(Array.from({ length: whole(1, 2) }, amend));
  return {
    seed: drawSeed(dice),
    preset: oneOf(["standard", "balanced"]),
    ...drawLinks(dice, floors, 6),
    rooms: { ...rooms, boss: maybe(0.1, () => ({ label: "龙" })) },
    fixed: maybe(0.3, () => ({ [oneOf([0, -1, 3, -3])]: oneOf([null, ...PRESET_ROOMS]) })),
    distinctForks: maybe(0.2, () => false),
  };
}

export function tallMap(dice) {
  const { whole, oneOf } = dice;
  const preset = oneOf(["standard", "balanced", "bare"]);
  return { seed: drawSeed(dice), preset, ...drawLinks(dice, whole(25, oneOf([50, 120, 500])), 8) };
}

export function spireMap(dice) {
  const { whole, oneOf, maybe } = dice;
  const text = (marks: string, length: number) =>
    Array.from({ length }, () => oneOf(marks)).join("");
  const seed = oneOf([
    { seed: text("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZaoz", whole(1, 15)) },
    { seed: whole(0, 99_999) },
    { decimalSeed: oneOf(["", "-"]) + text("0123456789", oneOf([19, whole(1, 19)])) },
    { decimalSeed: whole(-3, 3) * oneOf([1, 2 ** 31, 2 ** 32, 1e15]) + 0 },
  ]);
  return {
    ...seed,
    act: maybe(0.7, () => oneOf([1, 2, 2, 3, 3, 4])),
    ascension: maybe(0.5, () => oneOf([0, 1, 20])),
    layout: maybe(0.15, () => drawLayout(dice)),
  };
}
