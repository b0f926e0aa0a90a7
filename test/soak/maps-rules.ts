// Random mixes of all of a map's options.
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
    unique: maybe(at < 1 ? 0 : 0.2, () => true),
    data: maybe(0.1, () => ({ at })),
  });
  return Object.fromEntries(names.map((name, at) => [name, variant(at)]));
}

function drawRoomRules(draw, floors, names) {
  const { whole, maybe, oneOf, chance } = draw;
  const variants = maybe(0.2, () => drawVariants(draw, floors));
  return {
    maxStreak: maybe(0.12, () => whole(1, 4)),
    minGap: maybe(0.08, () => whole(0, 3)),
    totalIn: maybe(0.06, () => ({ [drawSpan(draw, floors)]: [whole(0, 1), whole(1, 6)] })),
    data: maybe(0.05, () => ({ at: "room", list: [1, { deep: true }] })),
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

function drawFloorLayouts(draw, { boss }, floors) {
  const { whole, maybe } = draw;
  const own = () => ({
    floorSpacing: maybe(0.6, () => whole(1, 300)),
    nodeSpacing: maybe(0.6, () => whole(1, 300)),
    jitterAcross: maybe(0.5, () => whole(0, 150)),
    jitterAlong: maybe(0.5, () => whole(0, 150)),
  });
  return { [drawSpan(draw, floors)]: own(), boss: boss ? own() : undefined };
}

/** Any combination of a map's options, as JSON would hold it. */
export function ruledMapOptions(seed, tallest = 12) {
  const options = mapOptions(seed, tallest);
  const draw = drawing(seed + 1_000_003);
  const { whole, maybe, oneOf, chance } = draw;
  const { floors, widths, preset } = options;
  if (preset === "standard" && chance(0.4)) options.preset = oneOf(["balanced", "risky", "lively"]);
  const names =
    preset === "bare" ? ["monster"] : preset ? PRESET_ROOMS : Object.keys(options.rooms);
  const own = new Map(Object.entries(options.rooms ?? {}));
  const rooms = names.map((name) => [
    name,
    { ...own.get(name), ...(names.length > 1 && drawRoomRules(draw, floors, names)) },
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
  if (chance(0.1)) options.distinctForks = { except: [oneOf(names)] };
  options.distinctBranches = maybe(0.15, () => true);
  options.maxCorridor = maybe(0.15, () => whole(2, 6));
  if (chance(0.2))
    options.layout = { ...options.layout, at: drawFloorLayouts(draw, options, floors) };
  return JSON.parse(JSON.stringify(options));
}

/** Generates and judges one map. Returns its refusal if it has one, and throws at a fault. */
export function soakRuledMap(pathloom, options) {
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
  for (const { room, variant, data } of map.nodes) {
    const stated = new Map(Object.entries(rooms)).get(room);
    assert.deepEqual(data ?? {}, { ...stated?.data, ...stated?.variants?.[variant].data });
  }
  assert.deepEqual(mapFaults(map), []);
  assert.deepEqual(pathloom.checkMap(map), []);
  if (seed % 4 === 1)
    assert.deepEqual(pathloom.generateMap({ ...map.options, seed: map.seed }), map);
}
