/** What a user has made on a desk, which may have no other copy. */
import { type Desk, FIRST_DESKS, FIRST_DESKS_ON_A_PHONE } from "./desk.ts";
import { digest } from "./digest.ts";
import { BOARD_EXAMPLES, CAMPAIGN_EXAMPLES, MAP_EXAMPLES } from "./examples.ts";
import { valueAt } from "./fields.ts";

export type Handiwork = "level" | "levels" | "text" | "words" | "drawing";

/** The options of a board that may be drawn cell by cell. */
export const DRAWABLE: readonly string[] = ["shape", "gravityMap", "ice", "stacks"];

/** The page names a level's file with a digest. */
const KEPT_LEVEL = /^[^/]*-[0-9a-f]{8}\.json$/;

/** The kind of each thing that would take long to make again, by a digest of it. */
function piecesOf({
  source,
  aside,
  refusedWords,
  opened,
  files = {},
}: Desk): Map<string, Handiwork> {
  const lists = (names: readonly string[]): unknown[] =>
    [source, aside]
      .flatMap((options) => names.map((name) => valueAt(options, [name])))
      .filter(Array.isArray);
  const pieces: [Handiwork, unknown[]][] = [
    ["level", opened?.isEdited ? [opened.level] : []],
    ["levels", Object.keys(files).flatMap((name) => (KEPT_LEVEL.test(name) ? files[name] : []))],
    ["text", typeof source === "string" && source.trim() !== "" ? [source] : []],
    ["words", [...lists(["partners"]), ...(refusedWords ? [refusedWords] : [])]],
    ["drawing", lists(DRAWABLE)],
  ];
  return new Map(
    pieces.flatMap(([kind, all]) => all.map((piece) => [digest(JSON.stringify(piece)), kind])),
  );
}

/** The digests of what a file brought, for a desk's `fromFiles`. */
export function broughtBy(before: Desk, brought: Partial<Desk>): Desk["fromFiles"] {
  const held = piecesOf(before);
  const kept = (before.fromFiles ?? []).filter((piece) => held.has(piece));
  const all = new Set([...kept, ...piecesOf({ source: {}, ...brought }).keys()]);
  return all.size > 0 ? Array.from(all) : undefined;
}

function isOurs(piece: string): boolean {
  const firsts = [FIRST_DESKS, FIRST_DESKS_ON_A_PHONE].flatMap((desks) => Object.values(desks));
  const examples = [BOARD_EXAMPLES, MAP_EXAMPLES, CAMPAIGN_EXAMPLES].flatMap(Object.values);
  return [...firsts, ...examples.map((source) => ({ source }))].some((desk) =>
    piecesOf(desk).has(piece),
  );
}

/** The kind of each thing that would go with a change, and that neither the page nor a file holds. */
export function lostBy(desk: Desk, change: Partial<Desk>): Handiwork[] {
  const kept = piecesOf({ ...desk, ...change });
  return Array.from(piecesOf(desk))
    .filter(([piece]) => !kept.has(piece) && !desk.fromFiles?.includes(piece) && !isOurs(piece))
    .map(([, kind]) => kind);
}
