/** `ice` and `stacks` as drawings, which fix their cells. */
import type { Options } from "../../core/options.ts";
import { impossible, invalid, Refusal } from "../../core/refusal.ts";
import { flags, ints, takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { asList, type Dictionary, isList, type Value } from "../../prelude/values.ts";
import {
  BLANK,
  countTiles,
  EMPTY,
  type Grid,
  isStill,
  listTileCells,
  nameCell,
  neighboursOf,
  withLayers,
} from "../rules/grid.ts";
import { readRow } from "./shapes.ts";

/** The blank board with the ice and stacks that are drawn for it. */
export function withDrawnObstacles(shape: Grid, options: Options): Grid | Refusal {
  const frozen = markedCells(shape, options, "ice");
  if (frozen instanceof Refusal) return frozen;
  const stacked = markedCells(shape, options, "stacks");
  if (stacked instanceof Refusal) return stacked;
  const under = ints(stacked.length > 0 ? shape.cells.length : 0, EMPTY);
  for (const cell of stacked) under[cell] = BLANK;
  const blank = withLayers(shape, shape.cells, under, frozen);
  const refusal = frozen.length > 0 ? refuseIce(blank) : undefined;
  if (refusal !== undefined) return refusal;
  return blank;
}

/** How many of an obstacle to scatter: none, if it is drawn. */
export function countToScatter(options: Options, name: string): int {
  return isList(options.value(name)) ? 0 : options.whole(name);
}

function markedCells(shape: Grid, options: Options, name: string): int[] | Refusal {
  const { rows, cols } = shape;
  const marked: int[] = [];
  if (!isList(options.value(name))) return marked;
  const drawing = asList(options.value(name));
  const field = [name];
  if (drawing.length !== rows)
    return invalid("drawing-rows", { field, drawn: drawing.length, rows }, [[name]]);
  for (let row = 0; row < rows; row++) {
    const marks = readRow(drawing[row], row, name);
    if (marks instanceof Refusal) return marks;
    if (marks.length !== cols) {
      const details: Dictionary<Value> = { field, row, drawn: marks.length, cols };
      return invalid("drawing-cols", details, [[name]]);
    }
    for (let col = 0; col < cols; col++) {
      if (marks[col] === BLANK) marked.push(row * cols + col);
    }
  }
  for (const cell of marked) {
    if (shape.cells[cell] !== BLANK)
      return invalid("mark-without-tile", { field, cell: nameCell(shape, cell) }, [[name]]);
  }
  return marked;
}

function refuseIce(blank: Grid): Refusal | undefined {
  if (countTiles(blank.cells) - blank.frozen.length < 2)
    return impossible("all-frozen", {}, [["ice"]]);
  if (!isStill(blank)) return undefined;
  // Where nothing slides, a thaw spreads only from tile to neighbouring tile.
  const isFrozen = flags(blank.cells.length, false);
  for (const cell of blank.frozen) isFrozen[cell] = true;
  const thawing: int[] = [];
  for (const cell of listTileCells(blank)) {
    if (!isFrozen[cell]) thawing.push(cell);
  }
  while (thawing.length > 0) {
    for (const neighbour of neighboursOf(blank, takeLast(thawing))) {
      if (isFrozen[neighbour]) thawing.push(neighbour);
      isFrozen[neighbour] = false;
    }
  }
  const cell = isFrozen.indexOf(true);
  if (cell < 0) return undefined;
  return impossible("never-thaws", { cell: nameCell(blank, cell) }, [["ice"]]);
}
