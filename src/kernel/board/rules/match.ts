/**
 * Which kinds go together. Ordinarily a kind matches itself. Among partners, kinds 2k − 1 and 2k are
 * a couple, and match only each other.
 */
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { EMPTY, type Grid } from "./grid.ts";

/** What a kind shares with all that it matches: itself, or the number of its couple. */
export function familyOf(grid: Grid, kind: int): int {
  return grid.isPartnered ? (kind >> 1) + (kind % 2) : kind;
}

/** The kind that matches this one. */
export function counterpartOf(grid: Grid, kind: int): int {
  if (!grid.isPartnered) return kind;
  // The highest kind of all has no partner.
  if (kind === MOST_INT) return EMPTY;
  return kind % 2 === 1 ? kind + 1 : kind - 1;
}
