/** The line above a level in text and CSV. It is what carries a board's rules in those formats. */
import type { Board } from "../board/types.ts";
import { percent, plural } from "../core/wording.ts";
import type { RouteMap } from "../library/map/types.ts";
import { quote } from "./characters.ts";
import type { Level } from "./level.ts";

export interface Caption {
  rows: number;
  cols: number;
  /** Not yet checked. */
  gravity: string;
  border: boolean;
}

const BOARD_CAPTION = /^\s*"?Board (\d{1,9}) x (\d{1,9})(?=[",;\t]|\s*$)(.*)$/;
const MAP_CAPTION = /^Map of \d+ floors?(,|$)/;

function origin({ stage, seed }: Level): string[] {
  const parts = stage === undefined ? [] : [`stage ${quote(stage)}`];
  return seed === undefined ? parts : parts.concat(`seed ${quote(seed)}`);
}

/** `Board 8 x 18, gravity down, no border`. The default rules go unsaid. */
export function rulesCaption({ rows, cols, gravity, border }: Board): string {
  const gravityPart = gravity === "none" ? "" : `, gravity ${gravity}`;
  return `Board ${rows} x ${cols}${gravityPart}${border ? "" : ", no border"}`;
}

export function boardCaption(board: Board): string {
  const { rating } = board;
  const measures =
    rating === undefined
      ? []
      : [`win rate ${percent(rating.winRate)}`, `choices ${rating.choices.toFixed(1)}`];
  return [rulesCaption(board), ...measures, ...origin(board)].join(", ");
}

export function mapCaption(map: RouteMap): string {
  return [`Map of ${plural(map.floors, "floor")}`, ...origin(map)].join(", ");
}

export function parseCaption(line: string): Caption | undefined {
  const match = BOARD_CAPTION.exec(line);
  if (match === null) return undefined;
  // A stage or a seed is the user's text, and may spell a rule.
  const rules = match[3].split(/, (?:stage|seed) "/)[0];
  return {
    rows: Number(match[1]),
    cols: Number(match[2]),
    gravity: /\bgravity\W*([\w-]*)/i.exec(rules)?.[1] ?? "none",
    border: !/\bno[ -]border\b/i.test(rules),
  };
}

export function isMapCaption(line: string): boolean {
  return MAP_CAPTION.test(line);
}
