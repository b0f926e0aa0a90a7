import { GENERATOR } from "../core/pin.ts";
import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import type { int } from "../prelude/numbers.ts";
import { asObject, type Value } from "../prelude/values.ts";
import { layOut, versionFor } from "./layout/lay-out.ts";
import type { Scene } from "./layout/scene.ts";
import { findPlan, type MapPlan, planOptions, readMapOptions } from "./options/plan.ts";
import { copyOfOption } from "./options/spans.ts";
import type { MapNode, RouteMap } from "./records.ts";
import { type Find, findMap } from "./search/search.ts";

const MOST_PLANS_KEPT: int = 32;

/** Makes a map in which no links cross, every node lies on a route, and every hard rule holds. */
export function generateMap(options: Value): RouteMap | Refusal {
  return new MapMaker().generate(options);
}

/** Makes map after map. A game often changes only the seed, and planning is then done once. */
export class MapMaker {
  /** For the last options, a plan of each size. Replaced and never changed, so threads may share it. */
  private plans: readonly MapPlan[] = [];

  generate(given: Value): RouteMap | Refusal {
    const options = readMapOptions(given);
    if (options instanceof Refusal) return options;
    let known = this.plans;
    if (known.length > 0 && !options.isSameAs(known[0].options)) known = [];
    const plan = planOptions(options, known);
    if (plan instanceof Refusal) return plan;
    const isNew = findPlan(known, plan.shape.floors, plan.shape.starts ?? 0) === undefined;
    if (isNew && known.length < MOST_PLANS_KEPT) this.plans = known.concat([plan]);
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
