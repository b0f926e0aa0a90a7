import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import type { Value } from "../prelude/values.ts";
import { searchFirstGeneration } from "./generator-1/search.ts";
import { searchSecondGeneration } from "./generator-2/search.ts";
import { chooseVariants } from "./generator-2/variants.ts";
import { layOut, versionFor } from "./layout/lay-out.ts";
import type { Scene } from "./layout/scene.ts";
import { planMap } from "./options/plan.ts";
import type { RouteMap } from "./records.ts";

/** Makes a map in which no links cross, every node lies on a route, and every hard rule holds. */
export function generateMap(options: Value): RouteMap | Refusal {
  const plan = planMap(options);
  if (plan instanceof Refusal) return plan;
  const { seed, shape, book, layout } = plan;

  const filling =
    book.generator === 1 ? searchFirstGeneration(plan, seed) : searchSecondGeneration(plan, seed);
  if (filling instanceof Refusal) return filling;
  const isGrid = shape.method === "walk";
  if (shape.hasBoss) filling.addBoss(isGrid ? shape.columns >> 1 : 0);
  const variants = chooseVariants(filling, seed);
  if (variants instanceof Refusal) return variants;

  const scene: Scene = {
    graph: filling.graph,
    hasBoss: shape.hasBoss,
    slots: shape.slots(),
    isGrid,
    rooms: filling.rooms,
    names: filling.names,
  };
  const drawing = layOut(scene, layout, new Random(seed, "layout"));
  if (drawing instanceof Refusal) return drawing;
  const { picture, nodes } = drawing;
  for (let id = 0; id < variants.length; id++) {
    if (variants[id] !== "") nodes[id].variant = variants[id];
  }
  return {
    format: "pathloom-map",
    version: versionFor(layout),
    generator: `map/${book.generator}`,
    seed,
    floors: shape.floors,
    picture,
    nodes,
    options: plan.recorded,
  };
}
