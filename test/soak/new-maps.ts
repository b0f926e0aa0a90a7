// Random mixes of the options that only map generator 2 has.
import assert from "node:assert/strict";
import { drawing } from "../oracles/dice.ts";
import { mapFaults } from "../oracles/map.ts";
import { checkMapRefusal, checkRecorded, mapOptions } from "./maps.ts";

const PRESET_ROOMS = ["monster", "event", "elite", "rest", "shop"];

function drawSpan({ whole, chance }, floors) {
  const from = whole(0, floors - 1);
  const to = whole(from, floors - 1);
  return chance(0.3) ? `${from - floors}` : `${from}..${chance(0.5) ? to : to - floors}`;
}

function drawVariants({ whole, maybe }, floors) {
  const names = ["__proto__", "史莱姆", "bat", "a b", "9"].slice(0, whole(2, 5));
  const variant = (at) => ({
    weight: maybe(0.4, () => whole(1, 5)),
    minFloor: maybe(at < 2 ? 0 : 0.3, () => whole(0, floors)),
  });
  return Object.fromEntries(names.map((name, at) => [name, variant(at)]));
}

function drawNewRules(draw, floors, names) {
  const { whole, maybe, oneOf, chance } = draw;
  const variants = maybe(0.2, () => drawVariants(draw, floors));
  return {
    perFloor: maybe(0.08, () => [chance(0.2) ? 1 : 0, whole(1, 3)]),
    perRouteIn: maybe(0.08, () => ({ [drawSpan(draw, floors)]: [whole(0, 1), whole(1, 3)] })),
    someRoute: maybe(0.08, () => ({
      atMost: maybe(0.7, () => whole(1, 3)),
      atLeast: maybe(0.7, () => whole(0, floors >> 2)),
    })),
    notAfter: maybe(0.1, () => [oneOf(names)]),
    after: maybe(0.06, () => oneOf(names)),
    ...maybe(0.05, () => ({ label: "名 <b>", color: "#c33", icon: "🔥" })),
    variants,
    variantGap: variants && maybe(0.6, () => whole(0, Object.keys(variants).length > 3 ? 2 : 1)),
  };
}

/** Any combination of a map's options, old and new, as JSON would hold it. */
export function newMapOptions(seed, tallest = 12) {
  const options = { ...mapOptions(seed, tallest), generator: 2 };
  const draw = drawing(seed + 1_000_003);
  const { whole, maybe, oneOf, chance } = draw;
  const { floors, widths, preset } = options;
  if (preset === "standard" && chance(0.4)) options.preset = oneOf(["balanced", "risky"]);
  const names =
    preset === "bare" ? ["monster"] : preset ? PRESET_ROOMS : Object.keys(options.rooms);
  const own = new Map(Object.entries(options.rooms ?? {}));
  const rooms = names.map((name) => [
    name,
    { ...own.get(name), ...(names.length > 1 && drawNewRules(draw, floors, names)) },
  ]);
  if (chance(0.2)) rooms.push(["boss", { variants: drawVariants(draw, floors) }]);
  options.rooms = Object.fromEntries(rooms);
  options.pools = maybe(0.2, () => ({
    [drawSpan(draw, floors)]: Object.fromEntries(names.slice(whole(0, 2)).map((name) => [name, 2])),
  }));
  if (widths === undefined) {
    options.widthAt = maybe(0.3, () => ({
      [whole(-floors, floors - 1)]: oneOf([1, 1, 3, [1, 3], [2, 4]]),
    }));
    if (chance(0.2)) options.starts = oneOf([1, [1, 3], [2, 5]]);
    if (chance(0.2)) options.floors = [floors, floors + 2];
  }
  if (chance(0.15))
    options.layout = { ...options.layout, orientation: oneOf(["inward", "outward"]) };
  return JSON.parse(JSON.stringify(options));
}

/** Generates and judges one map. Returns its refusal if it has one, and throws at a fault. */
export function soakNewMap(pathloom, options) {
  let map: ReturnType<typeof pathloom.generateMap>;
  try {
    map = pathloom.generateMap(options);
  } catch (error) {
    return checkMapRefusal(error);
  }
  const { seed, preset, layout, rooms, floors, starts, ...asked } = options;
  checkRecorded(map.options, asked);
  checkRecorded(map.options.layout, layout);
  for (const [name, room] of Object.entries(rooms)) checkRecorded(map.options.rooms[name], room);
  for (const [name, drawn] of Object.entries({ floors, starts })) {
    if (drawn === undefined) continue;
    const range = [drawn].flat();
    assert.ok(map.options[name] >= range[0] && map.options[name] <= range.at(-1), name);
  }
  assert.deepEqual(mapFaults(map), []);
  assert.deepEqual(pathloom.checkMap(map), []);
  if (seed % 4 === 1)
    assert.deepEqual(pathloom.generateMap({ ...map.options, seed: map.seed }), map);
}
