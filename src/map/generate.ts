import { createRandom, type Random } from "../core/random.ts";
import { resolveSeed } from "../core/seed.ts";
import { addBoss, type Graph } from "./graph.ts";
import { layOut } from "./layout.ts";
import { resolveMapOptions } from "./options.ts";
import { searchRooms } from "./rooms/search.ts";
import { BOSS } from "./rules.ts";
import { mostNodesOnFloor } from "./shape.ts";
import { linkTwoPass } from "./two-pass.ts";
import type { GeneratedMap, MapOptions } from "./types.ts";
import { linkByWalks } from "./walk.ts";

/**
 * Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
 *
 * @example
 * const map = generateMap({ seed: "run-42", preset: "balanced" });
 *
 * @throws PathloomError `impossible` when the rules are proved to clash, `gave-up` when no map was
 * found within the step budget, and `invalid-input` or `too-large` for bad options.
 */
export function generateMap(options?: MapOptions): GeneratedMap {
  const plan = resolveMapOptions(options);
  const { shape, rules } = plan;
  const seed = resolveSeed(plan.seed);
  const drawLinks = (random: Random): Graph =>
    shape.method === "walk" ? linkByWalks(shape, random) : linkTwoPass(shape, random);
  const draft = searchRooms(drawLinks, rules, plan.choices, seed);
  const { graph } = draft;
  const rooms = draft.rooms.map((room) => rules.rooms[room].name);
  const isGrid = shape.method === "walk";
  if (shape.boss) {
    addBoss(graph, isGrid ? shape.columns >> 1 : 0);
    rooms.push(BOSS);
  }
  const slots = isGrid ? shape.columns : mostNodesOnFloor(shape);
  const scene = { graph, hasBoss: shape.boss, slots, isGrid, rooms };
  const { picture, nodes } = layOut(scene, plan.layout, createRandom(seed, "layout"));
  return {
    format: "pathloom-map",
    version: 1,
    generator: "map/1",
    seed,
    floors: shape.floors,
    picture,
    nodes,
    options: plan.recorded,
  };
}
