// The kinds of request that the soak draws, and the judge of each.
import { drawing } from "../oracles/dice.ts";
import { boardOptions, soakBoard } from "./boards.ts";
import {
  designedOptions,
  obstacleOptions,
  soakObstacles,
  withChosenKinds,
} from "./boards-obstacles.ts";
import { mapOptions, soakMap, soakSpire, spireOptions } from "./maps.ts";
import { ruledMapOptions, soakRuledMap } from "./maps-rules.ts";

/** Small levels are the commonest: they have most corners, and the oracles' cost grows fast with size. */
function sizeFor(seed, [tiny, small, usual, large, huge]) {
  const share = drawing(seed + 7_000_003).random();
  if (share < 0.0001) return huge;
  if (share < 0.01) return large;
  if (share < 0.1) return usual;
  return share < 0.5 ? small : tiny;
}

const sideFor = (seed, huge) => sizeFor(seed, [4, 6, 10, 20, huge]);
const floorsFor = (seed) => sizeFor(seed, [4, 7, 15, 20, 150]);

/** `share` is the mix's part of a soak's levels. */
export const MIXES = [
  {
    name: "boards",
    share: 0.3,
    call: "generateBoard",
    draw: (seed) => boardOptions(seed, sideFor(seed, 100)),
    judge: soakBoard,
  },
  {
    name: "boards with obstacles",
    share: 0.2,
    call: "generateBoard",
    draw: (seed) => withChosenKinds(obstacleOptions(seed, sideFor(seed, 40))),
    judge: soakObstacles,
  },
  {
    name: "boards as designers draw them",
    share: 0.15,
    call: "generateBoard",
    draw: (seed) => designedOptions(seed, sideFor(seed, 40)),
    judge: soakObstacles,
  },
  {
    name: "maps",
    share: 0.24,
    call: "generateMap",
    draw: (seed) => mapOptions(seed, floorsFor(seed)),
    judge: soakMap,
  },
  {
    name: "maps with every rule",
    share: 0.1,
    call: "generateMap",
    draw: (seed) => ruledMapOptions(seed, floorsFor(seed)),
    judge: soakRuledMap,
  },
  {
    name: "Spire maps",
    share: 0.01,
    call: "generateSpireMap",
    draw: spireOptions,
    judge: soakSpire,
  },
];

/** A mix's options for a seed, as JSON would hold them, and so as any runtime can be given them. */
export const optionsFor = (mix, seed) => JSON.parse(JSON.stringify(mix.draw(seed)));

/** A mix that gives hardly any level tests little, and a run of it would never end. */
export function stopIfMostAreRefused(mix, asked, made) {
  if (asked > 1000 + 1.5 * made) throw new Error(`${mix.name}: too many are refused`);
}
