import { expect, test } from "vitest";
import { readCampaign } from "../../src/formats/index.ts";
import { planPack } from "../../src/index.ts";
import { onLevel, pinned } from "./override.ts";

const STAGES = readCampaign(`stages:
  - board: { rows: 4, cols: { from: 4, to: 8 }, walls: { from: 0, to: 4 }, gravity: { cycle: [none, { cycle: [up, down] }] } }
  - board: { cycle: [{ rows: 2, cols: 4 }, { rows: 4, cols: 4, difficulty: { from: 0.1, to: 0.7 } }] }
  - map: { preset: { cycle: [bare, standard] }, floors: { from: 12, to: 15 }, width: { from: [2, 3], to: [3, 5] } }
  - map: { preset: standard, floors: [12, 16], rooms: { shop: null, elite: { weight: { from: 2, to: 9 } } } }
`).stages;
const LATER = {
  board: { rows: 6, cols: 6, ice: 2, border: false },
  map: { preset: "risky", boss: false },
};

test.each(STAGES)(
  "each level of %j is the same once pinned, in a stage that has changed",
  (given) => {
    const [type] = Object.keys(given);
    const stage = { name: "a", levels: 4, ...given };
    for (let turn = 0; turn < stage.levels; turn++) {
      const level = planPack({ seed: "s", stages: [stage] }).level(turn);
      const options = pinned(type, [onLevel(given[type], turn, level.options)]);
      const overrides = { [turn]: { seed: level.seed, [type]: options } };
      for (const under of [given[type], LATER[type]]) {
        const stages = [{ ...stage, [type]: under, overrides }];
        expect(planPack({ seed: "t", stages }).level(turn)).toEqual(level);
      }
    }
  },
);
