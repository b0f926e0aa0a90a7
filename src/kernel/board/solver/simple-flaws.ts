import { glimpse } from "../../core/glimpse.ts";
import { type Phrase, say } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Value } from "../../prelude/values.ts";
import { nameCell, WALL } from "../rules/grid.ts";
import { hasLegalPair } from "../rules/legal-pairs.ts";
import { counterpartOf } from "../rules/match.ts";
import { Numbering } from "../rules/numbering.ts";
import type { Position } from "../rules/position.ts";
import { regionsOf } from "../rules/regions.ts";
import { NO_TILE } from "../rules/whereabouts.ts";

/** Tiles of one kind that cannot all find a counterpart. */
interface Surplus {
  /** The first of their cells. */
  cell: int;
  kind: int;
  tiles: int;
  /** Among partners, how many tiles the other kind of the couple has. */
  counterparts: int;
}

/** Why a position cannot be won, when that takes no search to see. */
export function simpleFlaw(position: Position, names: readonly string[]): Phrase | undefined {
  const { opening } = position;
  const unpaired = unpairedKind(position, names);
  if (unpaired !== undefined) return unpaired;
  if (position.roster.size > 0 && !hasLegalPair(position)) return say("no-first-move", {});
  if (opening.cells.indexOf(WALL) < 0) return undefined;
  const shutIn = findSurplus(position, regionsOf(opening));
  if (shutIn === undefined) return undefined;
  const cell = nameCell(opening, shutIn.cell);
  if (opening.isPartnered)
    return say("shut-in-couple", { cell, cause: sayCouple(position, shutIn, names) });
  return say("shut-in-kind", { cell, tiles: shutIn.tiles, kind: nameKind(shutIn.kind, names) });
}

/** Names a kind that has an odd count, or more tiles than its partner, if there is one. */
export function unpairedKind(position: Position, names: readonly string[]): Phrase | undefined {
  const { opening } = position;
  let isSuspect = opening.isPartnered;
  for (const count of position.roster.count) {
    if (count % 2 === 1) isSuspect = true;
  }
  if (!isSuspect) return undefined;
  const surplus = findSurplus(position, ints(opening.cells.length, 0));
  if (surplus === undefined) return undefined;
  if (opening.isPartnered) return sayCouple(position, surplus, names);
  return say("odd-kind", { kind: nameKind(surplus.kind, names), tiles: surplus.tiles });
}

/** Counts the tiles of each kind in each region, which no tile leaves. */
function findSurplus(position: Position, regionAt: readonly int[]): Surplus | undefined {
  const { isPartnered } = position.opening;
  const { kindOf, count, size } = position.roster;
  const groups = new Numbering(count.length);
  // Two counts for each group: the tiles of an even kind, and of an odd one.
  const counts = ints(2 * size, 0);
  const cells: int[] = [];
  const tiles: int[] = [];
  const places: int[] = [];
  for (let cell = 0; cell < regionAt.length; cell++) {
    for (let tile = position.tileAt(cell); tile !== NO_TILE; tile = position.beneath(tile)) {
      const group = groups.numberOf(regionAt[cell] * count.length + kindOf[tile]);
      const place = 2 * group + (position.kindValueOf(tile) % 2);
      counts[place]++;
      cells.push(cell);
      tiles.push(tile);
      places.push(place);
    }
  }
  for (let at = 0; at < places.length; at++) {
    const own = counts[places[at]];
    const counterparts = counts[places[at] + 1 - 2 * (places[at] % 2)];
    if (isPartnered ? own <= counterparts : own % 2 === 0) continue;
    return { cell: cells[at], kind: position.kindValueOf(tiles[at]), tiles: own, counterparts };
  }
  return undefined;
}

function sayCouple(position: Position, surplus: Surplus, names: readonly string[]): Phrase {
  const { kind, tiles, counterparts } = surplus;
  const partner = nameKind(counterpartOf(position.opening, kind), names);
  return say("uneven-couple", { kind: nameKind(kind, names), tiles, partner, counterparts });
}

function nameKind(kind: int, names: readonly string[]): Value {
  if (kind < 1 || kind > names.length) return kind;
  return glimpse(names[kind - 1]);
}
