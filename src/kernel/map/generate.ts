import { GENERATOR } from "../core/pin.ts";
import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { asObject, type Value } from "../prelude/values.ts";
import { layOut, versionFor } from "./layout/lay-out.ts";
import type { Scene } from "./layout/scene.ts";
import { type MapPlan, planAgain, planOptions, readMapOptions } from "./options/plan.ts";
import { copyOfOption } from "./options/spans.ts";
import type { MapNode, RouteMap } from "./records.ts";
import { type Find, findMap } from "./search/search.ts";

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

function followPlan(asked: MapPlan): RouteMap | Refusal {
  const found = findMap(asked);
  if (found instanceof Refusal) return found;
  const { plan, filling } = found;
  const { seed, shape, layout } = plan;
  const scene: Scene = {
    graph: filling.graph,
    hasBoss: shape.hasBoss,
    slots: shape.slots(),
    isGrid: shape.method === "walk",
    rooms: filling.rooms,
    names: filling.names,
  };
  const drawing = layOut(scene, layout, new Random(seed, "layout"));
  if (drawing instanceof Refusal) return drawing;
  const { picture, nodes } = drawing;
  if (filling.book.isFurnished) furnish(nodes, found);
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

/** Gives the nodes their variants and their data, of which each has a copy of its own. */
function furnish(nodes: readonly MapNode[], found: Find): void {
  const { variants, filling } = found;
  const { book, rooms } = filling;
  for (const node of nodes) {
    const index = rooms[node.id];
    const room = index < book.rooms.length ? book.rooms[index] : book.boss;
    if (room === undefined) continue;
    let data = room.data;
    for (const variant of room.variants) {
      if (variant.name !== variants[node.id]) continue;
      node.variant = variant.name;
      data = variant.data;
    }
    if (data !== undefined) node.data = asObject(copyOfOption(data));
  }
}
