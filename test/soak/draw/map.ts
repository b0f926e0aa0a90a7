// Random mixes of all of a map's options. Each is well formed, but not all can be met.
import { asJson, drawOrigin } from "./dice.ts";

const OWN_ROOMS = ["monster", "rest", "商店", "constructor", "__proto__", "a b"];
const PRESET_ROOMS = ["monster", "event", "elite", "rest", "shop"];
const ORIENTATIONS = ["up", "down", "left", "right", "inward", "outward"];

const mapOf = (names, make) => Object.fromEntries(names.map((name, at) => [name, make(at)]));

function drawSpan({ whole, chance }, floors) {
  const from = whole(0, floors - 1);
  const to = whole(from, floors - 1);
  return chance(0.3) ? `${from - floors}` : `${from}..${chance(0.5) ? to : to - floors}`;
}

function drawVariants({ whole, maybe, chance }, floors) {
  const names = ["__proto__", "史莱姆", "bat", "a b", "9"].slice(0, whole(3, 5));
  if (chance(0.15)) return names;
  if (chance(0.15)) return mapOf(names, () => whole(1, 5));
  return mapOf(names, (at) => ({
    weight: maybe(0.4, () => whole(1, 5)),
    minFloor: maybe(at < 2 ? 0 : 0.3, () => whole(0, floors >> 1)),
    maxFloor: maybe(at < 2 ? 0 : 0.2, () => whole(floors >> 1, floors)),
    unique: maybe(at < 2 ? 0 : 0.3, () => chance(0.9)),
    data: maybe(0.1, () => ({ at })),
  }));
}

/** Each hard rule of a room, as a way to draw it. */
function roomRules(dice, floors, names) {
  const { whole, maybe, oneOf, chance } = dice;
  const bounds = (least, spread) => (chance(0.05) ? least : [least, least + whole(1, spread)]);
  const inSpan = (spread) => ({ [drawSpan(dice, floors)]: bounds(whole(0, 1), spread) });
  return Object.entries({
    minFloor: () => whole(0, floors >> 1),
    maxFloor: () => (chance(0.2) ? -1 : whole(floors >> 1, floors)),
    repeat: () => chance(0.1),
    maxStreak: () => whole(1, 4),
    minGap: () => whole(0, 3),
    maxGap: () => whole(3, floors + 3),
    total: () => bounds(whole(0, floors >> 1), 3 * floors),
    totalIn: () => inSpan(6),
    perRoute: () => bounds(whole(0, floors >> 2), floors),
    perRouteIn: () => inSpan(3),
    perFloor: () => bounds(chance(0.2) ? 1 : 0, 3),
    someRoute: () => ({
      atMost: maybe(0.7, () => whole(1, 3)),
      atLeast: maybe(0.7, () => whole(0, floors >> 2)),
    }),
    notAfter: () => [oneOf(names)],
    after: () => oneOf(names),
  });
}

/** A room's odds, looks and encounters, which seldom stand in the way of a map. */
function drawRoom(dice, floors) {
  const { whole, maybe, oneOf } = dice;
  const variants = maybe(0.1, () => drawVariants(dice, floors));
  return {
    weight: maybe(0.5, () => oneOf([1, 5, 20, 0.5])),
    data: maybe(0.05, () => ({ at: "room", list: [1, { deep: true }] })),
    ...maybe(0.05, () => ({ label: "名 <b>", color: "#c33", icon: "🔥" })),
    variants,
    variantGap: variants && maybe(0.5, () => whole(0, 1)),
  };
}

/** Each hard rule of a whole map, as a way to draw it. */
function mapRules(dice, floors, names) {
  const { whole, oneOf, chance } = dice;
  return Object.entries({
    fixed: () => ({ [whole(-floors, floors - 1)]: oneOf(names) }),
    pools: () => ({ [drawSpan(dice, floors)]: mapOf(names.slice(whole(0, 1)), () => whole(1, 3)) }),
    distinctForks: () => (chance(0.5) ? chance(0.8) : { except: [oneOf(names)] }),
    distinctBranches: () => chance(0.9),
    maxCorridor: () => whole(2, 6),
  });
}

/** A preset or rooms of the map's own, and so many hard rules more. */
function drawRooms(dice, floors, rules) {
  const { whole, maybe, oneOf, chance } = dice;
  if (chance(0.04)) return { preset: "bare" };
  const preset = maybe(0.35, () =>
    rules === 0 || chance(0.6) ? "standard" : oneOf(["balanced", "risky", "lively"]),
  );
  if (preset && chance(0.05)) return { preset, rooms: { event: null }, fixed: { 0: null } };
  if (preset && rules <= 1 && chance(0.5)) return { preset };
  const names = preset ? PRESET_ROOMS : OWN_ROOMS.slice(whole(0, 1), whole(5, 6));
  const options = { preset, rooms: mapOf(names, () => drawRoom(dice, floors)) };
  const [ofRoom, ofMap] = [roomRules(dice, floors, names), mapRules(dice, floors, names)];
  for (let left = rules; left > 0; left--) {
    const owner = chance(0.3) ? options : options.rooms[oneOf(names)];
    const [name, draw] = oneOf(owner === options ? ofMap : ofRoom);
    owner[name] = draw();
  }
  if (preset && chance(0.1)) options.rooms.elite.minFloor = null;
  if (!preset && chance(0.05)) options.rooms[oneOf(names)].weight = 0;
  if (chance(0.1)) options.rooms.boss = { variants: drawVariants(dice, floors) };
  return options;
}

function drawLinking({ whole, maybe, chance, random, oneOf }, floors) {
  const widest = chance(0.97) ? 5 : chance(0.03) ? 64 : 12;
  const least = whole(1, widest);
  const branching = maybe(0.5, () => 4 * random());
  if (chance(0.12)) {
    const widths = [least];
    while (widths.length < floors)
      widths.push(whole(Math.ceil(widths.at(-1) / 2), Math.min(widest, 2 * widths.at(-1))));
    return { floors, widths, branching };
  }
  const common = {
    floors: chance(0.1) ? [floors, floors + 2] : floors,
    starts: maybe(0.2, () => oneOf([whole(1, 4), [1, 3], [2, 5]])),
    widthAt: maybe(0.15, () => ({
      [whole(-floors, floors - 1)]: oneOf([1, 1, 3, [1, 3], [2, 4]]),
    })),
  };
  if (chance(0.4))
    return { ...common, method: "walk", walks: least + 2, columns: whole(1, widest + 2) };
  const width = chance(0.1) ? least : [least, whole(least, widest + 1)];
  return { ...common, method: maybe(0.2, () => "two-pass"), width, branching };
}

function drawLayout(dice, floors, hasBoss) {
  const { whole, maybe, oneOf } = dice;
  const spacings = () => ({
    floorSpacing: maybe(0.5, () => whole(1, 300)),
    nodeSpacing: maybe(0.5, () => whole(1, 300)),
    jitterAcross: maybe(0.5, () => whole(0, 150)),
    jitterAlong: maybe(0.5, () => whole(0, 150)),
  });
  return {
    orientation: oneOf(ORIENTATIONS),
    ...spacings(),
    nodeRadius: maybe(0.5, () => whole(1, 60)),
    at: maybe(0.3, () => ({
      [drawSpan(dice, floors)]: spacings(),
      boss: hasBoss ? spacings() : undefined,
    })),
  };
}

/** A map of up to `tallest` floors, with so many hard rules beyond its preset's. */
export function mapOptions(dice, tallest, rules) {
  const floors = dice.whole(Math.max(1, tallest >> 2), tallest);
  const boss = dice.chance(0.6);
  return asJson({
    ...drawOrigin(dice),
    boss,
    layout: dice.maybe(0.5, () => drawLayout(dice, floors, boss)),
    ...drawLinking(dice, floors),
    ...drawRooms(dice, floors, rules),
  });
}

export function spireOptions(dice) {
  const { whole, chance, maybe, oneOf } = dice;
  const [number, act] = [whole(0, 2 ** 30), whole(1, 4)];
  const shown = number.toString(24).toUpperCase();
  return asJson({
    ...(chance(0.5)
      ? { seed: oneOf([shown, number]) }
      : { decimalSeed: oneOf([number, `-${number + 1}${number % 1e9}`]) }),
    act,
    ascension: whole(0, 20),
    layout: maybe(0.5, () => drawLayout(dice, act === 4 ? 3 : 15, true)),
  });
}
