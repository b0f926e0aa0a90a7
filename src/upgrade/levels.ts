/** What release 1.1 made of a request. It decides for itself which generator was meant. */
import type { GeneratedBoard, GeneratedMap, Pack, StagedLevel } from "../index.ts";
import type { PathloomError } from "../library/error.ts";
import { Voice } from "../library/voice.ts";
import { UPGRADE } from "../sentences/en/upgrade.ts";
import { generateBoard, generateMap, planPack } from "./released.js";

const voice = new Voice<keyof typeof UPGRADE>([UPGRADE]);

/** The release throws a class of its own, with reasons that today's sentences may lack. */
function ask<Answer>(question: () => Answer): Answer {
  try {
    return question();
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "PathloomError") throw error;
    const { code, message, fields } = error as PathloomError;
    throw voice.error(code, "release-refused", { message }, fields);
  }
}

export function releasedBoard(options: object): GeneratedBoard {
  return ask(() => generateBoard(options));
}

export function releasedMap(options: object): GeneratedMap {
  return ask(() => generateMap(options));
}

export function releasedPack(campaign: object): Pack<StagedLevel> {
  const pack = ask(() => planPack(campaign));
  return { ...pack, level: (index) => ask(() => pack.level(index)) };
}
