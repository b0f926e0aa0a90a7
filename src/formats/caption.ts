/** The line above a level in text and CSV. It is what carries a board's rules in those formats. */

import type { Board } from "../library/board/types.ts";
import type { RouteMap } from "../library/map/types.ts";
import { quote } from "./characters.ts";
import type { Language } from "./describe.ts";
import { percent, words } from "./language.ts";
import type { Level } from "./level.ts";

export interface Caption {
  rows: number;
  cols: number;
  /** Not yet checked. */
  gravity: string;
  border: boolean;
}

const BOARD_CAPTION = /^\s*"?Board (\d{1,9}) x (\d{1,9})(?=[",;\t]|\s*$)(.*)$/;
const ANY_BOARD_CAPTION =
  /^[^\S\n]*"?Board[ \u00a0]\d{1,9}[ \u00a0]x[ \u00a0]\d{1,9}([",;\t]|[^\S\n]*$)/m;
const MAP_CAPTION = /^(Map of \d+ floors?|\d+ 层的地图)([,，]|$)/;

function origin({ stage, seed }: Level, language: Language): string[] {
  const parts =
    stage === undefined ? [] : [words(language, "caption-stage", { stage: quote(stage) })];
  if (seed !== undefined) parts.push(words(language, "caption-seed", { seed: quote(seed) }));
  return parts;
}

function joined(parts: readonly string[], language: Language): string {
  return parts.join(words(language, "caption-comma"));
}

/** `Board 8 x 18, gravity down, no border`. The default rules go unsaid. Only English is read. */
export function rulesCaption(board: Board, language: Language = "en"): string {
  const { rows, cols, gravity, border } = board;
  const parts = [words(language, "caption-board", { rows, cols })];
  if (gravity !== "none") parts.push(words(language, "caption-gravity", { gravity }));
  if (!border) parts.push(words(language, "caption-no-border"));
  return joined(parts, language);
}

export function boardCaption(board: Board, language: Language = "en"): string {
  const parts = [rulesCaption(board, language)];
  if (board.rating !== undefined) {
    const { winRate, choices } = board.rating;
    const measures = { winRate: percent(winRate), choices: choices.toFixed(1) };
    parts.push(words(language, "caption-rating", measures));
  }
  return joined(parts.concat(origin(board, language)), language);
}

export function mapCaption(map: RouteMap, language: Language = "en"): string {
  const size = words(language, "caption-map", { floors: map.floors });
  return joined([size, ...origin(map, language)], language);
}

export function hasBoardCaption(text: string): boolean {
  return ANY_BOARD_CAPTION.test(text);
}

export function parseCaption(line: string): Caption | undefined {
  const match = BOARD_CAPTION.exec(line.replace(/\u00a0/g, " "));
  if (match === null) return undefined;
  // A stage or a seed is the user's text, and may spell a rule.
  const rules = match[3].split(/, (?:stage|seed) "/)[0];
  return {
    rows: Number(match[1]),
    cols: Number(match[2]),
    gravity: /\bgravity\W*([\w-]*)/i.exec(rules)?.[1].toLowerCase() ?? "none",
    border: !/\bno[ -]border\b/i.test(rules),
  };
}

export function isMapCaption(line: string): boolean {
  return MAP_CAPTION.test(line);
}
