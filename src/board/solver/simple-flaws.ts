import { plural, show } from "../../core/wording.ts";
import { MAX_KIND, showCell, WALL } from "../cells.ts";
import type { Field } from "../field.ts";
import { someLegalPair } from "../legal-pairs.ts";
import type { Position } from "../position.ts";
import { findOddGroup, regionsOf } from "../regions.ts";

/** Why a position cannot be won, when that takes no search to see. */
export function simpleFlaw(position: Position, names?: readonly string[]): string | undefined {
  const { field, roster } = position;
  const now = { ...field, cells: position.cells() };
  const odd = roster.count.some((count) => count % 2 === 1) ? oddKind(now, names) : undefined;
  if (odd !== undefined) return odd;
  if (roster.size > 0 && !someLegalPair(position, () => true)) return "there is no first move";
  if (field.cells.indexOf(WALL) < 0) return undefined;
  const regionAt = regionsOf(now);
  const group = findOddGroup(now.cells, (cell) => regionAt[cell] * MAX_KIND + now.cells[cell]);
  if (group === undefined) return undefined;
  const tiles = `${plural(group.count, "tile")} of ${showKind(now.cells[group.cell], names)}`;
  return `walls shut ${showCell(group.cell, now.cols)} in with an odd count: ${tiles}`;
}

/** Names a kind that has an odd count, if there is one. */
export function oddKind({ cells }: Field, names?: readonly string[]): string | undefined {
  const group = findOddGroup(cells, (cell) => cells[cell]);
  if (group === undefined) return undefined;
  return `${showKind(cells[group.cell], names)} has an odd count: ${plural(group.count, "tile")}`;
}

function showKind(kind: number, names?: readonly string[]): string {
  const name = Array.isArray(names) ? names[kind - 1] : undefined;
  return `kind ${name === undefined ? kind : show(name)}`;
}
