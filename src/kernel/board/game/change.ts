import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Point } from "../types.ts";
import { isInView, type Sighting, type Table, tileOf } from "./table.ts";
import type { Change, Tile } from "./types.ts";

const UNSEEN: int = -1;

/**
 * What a UI must animate to get from `before` to the table as it stands.
 *
 * @param hasObstacles Whether the game began with any. If not, a change is as it was in release 1.0.
 */
export function changeSince(
  before: readonly Sighting[],
  table: Table,
  path: Point[],
  hasObstacles: boolean,
): Change {
  const change: Change = { path, removed: [], restored: [], slides: [], status: table.status() };
  const thawed: Tile[] = [];
  const uncovered: Tile[] = [];
  const refrozen: Tile[] = [];
  const covered: Tile[] = [];
  // By id: where in `before` each tile is, until it is found again.
  const placeOf = ints(2 * table.position.opening.cells.length, UNSEEN);
  for (let at = 0; at < before.length; at++) placeOf[before[at].id] = at;
  for (const now of table.sightings()) {
    const place = placeOf[now.id];
    placeOf[now.id] = UNSEEN;
    if (place === UNSEEN) {
      change.restored.push(tileOf(now));
      continue;
    }
    const was = before[place];
    if (was.cell !== now.cell && (isInView(was) || isInView(now))) {
      change.slides.push({ tile: now.id, from: was.cell, to: now.cell });
    }
    if (was.isFrozen && !now.isFrozen) thawed.push({ id: now.id, kind: now.kind, cell: was.cell });
    if (!isInView(was) && isInView(now))
      uncovered.push({ id: now.id, kind: now.kind, cell: was.cell });
    if (!was.isFrozen && now.isFrozen) refrozen.push(tileOf(now));
    if (isInView(was) && !isInView(now)) covered.push(tileOf(now));
  }
  for (const was of before) {
    if (placeOf[was.id] !== UNSEEN) change.removed.push(tileOf(was));
  }
  if (!hasObstacles) return change;
  change.thawed = thawed;
  change.uncovered = uncovered;
  change.refrozen = refrozen;
  change.covered = covered;
  return change;
}
