import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { resolveSeed } from "../core/seed.ts";
import type { Value } from "../prelude/values.ts";
import { searchFirstGeneration } from "./generator-1/search.ts";
import { layOut, type Scene } from "./layout/lay-out.ts";
import { planMap } from "./options/plan.ts";
import { BOSS, type RouteMap } from "./records.ts";

/** Makes a map in which no links cross, every node lies on a route, and every hard rule holds. */
export function generateMap(options: Value): RouteMap | Refusal {
  const plan = planMap(options);
  if (plan instanceof Refusal) return plan;
  const { shape } = plan;
  const seed = resolveSeed(plan.seed);

  const filling = searchFirstGeneration(plan, seed);
  if (filling instanceof Refusal) return filling;
  const { graph } = filling;
  const rooms = filling.roomNames();
  const isGrid = shape.method === "walk";
  if (shape.hasBoss) {
    graph.addBoss(isGrid ? shape.columns >> 1 : 0);
    rooms.push(BOSS);
  }

  const scene: Scene = { graph, hasBoss: shape.hasBoss, slots: shape.slots(), isGrid, rooms };
  const { picture, nodes } = layOut(scene, plan.layout, new Random(seed, "layout"));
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
