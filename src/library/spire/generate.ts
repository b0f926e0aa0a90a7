import * as kernel from "../../kernel/spire/index.ts";
import type { GeneratedMap } from "../map/types.ts";
import { voice } from "../map/voice.ts";
import type { SpireOptions } from "./types.ts";

/**
 * The map that Slay the Spire shows for a seed: the same rooms, links and burning elite. The pixel
 * positions are Pathloom's own. Pathloom is not affiliated with the game's makers.
 *
 * @example
 * const map = generateSpireMap({ seed: "AGCK93XT", act: 1, ascension: 20 });
 */
export function generateSpireMap(options?: SpireOptions): GeneratedMap {
  return voice.answer(kernel.generateSpireMap(options)) as GeneratedMap;
}
