import assert from "node:assert/strict";
import { drawing } from "../oracles/dice.ts";
import { drawingFaults, mapFaults, structureFaults } from "../oracles/map.ts";

const NAMES = ["monster", "rest", "商店", "constructor", "__proto__", "a b"];

function drawRoom({ whole, maybe, oneOf, chance }, floors) {
  const bounds = (least, spread) => [least, least + whole(1, spread)];
  return {
    weight: chance(0.03) ? 0 : oneOf([1, 5, 20, 0.5]),
    minFloor: maybe(0.2, () => whole(0, floors >> 1)),
    maxFloor: maybe(0.1, () => whole(floors >> 1, floors)),
    repeat: maybe(0.25, () => false),
    total: maybe(0.08, () => bounds(whole(0, floors >> 1), 3 * floors)),
    perRoute: maybe(0.12, () => bounds(whole(0, floors >> 2), floors)),
    maxGap: maybe(0.06, () => whole(3, floors + 3)),
  };
}

function drawRules(draw, floors) {
  const { whole, maybe, oneOf, chance } = draw;
  if (chance(0.45)) return { preset: chance(0.12) ? "balanced" : oneOf(["standard", "bare"]) };
  const names = NAMES.slice(whole(0, 2), whole(5, 6));
  return {
    rooms: Object.fromEntries(names.map((name) => [name, drawRoom(draw, floors)])),
    fixed: maybe(0.4, () => ({ [whole(-floors, floors - 1)]: oneOf(names) })),
    distinctForks: chance(0.3),
  };
}

function drawLinking({ whole, maybe, chance, random }, floors) {
  const widest = chance(0.002) ? 64 : chance(0.05) ? 12 : 6;
  const starts = maybe(0.2, () => whole(1, 4));
  if (chance(0.35))
    return { method: "walk", walks: whole(1, widest + 2), columns: whole(1, widest + 2), starts };
  const branching = maybe(0.5, () => 4 * random());
  const least = whole(1, widest);
  if (chance(0.8)) return { width: [least, whole(least, widest)], starts, branching };
  const widths = [least];
  while (widths.length < floors)
    widths.push(whole(Math.ceil(widths.at(-1) / 2), Math.min(widest, 2 * widths.at(-1))));
  return { widths, branching };
}

function drawLayout({ whole, maybe, oneOf }) {
  return {
    orientation: oneOf(["up", "down", "left", "right"]),
    floorSpacing: maybe(0.5, () => whole(1, 200)),
    nodeSpacing: maybe(0.5, () => whole(1, 200)),
    jitterAcross: maybe(0.5, () => whole(0, 100)),
    jitterAlong: maybe(0.5, () => whole(0, 100)),
    nodeRadius: maybe(0.5, () => whole(1, 60)),
  };
}

/** Any combination of the commonest options, on a map of up to `tallest` floors. */
export function mapOptions(seed, tallest) {
  const draw = drawing(seed);
  const floors = draw.whole(1, tallest);
  const layout = draw.maybe(0.5, () => drawLayout(draw));
  return {
    seed,
    floors,
    boss: draw.chance(0.6),
    layout,
    ...drawLinking(draw, floors),
    ...drawRules(draw, floors),
  };
}

export function spireOptions(seed) {
  const draw = drawing(seed);
  const layout = draw.maybe(0.5, () => drawLayout(draw));
  return { decimalSeed: seed, act: draw.whole(1, 4), ascension: draw.whole(0, 20), layout };
}

export function soakSpire(pathloom, options) {
  const map = pathloom.generateSpireMap(options);
  assert.deepEqual([...structureFaults(map), ...drawingFaults(map), ...pathloom.checkMap(map)], []);
}

/** Every request is well formed, so only its rules or its size can be refused. */
export function checkMapRefusal(error) {
  assert.ok(["impossible", "gave-up", "too-large"].includes(error.code), error.stack);
  assert.ok(error.fields.length > 0, `no option is blamed: ${error.message}`);
  return error;
}

/** What was asked for must be what is recorded, since the oracle holds a map to its record. */
export function checkRecorded(recorded, asked = {}) {
  for (const [name, value] of Object.entries(asked)) assert.deepEqual(recorded[name], value);
}

/** Generates and judges one map. Returns its refusal if it has one, and throws at a fault. */
export function soakMap(pathloom, options) {
  let map: ReturnType<typeof pathloom.generateMap>;
  try {
    map = pathloom.generateMap(options);
  } catch (error) {
    return checkMapRefusal(error);
  }
  const { seed, preset, layout, rooms, ...asked } = options;
  checkRecorded(map.options, asked);
  checkRecorded(map.options.layout, layout);
  if (rooms !== undefined) assert.deepEqual(map.options.rooms, rooms);
  assert.deepEqual(mapFaults(map), []);
  if (seed % 8 === 1) {
    assert.deepEqual(pathloom.checkMap(map), []);
    assert.deepEqual(pathloom.generateMap({ ...map.options, seed: map.seed }), map);
  }
}
