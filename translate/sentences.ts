import { BOARD } from "../src/sentences/en/board.ts";
import { CORE } from "../src/sentences/en/core.ts";
import { MAP } from "../src/sentences/en/map.ts";
import { PACK } from "../src/sentences/en/pack.ts";
import { BOARD as CHINESE_BOARD } from "../src/sentences/zh/board.ts";
import { CORE as CHINESE_CORE } from "../src/sentences/zh/core.ts";
import { MAP as CHINESE_MAP } from "../src/sentences/zh/map.ts";
import { PACK as CHINESE_PACK } from "../src/sentences/zh/pack.ts";
import type { Feature } from "./parts.ts";

/** Each reason's sentence, by language. */
export type Sentences = Record<"en" | "zh", Record<string, string>>;

const SENTENCES: Record<Feature | "core", Sentences> = {
  core: { en: CORE, zh: CHINESE_CORE },
  board: { en: BOARD, zh: CHINESE_BOARD },
  map: { en: MAP, zh: CHINESE_MAP },
  pack: { en: PACK, zh: CHINESE_PACK },
};

/** All that a runtime with these features can say. */
export function sentencesOf(features: readonly Feature[]): Sentences {
  const tables = [SENTENCES.core, ...features.map((feature) => SENTENCES[feature])];
  return {
    en: Object.assign({}, ...tables.map(({ en }) => en)),
    zh: Object.assign({}, ...tables.map(({ zh }) => zh)),
  };
}
