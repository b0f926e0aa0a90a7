import type { Options } from "../core/options.ts";
import { GENERATOR } from "../core/pin.ts";
import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { resolveSeed } from "../core/seed.ts";
import { asObject, type Value } from "../prelude/values.ts";
import { layOut, versionFor } from "./layout/lay-out.ts";
import { readMapOptions } from "./options/plan.ts";
import { Planner } from "./options/planner.ts";
import type { RouteMap } from "./records.ts";
import { type Find, findMap } from "./search/search.ts";

/** Makes a map in which no links cross, every node lies on a route, and every hard rule holds. */
export function generateMap(options: Value): RouteMap | Refusal {
  return new MapMaker().generate(options);
}

/** Makes map after map. A game often changes only the seed, and planning is then done once. */
export class MapMaker {
  /** That of the last options. It is replaced when they change, so threads may share the maker. */
  private planner: Planner | undefined = undefined;

  generate(given: Value): RouteMap | Refusal {
    const options = readMapOptions(given);
    if (options instanceof Refusal) return options;
    const seed = resolveSeed(options.value("seed"));
    const found = findMap(this.plannerFor(options), seed);
    if (found instanceof Refusal) return found;
    return drawMap(found, seed);
  }

  private plannerFor(options: Options): Planner {
    const last = this.planner;
    if (last !== undefined && options.isSameAs(last.options)) return last;
    const planner = new Planner(options);
    this.planner = planner;
    return planner;
  }
}

function drawMap(found: Find, seed: string): RouteMap | Refusal {
  const { plan, scene } = found;
  const { shape, layout } = plan;
  const picture = layOut(scene, layout, new Random(seed, "layout"));
  if (picture instanceof Refusal) return picture;
  if (plan.set.book.isFurnished) furnish(found);
  return {
    format: "pathloom-map",
    version: versionFor(layout),
    generator: `map/${GENERATOR}`,
    seed,
    floors: shape.floors,
    picture,
    nodes: scene.nodes,
    options: plan.record(),
  };
}

/** Gives the nodes their variants and their data, of which each has a copy of its own. */
function furnish(found: Find): void {
  const { variants, scene } = found;
  const { book } = found.plan.set;
  for (const node of scene.nodes) {
    const index = book.names.indexOf(node.room);
    const room = index >= 0 ? book.rooms[index] : book.boss;
    if (room === undefined) continue;
    let data = room.data;
    for (const variant of room.variants) {
      if (variant.name !== variants[node.id]) continue;
      node.variant = variant.name;
      data = variant.data;
    }
    if (data.value !== undefined) node.data = asObject(data.copy());
  }
}
