import { readOptions } from "../core/options.ts";
import { Random } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import type { Graph } from "../map/graph.ts";
import { layOut, versionFor } from "../map/layout/lay-out.ts";
import { readLayout } from "../map/layout/layout.ts";
import { Scene } from "../map/layout/scene.ts";
import type { RouteMap } from "../map/records.ts";
import type { int } from "../prelude/numbers.ts";
import { SpireStream } from "../prelude/spire-stream.ts";
import type { Value } from "../prelude/values.ts";
import { WalkGrid } from "./grid.ts";
import { SPIRE_OPTIONS } from "./options.ts";
import { dealSpireRooms, ELITE, REST, SHOP, SPIRE_ROOMS } from "./rooms.ts";
import { readSpireSeed, writeSpireSeed } from "./seed.ts";
import { SPIRE_COLUMNS, SpireWalks } from "./walks.ts";
import { multiplyAdd } from "./word.ts";

/** What acts 1, 2 and 3 add to the seed to start their streams. */
const ACT_OFFSETS: readonly int[] = [1, 200, 600];
const MIDDLE_COLUMN: int = 3;

interface Act {
  graph: Graph;
  rooms: int[];
  /** The node of the burning elite, if there is one. */
  burning?: int;
}

/** The map that Slay the Spire shows for a seed: the same rooms, links and burning elite. */
export function generateSpireMap(given: Value): RouteMap | Refusal {
  const options = readOptions(SPIRE_OPTIONS, given, "spire-options");
  if (options instanceof Refusal) return options;
  const word = readSpireSeed(options);
  if (word instanceof Refusal) return word;
  const seed = writeSpireSeed(word);
  const act = options.whole("act");
  const ascension = options.whole("ascension");

  const { graph, rooms, burning } = act === 4 ? finalAct() : randomAct(word, act, ascension);
  const floors = graph.floorStart.length - 1;
  const layout = readLayout(options, floors, true);
  if (layout instanceof Refusal) return layout;
  const scene = sceneOf(graph, rooms);
  const picture = layOut(scene, layout, new Random(seed, `layout/${act}`));
  if (picture instanceof Refusal) return picture;
  const { nodes } = scene;
  if (burning !== undefined) nodes[burning].burning = true;
  return {
    format: "pathloom-map",
    version: versionFor(layout),
    generator: "spire/1",
    seed,
    floors,
    picture,
    nodes,
    options: { act, ascension, layout: layout.record() },
  };
}

function sceneOf(graph: Graph, rooms: readonly int[]): Scene {
  const { floorStart, columns, up } = graph;
  const scene = new Scene(SPIRE_COLUMNS, true);
  for (let floor = 0; floor + 1 < floorStart.length; floor++) {
    const end = floorStart[floor + 1];
    for (let id = floorStart[floor]; id < end; id++) {
      scene.add(floor, columns[id], SPIRE_ROOMS[rooms[id]], up.of(id));
    }
    scene.endFloor();
  }
  scene.addBoss();
  return scene;
}

function randomAct(seed: readonly int[], act: int, ascension: int): Act {
  const word = seed.slice();
  multiplyAdd(word, 1, ACT_OFFSETS[act - 1]);
  const stream = new SpireStream(word);
  const walks = new SpireWalks(stream);
  const graph = walks.link();
  const rooms = dealSpireRooms(graph, ascension, stream);
  const elites: int[] = [];
  for (let node = 0; node < rooms.length; node++) {
    if (rooms[node] === ELITE) elites.push(node);
  }
  if (elites.length === 0) return { graph, rooms };
  const chosen = stream.below(elites.length);
  return { graph, rooms, burning: elites[chosen] };
}

/** One line up the middle. */
function finalAct(): Act {
  const rooms = [REST, SHOP, ELITE];
  const grid = new WalkGrid(rooms.length, SPIRE_COLUMNS);
  for (let floor = 0; floor < rooms.length; floor++) {
    grid.leave(floor * SPIRE_COLUMNS + MIDDLE_COLUMN, 0);
  }
  return { graph: grid.toGraph(), rooms };
}
