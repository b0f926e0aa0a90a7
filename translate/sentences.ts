import { BOARD } from "../src/sentences/en/board.ts";
import { CORE } from "../src/sentences/en/core.ts";
import { MAP } from "../src/sentences/en/map.ts";
import { BOARD as CHINESE_BOARD } from "../src/sentences/zh/board.ts";
import { CORE as CHINESE_CORE } from "../src/sentences/zh/core.ts";
import { MAP as CHINESE_MAP } from "../src/sentences/zh/map.ts";
import type { Sentences } from "./model.ts";

/** All that the kernel can say. */
export const SENTENCES: Sentences = {
  en: { core: CORE, board: BOARD, map: MAP },
  zh: { core: CHINESE_CORE, board: CHINESE_BOARD, map: CHINESE_MAP },
};
