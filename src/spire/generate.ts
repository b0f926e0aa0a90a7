import { createRandom } from "../core/random.ts";
import { addBoss, type Graph } from "../map/graph.ts";
import { layOut } from "../map/layout.ts";
import { BOSS } from "../map/rules.ts";
import type { GeneratedMap } from "../map/types.ts";
import { resolveSpireOptions } from "./options.ts";
import { dealSpireRooms } from "./rooms.ts";
import { writeSeedText } from "./seed.ts";
import { SpireStream } from "./stream.ts";
import type { SpireOptions } from "./types.ts";
import { COLUMNS, linkSpire } from "./walks.ts";
import { multiplyAdd, type Word } from "./word.ts";

/** What acts 1, 2 and 3 add to the seed to start their streams. */
const ACT_OFFSETS = [1, 200, 600];
const MIDDLE_COLUMN = 3;

interface Act {
  graph: Graph;
  rooms: string[];
  /** The node of the burning elite, if there is one. */
  burning?: number;
}

/**
 * The map that Slay the Spire shows for a seed: the same rooms, links and burning elite. The pixel
 * positions are Pathloom's own. Pathloom is not affiliated with the game's makers.
 *
 * @example
 * const map = generateSpireMap({ seed: "AGCK93XT", act: 1, ascension: 20 });
 */
export function generateSpireMap(options?: SpireOptions): GeneratedMap {
  const { seed: word, recorded } = resolveSpireOptions(options);
  const { act, ascension, layout } = recorded;
  const { graph, rooms, burning } = act === 4 ? finalAct() : randomAct(word, act, ascension);
  const floors = graph.floorStart.length - 1;
  addBoss(graph, MIDDLE_COLUMN);
  rooms.push(BOSS);
  const seed = writeSeedText(word);
  const scene = { graph, hasBoss: true, slots: COLUMNS, isGrid: true, rooms };
  const { picture, nodes } = layOut(scene, layout, createRandom(seed, `layout/${act}`));
  if (burning !== undefined) nodes[burning].burning = true;
  return {
    format: "pathloom-map",
    version: 1,
    generator: "spire/1",
    seed,
    floors,
    picture,
    nodes,
    options: recorded,
  };
}

function randomAct(seed: Word, act: number, ascension: number): Act {
  const stream = new SpireStream(multiplyAdd(seed, 1, ACT_OFFSETS[act - 1]));
  const graph = linkSpire(stream);
  const rooms = dealSpireRooms(graph, ascension, stream);
  const elites: number[] = [];
  for (let node = 0; node < rooms.length; node++) if (rooms[node] === "elite") elites.push(node);
  const burning = elites.length === 0 ? undefined : elites[stream.below(elites.length)];
  return { graph, rooms, burning };
}

function finalAct(): Act {
  const graph: Graph = {
    floorStart: [0, 1, 2, 3],
    columns: [MIDDLE_COLUMN, MIDDLE_COLUMN, MIDDLE_COLUMN],
    up: { start: [0, 1, 2, 2], nodes: [1, 2] },
  };
  return { graph, rooms: ["rest", "shop", "elite"] };
}
