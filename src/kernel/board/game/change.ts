import { flags } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { Numbering } from "../rules/numbering.ts";
import type { Point } from "../types.ts";
import { isInView, type Sighting, tileOf } from "./sightings.ts";
import type { Table } from "./table.ts";
import type { Change, SavedStep, Tile } from "./types.ts";

/**
 * What a UI must animate to get from `before` to the table as it stands.
 *
 * @param cells Those in which `before` was sighted. No other has changed.
 * @param hasObstacles Whether the game began with any. If not, a change has no lists for them.
 */
export function changeSince(
  before: readonly Sighting[],
  cells: readonly int[],
  table: Table,
  path: Point[],
  hasObstacles: boolean,
): Change {
  const change: Change = { path, removed: [], restored: [], slides: [], status: table.status() };
  const thawed: Tile[] = [];
  const uncovered: Tile[] = [];
  const refrozen: Tile[] = [];
  const covered: Tile[] = [];
  // An id's number is its tile's place in `before`, or past the end for one that was not there.
  const places = new Numbering(2 * cells.length);
  for (const was of before) places.numberOf(was.id);
  const isLeft = flags(before.length, false);
  for (const now of table.sightings(cells)) {
    const place = places.numberOf(now.id);
    if (place >= before.length) {
      change.restored.push(tileOf(now));
      continue;
    }
    const was = before[place];
    isLeft[place] = true;
    if (was.cell !== now.cell && (isInView(was) || isInView(now))) {
      change.slides.push({ tile: now.id, from: was.cell, to: now.cell });
    }
    if (was.isFrozen && !now.isFrozen) thawed.push({ id: now.id, kind: now.kind, cell: was.cell });
    if (!isInView(was) && isInView(now))
      uncovered.push({ id: now.id, kind: now.kind, cell: was.cell });
    if (!was.isFrozen && now.isFrozen) refrozen.push(tileOf(now));
    if (isInView(was) && !isInView(now)) covered.push(tileOf(now));
  }
  for (let place = 0; place < before.length; place++) {
    if (!isLeft[place]) change.removed.push(tileOf(before[place]));
  }
  if (!hasObstacles) return change;
  change.thawed = thawed;
  change.uncovered = uncovered;
  change.refrozen = refrozen;
  change.covered = covered;
  return change;
}

/** The tiles that an edit brought are new, and not put back. */
export function asEdit(change: Change, edit: SavedStep): Change {
  change.added = change.restored;
  change.restored = [];
  change.opened = (edit.opened ?? []).slice();
  return change;
}

export function asUndoneEdit(change: Change, edit: SavedStep): Change {
  change.added = [];
  change.opened = [];
  change.closed = (edit.opened ?? []).slice();
  return change;
}
