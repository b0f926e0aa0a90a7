import arcade from "../../examples/campaigns/arcade.yaml?raw";
import mobile from "../../examples/campaigns/mobile.yaml?raw";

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

export const EXAMPLES = { sampler: SAMPLER, arcade, mobile };
