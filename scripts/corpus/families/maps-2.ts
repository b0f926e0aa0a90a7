/** What release 1.1 added to maps. */
import { type Families, generating } from "../family.ts";
import { made } from "../levels.ts";
import { spireMap } from "../maps.ts";
import * as maps from "../maps-2.ts";
import { runSteps } from "../play.ts";

export const version = 2;

/** Draws until the search does not give up, which is slow. Those cases are picked one by one. */
const settled = (draw) => (dice, library) => {
  for (;;) {
    const options = JSON.parse(JSON.stringify(draw(dice)));
    try {
      library.generateMap(options);
    } catch (error) {
      if (!(error instanceof library.PathloomError)) throw error;
      if (error.code === "gave-up") continue;
    }
    return ["generateMap", options];
  }
};

function flying(dice, library) {
  const draw = dice.oneOf([maps.presetMap, maps.variedMap, maps.ringedMap]);
  const { level, input } = made(library, "generateMap", () => draw(dice));
  const flight = () => ["visit", dice.whole(0, Math.min(level.nodes.length, 20)), { fly: true }];
  return ["run", input, runSteps(library, level, dice, () => Array.from({ length: 6 }, flight))];
}

const ringedSpire = (dice) => ({ ...spireMap(dice), layout: maps.drawRings(dice) });

export const families: Families = {
  "map-presets": { count: 150, draw: settled(maps.presetMap) },
  "map-shapes": { count: 150, draw: settled(maps.shapedMap) },
  "map-rules": { count: 250, draw: settled(maps.ruledMap) },
  "map-amended": { count: 120, draw: settled(maps.amendedMap) },
  "map-locked": { count: 60, draw: settled(maps.lockedMap) },
  "map-crowded": { count: 150, draw: settled(maps.crowdedNewMap) },
  "map-variants": { count: 80, draw: settled(maps.variedMap) },
  "map-rings": { count: 100, draw: settled(maps.ringedMap) },
  "map-spire-rings": { count: 10, draw: generating("generateSpireMap", ringedSpire) },
  "map-runs": { count: 30, draw: flying },
};
