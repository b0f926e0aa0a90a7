/** The line above a level in text and CSV. It is what carries a board's rules in those formats. */

import { GRAVITIES } from "../kernel/board/rules/gravity.ts";
import type { Board } from "../library/board/types.ts";
import type { RouteMap } from "../library/map/types.ts";
import { quote } from "./characters.ts";
import type { Language } from "./describe.ts";
import { percent, words } from "./language.ts";
import type { Level } from "./level.ts";
import { obstaclesOf } from "./obstacles.ts";

/** Not yet checked. */
export interface Rules {
  border?: boolean;
  gravity?: string;
  gravitySequence?: string[];
  match?: string;
}

export interface Caption extends Rules {
  rows: number;
  cols: number;
  /** From 2 on, cells are spelt otherwise. */
  version: number;
  settle?: string;
  /** Whether arrows are drawn under the cells. */
  isDrawn?: boolean;
}

const BOARD_CAPTION = /^\s*"?Board (\d{1,9}) x (\d{1,9})(?=[",;\t]|\s*$)(.*)$/;
const ANY_BOARD_CAPTION =
  /^[^\S\n]*"?Board[ \u00a0]\d{1,9}[ \u00a0]x[ \u00a0]\d{1,9}([",;\t]|[^\S\n]*$)/m;
const MAP_CAPTION = /^(Map of \d+ floors?|\d+ 层的地图)([,，]|$)/;
const NO_BORDER = /\bno[ -]border\b|\bborder\W+(false|no|off)\b/;
const RULE_NAME =
  /\b(gravity\w*|border|match|settle)\s*[:=：]|\bsettle shift\b|\bgravity as drawn\b|重力\s*[:=：向上下左右a-z]|无边界|边界[:：]/;

function origin({ stage, seed }: Level, language: Language): string[] {
  const parts =
    stage === undefined ? [] : [words(language, "caption-stage", { stage: quote(stage) })];
  if (seed !== undefined) parts.push(words(language, "caption-seed", { seed: quote(seed) }));
  return parts;
}

function joined(parts: readonly string[], language: Language): string {
  return parts.join(words(language, "caption-comma"));
}

function rulesOf(board: Board, language: Language): string[] {
  const { frozen, under, match, settle } = obstaclesOf(board);
  const parts = settle === undefined ? [] : [words(language, "caption-shift")];
  if (!board.border) parts.push(words(language, "caption-no-border"));
  if (match !== undefined) parts.push(words(language, "caption-partners"));
  if (frozen !== undefined) parts.push(words(language, "caption-ice", { count: frozen.length }));
  if (under !== undefined) {
    parts.push(words(language, "caption-stacks", { count: under.filter(Boolean).length }));
  }
  return parts;
}

function gravityOf(board: Board, language: Language): string {
  const { gravityMap, gravitySequence } = obstaclesOf(board);
  if (gravityMap !== undefined) return words(language, "caption-drawn");
  return gravitySequence?.join(words(language, "caption-then")) ?? board.gravity;
}

function ratingOf({ rating, options }: Board, language: Language): string[] {
  if (rating === undefined) return [];
  const { winRate, choices, effort } = rating;
  const measures = { winRate: percent(winRate), choices: choices.toFixed(1) };
  const careless = words(language, "caption-rating", measures);
  if (effort === undefined) return [careless];
  const scanning = words(language, "caption-effort", { effort: effort.toFixed(1) });
  // Tuned by effort alone, a board has only the win rate of a few scanning games.
  return (options?.winRate ?? options?.minWinRate) === undefined
    ? [scanning]
    : [careless, scanning];
}

/** `Board 8 x 18, gravity down, no border`. The default rules go unsaid. Only English is read. */
export function rulesCaption(board: Board, language: Language = "en"): string {
  const parts = [words(language, "caption-board", { rows: board.rows, cols: board.cols })];
  const gravity = gravityOf(board, language);
  if (gravity !== "none") parts.push(words(language, "caption-gravity", { gravity }));
  return joined(parts.concat(rulesOf(board, language)), language);
}

export function boardCaption(board: Board, language: Language = "en"): string {
  const parts = [rulesCaption(board, language), ...ratingOf(board, language)];
  return joined(parts.concat(origin(board, language)), language);
}

/** The caption that the readers take back. From version 2 on it says so, as cells are spelt otherwise. */
export function textCaption(board: Board): string {
  const version = board.version === 1 ? [] : [`format-version-${board.version}`];
  const parts = [rulesCaption(board), ...version, ...ratingOf(board, "en"), ...origin(board, "en")];
  return joined(parts, "en");
}

export function mapCaption(map: RouteMap, language: Language = "en"): string {
  const size = words(language, "caption-map", { floors: map.floors });
  return joined([size, ...origin(map, language)], language);
}

export function hasBoardCaption(text: string): boolean {
  return ANY_BOARD_CAPTION.test(text);
}

/** The gravity and border that some words state, and whether they seem to state any other rule. */
export function rulesIn(text: string): { rules: Rules; hasOther: boolean } {
  const said = text.toLowerCase();
  const name = `(?:${GRAVITIES.join("|")})(?![\\w-])`;
  const order = `${name}(?: then [\\w-]+|, ?${name})*`;
  const [stated = "", after, before] =
    new RegExp(`\\bgravity\\W+(${order})|\\b(${order}|no) gravity\\b`).exec(said) ?? [];
  const steps = (after ?? before)?.replace(/^no$/, "none").split(/ then |, ?/);
  const rules: Rules = NO_BORDER.test(said) ? { border: false } : {};
  if (steps?.length === 1) rules.gravity = steps[0];
  else if (steps !== undefined) rules.gravitySequence = steps;
  const rest = said.replace(stated, "").replace(NO_BORDER, "");
  return { rules, hasOther: RULE_NAME.test(rest.replace(/\bborder\W+(true|yes|on)\b/, "")) };
}

export function parseCaption(line: string): Caption | undefined {
  const match = BOARD_CAPTION.exec(line.replace(/\u00a0/g, " "));
  if (match === null) return undefined;
  // A stage or a seed is the user's text, and may spell a rule.
  const said = match[3].split(/, (?:stage|seed) "/)[0].toLowerCase();
  const caption: Caption = { rows: +match[1], cols: +match[2], version: 1, ...rulesIn(said).rules };
  caption.isDrawn = /\bgravity\W+as drawn\b/.test(said);
  // An unknown gravity is handed on, to be refused by name.
  if (!caption.gravitySequence && !caption.isDrawn) {
    caption.gravity ??= /\bgravity\W*([\w-]*)/.exec(said)?.[1];
  }
  caption.settle = /\bsettle\W*([\w-]*)/.exec(said)?.[1];
  if (/\bpartners?\b/.test(said)) caption.match = "partner";
  const version = /\bformat-version-(\d{1,9})\b/.exec(said)?.[1] ?? (caption.match ? 2 : 1);
  return { ...caption, version: Number(version) };
}

export function isMapCaption(line: string): boolean {
  return MAP_CAPTION.test(line);
}
