import arcade from "../../examples/campaigns/arcade.yaml?raw";
import mobile from "../../examples/campaigns/mobile.yaml?raw";
import { USUAL_SEED as seed } from "./usual-seed.ts";

export const SAMPLER = `seed: spring
stages:
  - name: intro
    levels: 10
    board:
      rows: 4
      cols: { from: 6, to: 10, step: 2 }
      difficulty: { from: 0, to: 0.6 }
  - name: tides
    levels: 20
    board:
      rows: 7
      cols: 12
      gravity: { cycle: [down, merge] }
      difficulty: { from: 0.3, to: 1 }
    data:
      coins: { from: 10, to: 50 }
      time: { base: 20, perLook: 0.05 }
  - name: finale
    levels: 2
    map: { preset: lively }
`;

export const CAMPAIGN_EXAMPLES = { sampler: SAMPLER, arcade, mobile };

/** Boards to start from, each showing one thing. They fit a phone's screen too. */
export const BOARD_EXAMPLES = {
  easy: { seed, rows: 6, cols: 6, kinds: 8, difficulty: 0.1 },
  hard: { seed, rows: 8, cols: 8, kinds: 20, difficulty: 0.9 },
  falling: { seed, rows: 7, cols: 8, gravity: "down" },
  obstacles: { seed, rows: 7, cols: 8, walls: 4, symmetry: "mirror", ice: 6, stacks: 6 },
  heart: { seed, rows: 8, cols: 9, shape: "heart" },
  words: {
    seed,
    rows: 3,
    cols: 4,
    partners: [
      ["sun", "太阳"],
      ["moon", "月亮"],
      ["water", "水"],
      ["fire", "火"],
      ["tree", "树"],
      ["bird", "鸟"],
    ],
  },
};

export const MAP_EXAMPLES = {
  short: `seed: ${seed}\npreset: lively\nfloors: 10\nlayout:\n  orientation: right\n`,
  tower: `seed: ${seed}\npreset: standard\nmethod: walk\n`,
  rings: `seed: ${seed}\npreset: lively\nfloors: 10\nlayout:\n  orientation: inward\n`,
  ownRooms: `seed: ${seed}
preset: bare
floors: 8
rooms:
  battle: { weight: 5 }
  village: { weight: 2, perRoute: [1, 2] } # Every route passes one or two.
  dragon: { weight: 1, minFloor: 4 }
layout:
  orientation: right
`,
};
