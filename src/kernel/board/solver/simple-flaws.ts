import { glimpse } from "../../core/glimpse.ts";
import { type Phrase, say } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Value } from "../../prelude/values.ts";
import { nameCell, WALL } from "../rules/grid.ts";
import { hasLegalPair } from "../rules/legal-pairs.ts";
import { Numbering } from "../rules/numbering.ts";
import { NO_TILE, type Position } from "../rules/position.ts";
import { findOddGroup, regionsOf } from "../rules/regions.ts";

/** Why a position cannot be won, when that takes no search to see. */
export function simpleFlaw(position: Position, names: readonly string[]): Phrase | undefined {
  const odd = oddKind(position, names);
  if (odd !== undefined) return odd;
  if (position.roster.size > 0 && !hasLegalPair(position)) return say("no-first-move", {});
  return position.opening.cells.indexOf(WALL) < 0 ? undefined : shutInKind(position, names);
}

/** Names a kind that has an odd count, if there is one. */
export function oddKind(position: Position, names: readonly string[]): Phrase | undefined {
  const { byKind, start, count } = position.roster;
  for (let kind = 0; kind < count.length; kind++) {
    if (count[kind] % 2 === 0) continue;
    const name = nameKind(position.kindValueOf(byKind[start[kind]]), names);
    return say("odd-kind", { kind: name, tiles: count[kind] });
  }
  return undefined;
}

/** Names a kind of which walls leave an odd count in one region, if there is one. */
function shutInKind(position: Position, names: readonly string[]): Phrase | undefined {
  const grid = position.grid();
  const { kindOf, count } = position.roster;
  const regionAt = regionsOf(grid);
  const groups = new Numbering(count.length);
  const groupAt = ints(regionAt.length, 0);
  for (let cell = 0; cell < groupAt.length; cell++) {
    const tile = position.tileAt(cell);
    if (tile === NO_TILE) continue;
    groupAt[cell] = groups.numberOf(regionAt[cell] * count.length + kindOf[tile]);
  }
  const odd = findOddGroup(grid.cells, groupAt);
  if (odd === undefined) return undefined;
  const kind = nameKind(grid.cells[odd.cell], names);
  return say("shut-in-kind", { cell: nameCell(grid, odd.cell), tiles: odd.count, kind });
}

function nameKind(kind: int, names: readonly string[]): Value {
  if (kind > names.length) return kind;
  return glimpse(names[kind - 1]);
}
