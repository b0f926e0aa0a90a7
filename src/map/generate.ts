import { PathloomError } from "../core/error.ts";
import { createRandom } from "../core/random.ts";
import { resolveSeed } from "../core/seed.ts";
import { type Draft, deal } from "./deal.ts";
import { addBoss, reverse, zeros } from "./graph.ts";
import { layOut } from "./layout.ts";
import { type MapPlan, resolveMapOptions } from "./options.ts";
import { Repair, T } from "./repair.ts";
import { BOSS, hasCountRule } from "./rules.ts";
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
  const draft = fitRooms(plan, seed);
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

function fitRooms({ shape, rules, choices }: MapPlan, seed: string): Draft {
  const linkRandom = createRandom(seed, "links");
  const roomRandom = createRandom(seed, "rooms");
  for (let attempt = 0; attempt < 20; attempt++) {
    T.attempts++;
    const graph =
      shape.method === "walk" ? linkByWalks(shape, linkRandom) : linkTwoPass(shape, linkRandom);
    const rooms = zeros(graph.columns.length);
    const draft: Draft = { graph, down: reverse(graph.up), rules, choices, rooms };
    if (deal(draft, roomRandom) && !rules.rooms.some(hasCountRule)) return draft;
    if (new Repair(draft, roomRandom).run(T.first)) return draft;
  }
  throw new PathloomError("gave-up", "no rooms were found that keep the rules: loosen them");
}
