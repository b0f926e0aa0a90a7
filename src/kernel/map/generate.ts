import { GENERATOR } from "../core/pin.ts";
import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import type { Value } from "../prelude/values.ts";
import { layOut, versionFor } from "./layout/lay-out.ts";
import type { Scene } from "./layout/scene.ts";
import { type MapPlan, planAgain, planOptions, readMapOptions } from "./options/plan.ts";
import type { RouteMap } from "./records.ts";
import { searchRooms } from "./search/search.ts";
import { chooseVariants } from "./search/variants.ts";

/** Makes a map in which no links cross, every node lies on a route, and every hard rule holds. */
export function generateMap(options: Value): RouteMap | Refusal {
  return new MapMaker().generate(options);
}

/** Makes map after map. A game often changes only the seed, and planning is then done once. */
export class MapMaker {
  /** Replaced and never changed, so threads may share a maker. */
  private lastPlan: MapPlan | undefined = undefined;

  generate(given: Value): RouteMap | Refusal {
    const options = readMapOptions(given);
    if (options instanceof Refusal) return options;
    const { lastPlan } = this;
    if (lastPlan !== undefined && options.hasSameScalarsAs(lastPlan.options)) {
      return followPlan(planAgain(lastPlan, options));
    }
    const plan = planOptions(options);
    if (plan instanceof Refusal) return plan;
    this.lastPlan = plan;
    return followPlan(plan);
  }
}

function followPlan(plan: MapPlan): RouteMap | Refusal {
  const { seed, shape, layout } = plan;

  const filling = searchRooms(plan, seed);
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
    generator: `map/${GENERATOR}`,
    seed,
    floors: shape.floors,
    picture,
    nodes,
    options: plan.recorded,
  };
}
