/** The parts of a file that are not read, though they may hold a level or a rule. */
import { isMap, type Level, schemaOfLevel } from "../../formats/level.ts";
import type { Reason } from "../../formats/voice.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import type { Phrase } from "../../library/error.ts";
import { phrase } from "../speech.ts";

const PASSING_NOTES: readonly string[] = [
  "fence-read",
  "layer-passed-over",
  "object-passed-over",
  "obstacle-layer-ignored",
  "sheet-of-rule",
  "sheet-passed-over",
  "tileset-missing",
] satisfies Reason[];
const RULE = /^(gravity(sequence|map)?|settle|border|match|frozen|ice|under|stacks|walls)$/;
/** In JSON, a level's own list, or rows under a name such as `grid2` or `bonusLevel`. */
const LEVEL =
  /"(cells|nodes)":\[|"[^"]{0,40}(grid|board|tiles|layout|matrix|map|level|layer)[^"]{0,40}":\[\[/i;

/** @param wall The flag, which stands in for what a missing tileset would say. */
export function tellsOfUnreadPart({ reason }: Phrase, wall: string | undefined): boolean {
  return PASSING_NOTES.includes(reason) && (reason !== "tileset-missing" || wall === undefined);
}

/** A game's own fields that are named as a board's rule, or hold another level. */
export function unreadFields(level: Level): Phrase[] {
  const { entries } = schemaOfLevel(level);
  return Object.entries(level).flatMap(([name, value]) => {
    if (entries.some((entry) => entry.name === name)) return [];
    const isRule = !isMap(level) && RULE.test(name.toLowerCase().replace(/[\s_-]/g, ""));
    const mayMatter = isRule || LEVEL.test(JSON.stringify({ [name]: value }));
    return value !== undefined && mayMatter
      ? phrase("field-passed-over", { name: shorten(name) })
      : [];
  });
}
