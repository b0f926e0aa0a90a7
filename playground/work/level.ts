import {
  type GeneratorName,
  type Level,
  readCampaign,
  readLevel,
  readRules,
} from "../../src/formats/index.ts";
import {
  generateBoard,
  generateMap,
  generateSpireMap,
  type MapOptions,
  MapRun,
  type Pack,
  planPack,
} from "../../src/index.ts";

/** Stands in for a seed that is left blank, so that a link always shows the same level. */
export const USUAL_SEED = "pathloom";

export type LevelRequest =
  | { type: "board" | "spire"; options: object }
  | { type: "map"; text: string }
  | { type: "campaign"; text: string; index: number }
  | { type: "opened"; level: object };

/** How to make a level again outside the page. */
export interface Recipe {
  generator: GeneratorName;
  options: object;
}

export interface Made {
  level: Level;
  recipe?: Recipe;
  /** Tells this level's request from any other. */
  key: string;
}

const GENERATORS: Record<GeneratorName, (options: object) => Level> = {
  board: generateBoard,
  map: generateMap,
  spire: generateSpireMap,
};

function generate(generator: GeneratorName, given: object): Omit<Made, "key"> {
  const options = "decimalSeed" in given ? given : { seed: USUAL_SEED, ...given };
  return { level: GENERATORS[generator](options), recipe: { generator, options } };
}

export function planCampaign(text: string): Pack {
  return planPack({ seed: USUAL_SEED, ...readCampaign(text) });
}

/** Refuses a map whose nodes are out of order, which a file can hold but a run cannot walk. */
export function playable(level: Level): Level {
  return level.format === "pathloom-map" ? new MapRun(level).map : level;
}

function fulfil(request: LevelRequest): Omit<Made, "key"> {
  switch (request.type) {
    case "board":
    case "spire":
      return generate(request.type, request.options);
    case "map":
      return generate("map", request.text.trim() === "" ? {} : readRules(request.text));
    case "opened":
      return { level: playable(readLevel(JSON.stringify(request.level))) };
    case "campaign": {
      const pack = planCampaign(request.text);
      const level = pack.level(Math.min(request.index, pack.size - 1));
      const generator = level.format === "pathloom-map" ? "map" : "board";
      return { level, recipe: { generator, options: { seed: level.seed, ...level.options } } };
    }
  }
}

export function makeLevel(request: LevelRequest): Made {
  return { ...fulfil(request), key: JSON.stringify(request) };
}

/** What a preset comes to at this height, which the form shows where the file says nothing. */
export function presetRules({ preset, floors }: MapOptions): MapOptions {
  return generateMap({ seed: USUAL_SEED, preset, floors, width: 1 }).options;
}
