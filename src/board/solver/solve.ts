import { option, optionsObject, parse, wholeNumber } from "../../core/schema.ts";
import { plural, show } from "../../core/wording.ts";
import { MAX_KIND, showCell, WALL } from "../cells.ts";
import type { Field } from "../field.ts";
import { someLegalPair } from "../legal-pairs.ts";
import { Position } from "../position.ts";
import { findOddGroup, regionsOf } from "../regions.ts";
import { movesOf, replay } from "../replay.ts";
import { parseField, soundSolution } from "../schema.ts";
import type { BoardInput, SolveOptions, SolveResult } from "../types.ts";
import { search } from "./search.ts";

export const DEFAULT_BUDGET = 500_000;

const solveOptionsSchema = /* @__PURE__ */ optionsObject({
  budget: /* @__PURE__ */ option(
    /* @__PURE__ */ wholeNumber(0),
    "How many steps the search may take.",
  ),
});

export function parseBudget(options: SolveOptions, fallback: number): number {
  return parse(solveOptionsSchema, options, "solve options").budget ?? fallback;
}

/**
 * Decides whether a board can be won under its own rules. The verdict is never wrong: when the
 * budget runs out, it is `"undecided"`. A solution that the board carries is tried first.
 *
 * @example
 * solve({ rows: 2, cols: 2, cells: [1, 2, 2, 1] }).verdict; // "unsolvable"
 */
export function solve(board: BoardInput, options: SolveOptions = {}): SolveResult {
  const field = parseField(board);
  const budget = parseBudget(options, DEFAULT_BUDGET);
  const position = new Position(field);
  const stored = soundSolution(board);
  if (
    stored !== undefined &&
    stored.length <= budget &&
    replay(position, stored).fault === undefined
  ) {
    return { verdict: "solvable", solution: stored, steps: stored.length };
  }
  const reason = simpleFlaw(position, board.names);
  if (reason !== undefined) return { verdict: "unsolvable", reason, steps: 0 };
  const { verdict, pairs, steps } = search(position, budget);
  return verdict === "solvable"
    ? { verdict, solution: movesOf(position, pairs), steps }
    : { verdict, steps };
}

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
