import type { GeneratedBoard, GeneratedMap, Pack, StagedLevel } from "../index.ts";

export function generateBoard(options: object): GeneratedBoard;
export function generateMap(options: object): GeneratedMap;
export function planPack(campaign: object): Pack<StagedLevel>;
