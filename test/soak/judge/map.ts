// Holds a map to its options, by the oracle.
import assert from "node:assert/strict";
import { drawingFaults, mapFaults, structureFaults } from "../../oracles/map.ts";
import { attemptLevel, checkRepeats } from "./refusal.ts";

/** Variants in the long form, as a map records them. */
function spelledOut(variants) {
  if (Array.isArray(variants)) return Object.fromEntries(variants.map((name) => [name, {}]));
  const longForm = ([name, each]) => [name, typeof each === "number" ? { weight: each } : each];
  return Object.fromEntries(Object.entries(variants).map(longForm));
}

/** What was asked for must be what is recorded, since the oracle holds a map to its record. */
function checkRecorded(recorded, asked = {}) {
  // One number stands for both bounds.
  const plain = (value) => (Array.isArray(value) && value[0] === value[1] ? value[0] : value);
  for (const [name, value] of Object.entries(asked)) {
    const wanted = name === "variants" ? spelledOut(value) : (value ?? undefined);
    if (name === "distinctBranches") assert.equal(recorded[name] ?? false, value);
    else if (name === "widths") assert.deepEqual(recorded[name], value);
    else assert.deepEqual(plain(recorded[name]), plain(wanted), name);
  }
}

function checkRecord(map, options) {
  const { seed, preset, layout, rooms = {}, fixed = {}, floors, starts, ...asked } = options;
  checkRecorded(map.options, asked);
  checkRecorded(map.options.layout, layout);
  for (const [name, room] of Object.entries(rooms)) {
    if (room === null) assert.equal(map.options.rooms[name], undefined);
    else checkRecorded(map.options.rooms[name], room);
  }
  for (const [floor, room] of Object.entries(fixed)) {
    const nodes = map.nodes.filter((node) => (node.floor - floor) % map.floors === 0);
    assert.equal(room === null ? (map.options.fixed?.[floor] ?? null) : nodes[0].room, room);
  }
  for (const [name, drawn] of Object.entries({ floors, starts })) {
    if (drawn === undefined) continue;
    const range = [drawn].flat();
    assert.ok(map.options[name] >= range[0] && map.options[name] <= range.at(-1), name);
  }
  const stated = new Map(Object.entries(rooms));
  for (const { room, variant, data } of map.nodes) {
    const [ofRoom, ofVariant] = [stated.get(room), stated.get(room)?.variants?.[variant]];
    if (data || ofRoom?.data || ofVariant?.data)
      assert.deepEqual(data, { ...ofRoom?.data, ...ofVariant?.data });
  }
}

export function judgeMap(pathloom, options, dice) {
  const { level, refusal } = attemptLevel(pathloom.generateMap, options);
  if (refusal) return { refusal };
  checkRecord(level, options);
  assert.deepEqual(mapFaults(level), []);
  // Tall maps are drawn rarely, so `checkMap` sees them all.
  if (level.floors > 15 || dice.chance(1 / 4)) assert.deepEqual(pathloom.checkMap(level), []);
  if (dice.chance(1 / 8)) checkRepeats(pathloom.generateMap, level);
  return { level };
}

export function judgeSpireMap(pathloom, options) {
  const map = pathloom.generateSpireMap(options);
  assert.deepEqual([...structureFaults(map), ...drawingFaults(map), ...pathloom.checkMap(map)], []);
  return { level: map };
}
