/** Judges a game's own changes to its board: tiles that go, walls that open, and tiles that come. */
import { readOptions } from "../../core/options.ts";
import { invalid, Refusal } from "../../core/refusal.ts";
import {
  listOf,
  optional,
  optionsOf,
  recordOf,
  required,
  type Schema,
  whole,
  worded,
} from "../../core/schema.ts";
import { flags } from "../../prelude/lists.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { asChecked, type Value } from "../../prelude/values.ts";
import { EMPTY, type Grid, isCell, nameCell, WALL } from "../rules/grid.ts";
import { Position } from "../rules/position.ts";
import { unpairedKind } from "../solver/simple-flaws.ts";
import { applyEdit } from "./slots.ts";
import type { NewTile, SavedStep, Tile } from "./types.ts";

/** One that is off the board is refused later, by the board's own bounds. */
const CELL: Schema = worded(whole(-MOST_INT, MOST_INT), "a-cell-index");

export const EDIT_OPTIONS: Schema = optionsOf([
  optional("remove", listOf(CELL), "the cells whose tile goes"),
  optional("open", listOf(CELL), "the walls that become empty cells"),
  optional(
    "add",
    listOf(recordOf([required("cell", CELL, ""), required("kind", whole(1, MOST_INT), "")])),
    "new tiles, for cells that are empty by then",
  ),
]);

/** The step that a caller asks for, yet to be judged. Its tiles have ids from `firstId` on. */
export function readEdit(given: Value, firstId: int): SavedStep | Refusal {
  const options = readOptions(EDIT_OPTIONS, given, "the-edit");
  if (options instanceof Refusal) return options;
  const step: SavedStep = { action: "edit", cells: [] };
  if (options.has("remove")) step.cells = asChecked<int[]>(options.value("remove"));
  if (options.has("open")) step.opened = asChecked<int[]>(options.value("open"));
  if (!options.has("add")) return step;
  const added: Tile[] = [];
  for (const tile of asChecked<NewTile[]>(options.value("add"))) {
    added.push({ id: firstId + added.length, kind: tile.kind, cell: tile.cell });
  }
  step.added = added;
  return step;
}

export function isEmptyEdit(step: SavedStep): boolean {
  return step.cells.length + (step.opened ?? []).length + (step.added ?? []).length === 0;
}

/** Refuses an edit that cannot be made on these cells. */
export function refuseEdit(grid: Grid, step: SavedStep): Refusal | undefined {
  const { under } = grid;
  const cells = grid.cells.slice();
  const opened = step.opened ?? [];
  const filled: int[] = [];
  for (const tile of step.added ?? []) filled.push(tile.cell);
  const stray =
    refuseCells(grid, "remove", step.cells) ??
    refuseCells(grid, "open", opened) ??
    refuseCells(grid, "add", filled);
  if (stray !== undefined) return stray;
  for (const cell of step.cells) {
    if (cells[cell] <= EMPTY) return refuseCell(grid, "nothing-to-remove", "remove", cell);
    cells[cell] = under.length > 0 ? under[cell] : EMPTY;
  }
  for (const cell of opened) {
    if (cells[cell] !== WALL) return refuseCell(grid, "nothing-to-open", "open", cell);
    cells[cell] = EMPTY;
  }
  for (const cell of filled) {
    if (cells[cell] !== EMPTY) return refuseCell(grid, "cell-taken", "add", cell);
  }
  return undefined;
}

/** Refuses an edit that can be made, but would leave a tile with none to match it. */
export function refuseOddEdit(
  grid: Grid,
  step: SavedStep,
  names: readonly string[],
): Refusal | undefined {
  const cause = unpairedKind(new Position(applyEdit(grid, step)), names);
  if (cause !== undefined) return invalid("odd-edit", { cause }, []);
  return undefined;
}

/** Refuses a list with a cell that is off the board, or is in it twice. */
function refuseCells(grid: Grid, name: string, cells: readonly int[]): Refusal | undefined {
  const isListed = flags(grid.cells.length, false);
  for (const cell of cells) {
    if (!isCell(grid, cell)) {
      return invalid("off-board", { first: 0, last: grid.cells.length - 1, got: cell }, [[name]]);
    }
    if (isListed[cell]) return refuseCell(grid, "cell-twice", name, cell);
    isListed[cell] = true;
  }
  return undefined;
}

function refuseCell(grid: Grid, reason: string, name: string, cell: int): Refusal {
  return invalid(reason, { name, cell: nameCell(grid, cell) }, [[name]]);
}
